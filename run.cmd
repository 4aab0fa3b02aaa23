@echo off
rem Starts run.ps1. As Windows comes, it refuses PowerShell scripts; this allows them for one run.
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0run.ps1" %*
exit /b %ERRORLEVEL%
