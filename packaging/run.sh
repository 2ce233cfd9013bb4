#!/bin/bash
# Takes a bare Debian 12 or 13, or the conda environment, to the game.
# It never changes folder, so relative paths stay the caller's.
set -euo pipefail

root=$(dirname "$(dirname "$(realpath "$0")")")

if [[ ${CONDA_PREFIX:-} == */homerun-derby ]]; then
    preset=conda out=$root/build-conda
else
    preset=release out=$root/build
fi

usage() {
    cat <<'END'
Usage: packaging/run.sh COMMAND

  play [FLAGS]   Open the game; `play --help` lists its flags
  test           Run every test
  build          Leave build/bin/homerun-derby and build/bin/hrd
  gallery DIR    Write a picture of every screen into DIR
  package        Leave the game's .deb in build/, and a server's in build/server/
  portable       Leave a tarball for any Linux in build/portable/
  windows        Leave a zip and an installer for Windows in build/windows/

Each first installs the Debian packages that it lacks, through sudo unless you are root, and builds.
On another distribution, the first four work in the environment of environment.yml, in build-conda/.
END
}

refuse() {
    echo "$1" >&2
    usage >&2
    exit 2
}

# Standard output is left to the game, whose --json lines are read by scripts.
build() {
    cmake -S "$root" --preset $preset --log-level=WARNING >/dev/null
    cmake --build "$out" --parallel "$(nproc)" --target "$@" >&2
}

need() {
    if [[ $preset == conda ]]; then
        "$root/packaging/conda/complete.sh"
    else
        "$root/packaging/install-packages.sh" "$@"
    fi
}

(($#)) || refuse "A command is needed."
command=$1
shift

if [[ $preset == conda && $command == @(package|portable|windows) ]]; then
    refuse "$command needs Debian, and no active conda environment."
fi

case $command in
play)
    need play
    build homerun-derby hrd
    exec "$out/bin/homerun-derby" "$@"
    ;;
build)
    (($# == 0)) || refuse "build takes no arguments."
    need play
    build homerun-derby hrd
    ;;
test)
    (($# == 0)) || refuse "test takes no arguments."
    need play test
    build all
    exec ctest --test-dir "$out" --parallel "$(nproc)" --output-on-failure --no-tests=error
    ;;
gallery)
    (($# == 1)) || refuse "gallery takes one argument: the folder for the pictures."
    need play test
    build gallery
    # The screen holds the largest picture, which is 4K.
    exec xvfb-run --auto-servernum --server-args="-screen 0 3840x2160x24 -nolisten tcp -noreset" \
        env QT_QPA_PLATFORM=xcb HRD_BIND=127.0.0.1 "$out/tests/gallery/gallery" "$1"
    ;;
package)
    (($# == 0)) || refuse "package takes no arguments."
    need play package
    build homerun-derby hrd
    exec "$root/packaging/deb.sh" "$out"
    ;;
portable)
    (($# == 0)) || refuse "portable takes no arguments."
    need play portable
    build homerun-derby hrd
    exec "$root/packaging/portable/pack.sh" "$out"
    ;;
windows)
    (($# == 0)) || refuse "windows takes no arguments."
    exec "$root/packaging/in-debian13.sh" windows packaging/windows/build.sh "$(id --user)"
    ;;
help | --help | -h)
    usage
    ;;
*)
    refuse "There is no command called '$command'."
    ;;
esac
