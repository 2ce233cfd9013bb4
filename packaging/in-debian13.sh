#!/bin/bash
# in-debian13.sh ROOT COMMAND...: runs a command as root in a Debian 13 that debootstrap has made.
# ROOT names the system, which is made on first use and kept in $HRD_CACHE. The checkout and
# $HRD_CACHE appear there under their own paths, and the command starts in the checkout.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
checkout=$(dirname "$here")
export HRD_CACHE=${HRD_CACHE:-/var/cache/homerun-derby}

if ((EUID != 0)); then
    exec sudo --preserve-env=HRD_CACHE "$0" "$@"
fi

root=$HRD_CACHE/debian13-$1
shift

# debootstrap removes its own folder when it has finished.
if [[ ! -e $root/etc/debian_version || -e $root/debootstrap ]]; then
    "$here/install-packages.sh" roots
    debootstrap --variant=minbase trixie "$root" >&2
    # Packages must not start their services here.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
fi
cp --dereference /etc/resolv.conf /etc/hosts "$root/etc/"

# The mounts end with the command. pivot_root, unlike chroot, lets the command make namespaces.
# shellcheck disable=SC2016
exec unshare --mount bash -euc '
    root=$1 checkout=$2
    shift 2
    mount --bind "$root" "$root"
    for folder in "$checkout" "$HRD_CACHE"; do
        mkdir --parents "$root$folder"
        mount --bind "$folder" "$root$folder"
    done
    for folder in /dev /proc /sys; do
        mount --rbind "$folder" "$root$folder"
    done
    cd "$root"
    pivot_root . .
    umount --lazy .
    cd "$checkout"
    exec env --ignore-environment HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin \
        "HRD_CACHE=$HRD_CACHE" "$@"' - "$root" "$checkout" "$@"
