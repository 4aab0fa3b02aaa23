#!/usr/bin/env bash
# isolated.sh [--display] COMMAND...: runs a command away from the user's settings, speakers and
# screen. With --display it gets a virtual one, which has no window manager and exactly OpenGL 3.3.
set -euo pipefail
scratch=$(mktemp -d)
server=
trap 'if [ -n "$server" ]; then kill "$server" && wait "$server" || true; fi; rm -rf "$scratch"' EXIT

export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data ALSOFT_DRIVERS=null
if [ "$(uname)" = Darwin ]; then export HOME=$scratch; fi
unset DISPLAY WAYLAND_DISPLAY

if [ "$1" = --display ]; then
  shift
  if ! command -v Xvfb >/dev/null; then
    echo "Xvfb is missing, so there is no virtual display; ./run test installs it." >&2
    exit 77 # CTest's "skipped"
  fi
  # The server picks a free number, and writes it when it is ready.
  mkfifo "$scratch/number"
  Xvfb -displayfd 3 -screen 0 1920x1080x24 -noreset -nolisten tcp \
    3>"$scratch/number" >"$scratch/log" 2>&1 </dev/null &
  server=$!
  read -r number <"$scratch/number" || {
    cat "$scratch/log" >&2
    exit 1
  }
  export DISPLAY=:$number MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330
fi
"$@"
