@echo off
rem On Windows, double-click this to start Whoopee. Any arguments go to the `whoopee` command.
rem No path is used inside parentheses, which a folder such as "whoopee (1)" would close.
setlocal DisableDelayedExpansion
set "script=%~dp0scripts\make_venv.py"
set "own=%~dp0.venv\Scripts\python.exe"
set "PYTHONDONTWRITEBYTECODE="
if not exist "%script%" goto zipped
if not exist "%own%" goto find
"%own%" -I "%script%" --ready >nul 2>&1
if %errorlevel%==0 goto play

:find
rem Each is tried out, since the `python` that comes with Windows only points to the Store.
set "runner="
call :try py -3
if not defined runner call :try python
if not defined runner call :try python3
if defined runner goto set_up
call uv --version >nul 2>&1
if not %errorlevel%==0 goto no_python
set "runner=uv run --script"

:set_up
rem Some Pythons are batch files, which need `call`, and that would spoil some folders' names.
pushd "%~dp0"
call %runner% scripts\make_venv.py
set "status=%errorlevel%"
popd
if not %status%==0 goto failed

:play
"%own%" -P -m whoopee %*
set "status=%errorlevel%"
if %status%==1 goto failed
exit /b %status%

:try
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>&1
if %errorlevel%==0 set "runner=%*"
exit /b

:zipped
echo Whoopee cannot start from inside a ZIP file, or away from the rest of its folder.
echo Right-click the ZIP file, choose Extract All, and double-click play.cmd in the new folder.
goto failed

:no_python
echo Whoopee needs Python 3.11 or later, and could not find it.
echo Get it from https://www.python.org/downloads/ and try again.

:failed
rem A double-click gives no arguments, and its window would close before it could be read.
if "%~1"=="" pause
exit /b 1
