#!/bin/bash
# Measures the real program under X: how soon its title takes input, its memory over ten runs, and
# what it spends while hidden. Fails if a target is missed. Run it under xvfb-run.
set -euo pipefail

game=$(dirname "$(realpath "$0")")/../../build/bin/homerun-derby
data=$(mktemp -d)
trap 'kill "$pid"; wait; rm -r "$data"' EXIT
export HRD_BIND=127.0.0.1 LC_ALL=C

open() {
    "$game" --json --data-dir "$data" --port 0 "$@" >"$data/out" &
    pid=$!
    window=$(xdotool search --sync --onlyvisible --pid "$pid" | head -n 1)
    xdotool windowfocus "$window"
}
printed() { grep -c "\"event\":\"$1\"" "$data/out" || true; }
milliseconds() { echo $((${EPOCHREALTIME/./} / 1000)); }
resident_mb() { awk -v key="$1:" '$1 == key { print int($2 / 1024) }' "/proc/$pid/status"; }
ticks() { awk '{ print $14 + $15 }' "/proc/$pid/stat"; }

# Esc turns the lesson down, and the other two keys press HOST.
started=$(milliseconds)
open
xdotool key Escape Right Return
until (($(printed listening))); do sleep 0.01; done
title_ms=$(($(milliseconds) - started))
echo "HOST pressed on the title: $title_ms ms after the start"
kill "$pid"
wait

open --solo --autoplay average --time-scale 300
for run in {0..10}; do
    until (($(printed awarded) > run)); do sleep 0.1; done
    memory[run]=$(resident_mb VmRSS)
    until ((run == 10 || $(printed StartRun) > run + 1)); do
        sleep 0.5
        xdotool key Return
    done
done
peak_mb=$(resident_mb VmHWM)
echo "Memory after each run: ${memory[*]} MB, and $peak_mb MB at the peak"

xdotool windowunmap --sync "$window"
sleep 1
before=$(ticks)
sleep 5
echo "Hidden: $((($(ticks) - before) * 20 / $(getconf CLK_TCK)))% of a core"

((title_ms <= 2000 && peak_mb < 400))
