@echo off
rem Starts the IDE on a file or folder, or as it was left. The first start opens a copy of the examples.
rem ACQ_HOME holds the workspace and that copy, and ACQ_IDE_OPTS further options for Java, such as -Xmx4g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if not defined ACQ_HOME set "ACQ_HOME=%LOCALAPPDATA%\acq"
set "OPEN=-Dacq.examples=%ACQ_HOME%\examples"
if not "%~1"=="" set "OPEN=-Dacq.open=%~f1\."
for %%j in ("%~dp0plugins\org.eclipse.equinox.launcher_*.jar") do set "LAUNCHER=%%~j"

rem Eclipse asks for a restart with the status 23 or 24.
:start
"%JAVA%" -Xms1g -XX:MaxGCPauseMillis=10 -XX:G1HeapRegionSize=1m -XX:MaxNewSize=64m %ACQ_IDE_OPTS% "%OPEN%" -jar "%LAUNCHER%" -nosplash -data "%ACQ_HOME%\workspace"
set "STATUS=%ERRORLEVEL%"
set "OPEN=-Dacq.open="
if %STATUS%==23 goto start
if %STATUS%==24 goto start
exit /b %STATUS%
