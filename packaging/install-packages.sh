#!/bin/bash
# install-packages.sh GROUP...: installs whatever is missing from those groups of packages.txt.
set -euo pipefail

# Testing and Debian's derivatives name the release that they follow, as in "trixie/sid".
debian_version() {
    case $(</etc/debian_version) in
    12* | bookworm*) echo 12 ;;
    *) echo 13 ;;
    esac
}

wanted() {
    awk -v groups=" $* " -v debian="$(debian_version)" '
        /^\[/ { chosen = index(groups, " " substr($1, 2, length($1) - 2) " "); next }
        chosen && NF && !/^#/ && debian >= $2 + 0 { print $1 }' "$(dirname "$0")/packages.txt"
}

installed() {
    dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p'
}

fail() {
    echo "$*" >&2
    exit 1
}

use_conda="Elsewhere, build with conda-forge's libraries. Install micromamba or conda, and run in the clone:

    micromamba env create --file environment.yml
    micromamba activate homerun-derby

Then run this command again. docs/installing.md has the details."

command -v apt-get >/dev/null || fail "This script installs packages on Debian 12 and 13 only. $use_conda"

mapfile -t missing < <(comm -23 <(wanted "$@" | sort -u) <(installed | sort -u))
((${#missing[@]})) || exit 0

echo "Installing Debian packages: ${missing[*]}" >&2
apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet --option DPkg::Lock::Timeout=300)
if ((EUID != 0)); then
    command -v sudo >/dev/null ||
        fail "There is no sudo here. As root, run: apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
fi

# One unreachable source fails the update, though the packages may all come from the others.
"${apt[@]}" update >&2 || true
"${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2 ||
    fail "The packages could not be installed. The reason is above." \
        "They are named for Debian 12 and 13. $use_conda"
