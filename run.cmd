@echo off
rem Starts the script of this name. Python's own installer puts py on PATH, and other ones python.
setlocal
set "python=py -3"
py -3 --version >nul 2>nul
if errorlevel 1 set "python=python"
%python% "%~dpn0" %*
