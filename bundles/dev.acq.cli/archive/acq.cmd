@echo off
rem Runs the acq command. ACQ_OPTS holds further options for Java, such as -Xmx4g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem Java refuses to start with two garbage collectors, so Acq's choice gives way to the user's.
set "COLLECTOR="
(set JAVA_TOOL_OPTIONS & set JDK_JAVA_OPTIONS & set _JAVA_OPTIONS & set ACQ_OPTS) 2>nul | findstr "UseG1GC UseParallelGC UseZGC UseShenandoahGC UseEpsilonGC" >nul && set "COLLECTOR=-XX:-UseSerialGC"
"%JAVA%" "@%~dp0..\lib\java.options" %COLLECTOR% %ACQ_OPTS% -jar "%~dp0..\lib\acq.jar" %*
exit /b %ERRORLEVEL%
