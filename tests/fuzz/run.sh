#!/bin/bash
# Usage: tests/fuzz/run.sh SECONDS [TARGET...]
# Builds the fuzz targets under ASan and UBSan, and runs them side by side for that long.
#  Corpora, logs and findings go to build-fuzz/fuzz/.
set -euo pipefail

cd "$(dirname "$(realpath "$0")")/../.."
seconds=${1:?Say how many seconds to fuzz for.}
shift
targets=("$@")
if [ ${#targets[@]} -eq 0 ]; then
    mapfile -t targets < <(basename -s .cpp tests/fuzz/Fuzz*.cpp)
fi

packaging/install-packages.sh play sanitize
cmake --preset fuzz >/dev/null
cmake --build build-fuzz --target Seeds "${targets[@]}"
cd build-fuzz/fuzz
./Seeds corpus
mkdir -p corpus/FuzzReplay
# The content and the first inning: a whole run would take a second for each try.
head --bytes=36000 ../../tests/replay/sample.hrdreplay >corpus/FuzzReplay/start

declare -A running
for target in "${targets[@]}"; do
    "./$target" -max_total_time="$seconds" -timeout=60 -artifact_prefix="$target-" \
        "corpus/$target" >"$target.log" 2>&1 &
    running[$target]=$!
done
status=0
for target in "${targets[@]}"; do
    wait "${running[$target]}" || status=1
    echo "$target: $(tail -n 1 "$target.log")"
done
exit $status
