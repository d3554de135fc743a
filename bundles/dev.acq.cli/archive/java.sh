# Read by every script that starts Java. Sets $java, $collector and the locale.
# $own_options holds the user's options for that script, if it takes any.
java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || {
  echo "acq: Java 17 or later is needed: install it (Debian: openjdk-17-jre-headless) or set JAVA_HOME" >&2
  exit 2
}

# In the C locale Java cannot open a file whose name is not ASCII. It also ends up there if any part of the user's
# locale is not installed, which "locale" complains of.
case $(locale charmap 2>&1) in
  US-ASCII | *[!A-Za-z0-9-]*) export LC_ALL=C.UTF-8 ;;
esac

# Java refuses to start with two garbage collectors, so Acq's choice gives way to the user's.
collector=
case "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-} ${own_options:-}" in
  *+UseG1GC* | *+UseParallelGC* | *+UseZGC* | *+UseShenandoahGC* | *+UseEpsilonGC*) collector=-XX:-UseSerialGC ;;
esac
