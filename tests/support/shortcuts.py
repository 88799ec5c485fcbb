"""Work that is slow on purpose, or the same in every process, and that no test is about."""

from argon2 import PasswordHasher
from flask import Flask
from jinja2 import FileSystemBytecodeCache

from league.accounts import passwords


def take(template_cache):
    passwords.hasher = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(template_cache)}
