@echo off
rem Starts the script of this name. Python's own installer puts py on PATH, and other ones python.
where /q py
if errorlevel 1 (python "%~dpn0" %*) else (py -3 "%~dpn0" %*)
