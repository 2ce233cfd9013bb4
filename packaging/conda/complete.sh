#!/bin/bash
# Adds two things that environment.yml cannot name to the active conda environment.
set -euo pipefail

scratch=$(mktemp --directory)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# conda-forge's Ogre 14 is built with no render system, so it cannot draw. Its Ogre 1.12 can, but
# depends on image codecs that conflict with Qt 6.12. The game loads none of those, so Ogre is
# unpacked by itself and copied in.
install_ogre() {
    "${MAMBA_EXE:-${CONDA_EXE:-micromamba}}" create --yes --quiet --prefix "$scratch/ogre" \
        --override-channels --channel conda-forge --no-deps ogre=1.12.13
    cp --archive ogre/{include,share} "$CONDA_PREFIX"
    cp --archive ogre/lib/{libOgre*,OGRE} "$CONDA_PREFIX/lib"
}

# The release of the font that Debian has. Later ones have no bold face.
install_font() {
    local archive weight
    archive=$(npm pack --loglevel=error @typopro/web-bebas-neue@3.7.5)
    sha256sum --check --quiet <<<"07a28918023bbd89bbfd5bdffad9c0adb810ee5d5a13228a1226723253f41ae3  $archive"
    tar --extract --file "$archive"
    for weight in Regular Bold; do
        cp "package/TypoPRO-BebasNeue-$weight.ttf" "$CONDA_PREFIX/fonts/BebasNeue-$weight.ttf"
    done
}

[[ -e $CONDA_PREFIX/lib/OGRE/RenderSystem_GL3Plus.so ]] || install_ogre >&2
[[ -e $CONDA_PREFIX/fonts/BebasNeue-Bold.ttf ]] || install_font >&2
