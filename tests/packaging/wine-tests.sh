#!/bin/bash
# Runs the Windows build's tests under Wine, and compares it with the Linux build: predictions of
# each other's plays, and frame rates. Run `run.sh test` and `run.sh windows` first.
set -euo pipefail

cd "$(dirname "$(realpath "$0")")/../.."
export HRD_BIND=127.0.0.1
screen=(xvfb-run --auto-servernum "--server-args=-screen 0 1400x900x24 -nolisten tcp -noreset")

# In Debian 13, with the libraries in reach. The overrides keep Wine from downloading Mono and Gecko.
under_wine() {
    # shellcheck disable=SC2016
    packaging/in-debian13.sh windows bash -euc '
        export HRD_WINDOWS_PREFIX=$HRD_CACHE/windows/prefix HRD_BIND=127.0.0.1
        export WINEPREFIX=$HRD_CACHE/windows/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
        WINEPATH=$(printf "%s;" "$HRD_WINDOWS_PREFIX"/{bin,lib} /usr/x86_64-w64-mingw32/lib \
            /usr/lib/gcc/x86_64-w64-mingw32/*-posix)
        export WINEPATH QT_FORCE_STDERR_LOGGING=1
        packaging/install-packages.sh wine
        "$@"' - "$@"
}

under_wine cmake --build build-windows >&2
under_wine "${screen[@]}" wineboot --init
under_wine "${screen[@]}" ctest --test-dir build-windows --output-on-failure --no-tests=error

build/tests/benchmark-prediction record build/linux.plays 100
under_wine wine build-windows/tests/benchmark-prediction.exe predict build/linux.plays
under_wine wine build-windows/tests/benchmark-prediction.exe record build/windows.plays 100
build/tests/benchmark-prediction predict build/windows.plays

# Either fails if it misses a target, and both tables are wanted even then.
status=0
"${screen[@]}" build/tests/benchmark-stage || status=1
under_wine "${screen[@]}" wine build-windows/tests/benchmark-stage.exe || status=1
exit $status
