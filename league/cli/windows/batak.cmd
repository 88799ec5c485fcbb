@echo off
setlocal
title Batak League
if not exist "%~dp0program\python.exe" goto zipped
if not defined BATAK_DATA set "BATAK_DATA=%LOCALAPPDATA%\Batak League"
if "%~1"=="" goto clicked
"%~dp0program\python.exe" -X utf8 -m league.cli %*
exit /b %errorlevel%

:clicked
"%~dp0program\python.exe" -X utf8 -m league.cli start
if errorlevel 1 pause
exit /b

:zipped
rem Without Turkish letters, which the console's code page may lack.
echo Bu program zip'in icinden acilmaz. Zip dosyasina sag tiklayip "Tumunu Ayikla"yi secin.
echo This does not run from inside the zip. Right-click the zip, and choose "Extract All".
pause
exit /b 1
