#!/usr/bin/env bash
# check_windows.sh [tests]: plays the Windows executable under Wine with real key and mouse events,
# and leaves a picture in build/windows. With `tests` it runs the windowless tests there instead.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
cd "$root"
out=build/windows

# wait_for PATTERN: until the game's trace has it.
wait_for() {
  timeout 120 sh -c "until grep -q '$1' $out/trace.jsonl; do sleep 0.2; done" ||
    fail "under Wine, the trace never had $1"
}

play() {
  wine $out/blindside.exe screenshot classic --ticks 60 --quality low --out "$out/снимок é.png"
  [ -s "$out/снимок é.png" ] || fail "under Wine, the screenshot was not written"

  printf 'name = "Plain"\n' >$out/plain.toml
  timeout 300 wine $out/blindside.exe play $out/plain.toml --size 640x480 --quality low --mute \
    --trace events >$out/trace.jsonl &
  local game=$! window
  window=$(timeout 120 xdotool search --sync --onlyvisible --name Blindside)
  xdotool windowfocus --sync "$window" key f
  wait_for '"event":"fire"'
  xdotool keydown w mousemove_relative 50 0 sleep 2 keyup w key alt+F4
  wait $game
  tail -n 1 $out/trace.jsonl
  wait_for '"event":"end"'
  ! grep -E '"position":\[0\.0,0\.0,|"yaw":0\.0,' $out/trace.jsonl || fail "under Wine, the avatar did not walk and turn"
}

case ${1:-} in
  tests)
    bash scripts/windows.sh core_tests unit_tests
    # The cross-build has no OpenAL DLL to listen to, and the hundreds of games would take too long.
    for suite in core unit; do
      bash scripts/isolated.sh bash scripts/wine.sh wine $out/${suite}_tests.exe '~[audio]~[soak]~[balance]~[.]'
    done
    ;;
  within-wine) play ;;
  *)
    need window_test
    bash scripts/windows.sh
    with_display bash scripts/wine.sh bash scripts/check_windows.sh within-wine
    ;;
esac
