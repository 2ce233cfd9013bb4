#!/bin/bash
# deb.sh BUILD: packs the programs that are built in that folder. The server's package goes in a
# folder of its own, because the two cannot be installed together.
set -euo pipefail

packaging=$(dirname "$(realpath "$0")")
build=$(realpath "$1")
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")

rm -rf "$build/deb" "$build"/{,server/}homerun-derby*.deb
mkdir -p "$build/deb" "$build/server"
cp -r "$packaging/debian" "$build/deb"
cd "$build/deb"

# debhelper gives a file with no package in its name to the first package only.
for shared in lintian-overrides prerm; do
    cp "debian/$shared" "debian/homerun-derby-server.$shared"
done
cat >debian/changelog <<END
homerun-derby ($version) unstable; urgency=medium

  * Version $version.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date --rfc-email)
END
# dpkg-buildpackage would pass this on from debian/control.
DEB_RULES_REQUIRES_ROOT=no debian/rules binary >&2

mv "$build"/homerun-derby-server_*.deb "$build/server"
printf '%s\n' "$build"/{,server/}homerun-derby*.deb
