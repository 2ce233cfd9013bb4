#!/bin/bash
# lesson.sh LINES PICTURES: plays the lesson with real keys and a real mouse, in a window of 1280x720
# at the screen's corner. It follows the pitches in the window's JSON lines, and like a player it
# corrects its timing after each swing. It fails unless it hits a home run and the coach then stops.
set -euo pipefail

lines=$1 pictures=$2
middle=640 pixels_per_unit=100 early_ms=0

pause() {
    sleep "$(($1 / 1000)).$(printf %03d $(($1 % 1000)))"
}

# The lines of one event, from the Nth on.
events() {
    grep "\"event\":\"$1\"" "$lines" | tail --lines="+${2:-1}" || true
}

# Rests on each mark, and holds one charge, until the pitcher starts.
until [[ $(events AtBatPitch) ]]; do
    ((SECONDS < 120))
    for x in $(seq 540 12 740); do
        xdotool mousemove "$x" 400 sleep 0.4
    done
    xdotool keydown space sleep 0.95 keyup space sleep 4
done

extras=0
for _ in {1..40}; do
    next=$(($(events AtBatPitch | wc --lines) + 1))
    swings=$(events AtBatSwing | wc --lines)
    limit=$((SECONDS + 20))
    until pitch=$(events AtBatPitch "$next") && [[ $pitch ]]; do
        ((SECONDS < limit)) || exit $((extras > 0 ? 0 : 1))
        sleep 0.01
    done
    read -r travel x < <(jq --raw-output "\"\(.travelMs) \($middle + .spot.x * $pixels_per_unit | round)\"" <<<"$pitch")
    # After the home run: three swings aimed high, and then slaps.
    events PlayFeed | grep --quiet '"outcome":"homeRun"' && extras=$((extras + 1))
    xdotool mousemove "$x" 400
    pause $((travel - 250 - early_ms))
    if ((extras > 3)); then
        xdotool sleep 0.95 key f
    else
        ((extras == 0)) || xdotool key w
        xdotool keydown space sleep 0.95 keyup space
    fi
    sleep 1
    xwd -root -silent | convert xwd:- "$pictures/lesson.png"
    swing=$(events AtBatSwing $((swings + 1)))
    [[ $swing ]] || continue
    early_ms=$(jq "$early_ms + .timingMs * 0.7 | round" <<<"$swing")
    pixels_per_unit=$(jq "if .position | fabs | . > 0.2 and . < 0.95 then ($x - $middle) / .position else $pixels_per_unit end" <<<"$swing")
done
exit 1
