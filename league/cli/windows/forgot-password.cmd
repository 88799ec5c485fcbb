@echo off
call "%~dp0batak.cmd" start --recover
pause
