@echo off
rem Double-click to start the bot. The first time, it installs what it needs and asks a few questions.
setlocal
chcp 65001 >nul
pushd "%~dp0"
if not exist tools\start.py goto zipped

set "python=.venv\Scripts\python.exe"
%python% -c "import pip" >nul 2>nul
if "%errorlevel%"=="0" goto found

rem Python's install manager may start a download at the first "py", so its output is left in sight.
type locales\en\start\finding-python.txt
type locales\ru\start\finding-python.txt
rem A bare "python" may be only a shortcut to the Microsoft Store, so each one is tried.
set "check=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
where py >nul 2>nul && %python% -c "%check%"
if "%errorlevel%"=="0" goto found
set "python=python"
%python% -c "%check%" >nul 2>nul
if "%errorlevel%"=="0" goto found
type locales\en\start\no-python.txt
type locales\ru\start\no-python.txt
set code=1
goto end

:found
%python% tools\start.py %*
set code=%errorlevel%
goto end

:zipped
rem Opened from inside the ZIP file, this file is alone, with no locales beside it.
echo Unpack the download first: right-click the ZIP file and choose Extract All.
echo Сначала распакуйте архив: нажмите на него правой кнопкой и выберите "Извлечь все".
set code=1

:end
popd
rem After a double-click, the window would close before anyone could read it.
if "%~1"=="" pause
exit /b %code%
