@echo off
rem Runs aiprof on Windows, from an unpacked release. The script "aiprof" is its twin, and explains Java's options.
setlocal DisableDelayedExpansion
set "root=%~dp0"
set "jar=%~dp0aiprof.jar"
if not exist "%jar%" goto no_jar

set "java="
for %%j in (java.exe) do set "java=%%~$PATH:j"
if not defined JAVA_HOME goto java_home_read
set "java=%JAVA_HOME:"=%\bin\java.exe"
:java_home_read
if exist "%root%runtime\bin\java.exe" set "java=%root%runtime\bin\java.exe"
if not defined java goto no_java
if not exist "%java%" goto wrong_java_home

set "tiers=-XX:TieredStopAtLevel=1"
for %%c in (playtest duel range tournament tune diff) do if "%~1"=="%%c" set "tiers=-XX:TieredStopAtLevel=4 -XX:Tier4InvocationThreshold=100000 -XX:Tier4MinInvocationThreshold=12000 -XX:Tier4CompileThreshold=300000 -XX:Tier4BackEdgeThreshold=800000"

set "collector=-XX:+UseSerialGC"
set "given=- %AIPROF_JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%"
set "given=%given:"=%"
if not "%given:+UseG1GC=%"=="%given%" set "collector="
if not "%given:+UseParallelGC=%"=="%given%" set "collector="
if not "%given:+UseZGC=%"=="%given%" set "collector="
if not "%given:+UseShenandoahGC=%"=="%given%" set "collector="

set "shared="
set "cache=off"
if defined LOCALAPPDATA set "cache=%LOCALAPPDATA%\aiprof"
if defined AIPROF_CACHE set "cache=%AIPROF_CACHE%"
if "%cache%"=="off" goto run
rem Sizes alone make a weak name, but an archive that Java refuses is made again.
for %%f in ("%jar%") do set "jar_size=%%~zf"
for %%f in ("%java%") do set "archive=%cache%\classes-%jar_size%-%%~zf"
if exist "%archive%.txt" goto archive_tried
if not exist "%cache%" mkdir "%cache%" 2>nul
"%java%" -XX:TieredStopAtLevel=1 -cp "%jar%" aiprof.cli.JvmClassDataArchive "%archive%" "%root%examples" <nul >nul 2>nul
:archive_tried
if not exist "%archive%.jsa" goto run
set shared="-XX:SharedArchiveFile=%archive%.jsa"
if not defined AIPROF_JAVA_OPTS set shared=%shared% "-Daiprof.archive=%archive%"

:run
rem aiprof writes UTF-8. Without "<nul", chcp would swallow the input.
set "code_page="
for /f "tokens=2 delims=:." %%p in ('chcp 2^>nul ^<nul') do set "code_page=%%p"
if defined code_page chcp 65001 >nul <nul
"%java%" -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -XX:-UsePerfData %collector% %tiers% -XX:FreqInlineSize=120 -Xmn32m -XX:MaxTenuringThreshold=0 -XX:InitialRAMPercentage=4 %AIPROF_JAVA_OPTS% %shared% -jar "%jar%" %*
set exit_code=%errorlevel%
if defined code_page chcp %code_page% >nul <nul
exit /b %exit_code%

:no_jar
echo error: aiprof.jar is missing. Unpack the whole zip, and leave this script in its folder. 1>&2
exit /b 2

:no_java
echo error: aiprof needs Java 17 or later, and found none. Install it from https://adoptium.net. 1>&2
exit /b 2

:wrong_java_home
echo error: JAVA_HOME names a folder that has no bin\java.exe. Correct it, or unset it. 1>&2
exit /b 2
