@echo off
rem Runs the acq command. ACQ_OPTS holds further options for Java, such as -Xmx4g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0..\lib\java.options" %ACQ_OPTS% -jar "%~dp0..\lib\acq.jar" %*
exit /b %ERRORLEVEL%
