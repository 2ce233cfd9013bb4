#!/bin/bash
# install.sh CMAKE BUILD: installs into a scratch prefix, and checks what is there and what the .deb
# will say that it depends on.
set -euo pipefail
shopt -s inherit_errexit

cmake=$1
build=$2
root=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp --directory)
trap 'rm -rf "$scratch"' EXIT
prefix="$scratch/my games"
cd "$scratch"

fail() {
    echo "$*" >&2
    exit 1
}

# For checkers that print a warning and still succeed.
silently() {
    local said
    said=$("$@" 2>&1) || fail "$* failed: $said"
    [[ -z $said ]] || fail "$* said: $said"
}

# holds TEXT WHERE WHAT
holds() {
    [[ $1 == *"$3"* ]] || fail "$2 lacks: $3"
}

server_runs_by_itself() {
    "$cmake" --install "$build" --prefix "my games" --component server >/dev/null
    [[ $(ldd "$prefix/bin/hrd") != *@(libQt6Gui|libGL|libX11|libxcb|libSDL|libOgre)* ]] ||
        fail "hrd links a GUI library"
    holds "$("$prefix/bin/hrd" simulate --runs 1 --json)" "A simulated run" '"runs":1'

    local command unit
    for command in serve gateway; do
        unit="$prefix/lib/systemd/system/hrd-$command.service"
        holds "$(<"$unit")" "The unit" "ExecStart=\"$prefix/bin/hrd\" $command --state-dir"
        systemd-analyze verify --man=no --recursive-errors=no "$unit"
    done
}

game_is_known_to_the_desktop() {
    "$cmake" --install "$build" --prefix "$prefix" --component game >/dev/null
    local share="$prefix/share"
    "$prefix/bin/hrd" content check "$share/homerun-derby/content"
    silently desktop-file-validate "$share"/applications/*.desktop
    appstreamcli validate --no-net "$share"/metainfo/*.xml
    [[ -s $share/icons/hicolor/scalable/apps/homerun-derby.svg ]] || fail "There is no icon"

    XDG_DATA_HOME=$share silently update-mime-database "$share/mime"
    update-desktop-database "$share/applications"
    local replay_type
    replay_type=$(sed -n 's/^[0-9]*:\(.*\):\*\.hrdreplay$/\1/p' "$share/mime/globs2")
    opens "$replay_type" "--replay %f"
    opens x-scheme-handler/hrd %u
}

# opens TYPE ARGUMENTS
opens() {
    local entries="$prefix/share/applications" entry
    entry=$(sed -n "s|^$1=\(.*\);|\1|p" "$entries/mimeinfo.cache")
    [[ $entry ]] || fail "Nothing opens '$1'"
    holds "$(<"$entries/$entry")" "$entry" "Exec=\"$prefix/bin/homerun-derby\" --from-desktop $2"
}

programs_need_nothing_of_the_checkout() {
    ! grep --files-with-matches --fixed-strings -e "$root/" -e "$build/" "$prefix"/bin/* ||
        fail "Those programs name a path in the checkout"
}

# page_has_help PROGRAM [COMMAND]
page_has_help() {
    local page help line
    page=$(LC_ALL=C.UTF-8 MANWIDTH=500 man --warnings -l "$prefix/share/man/man6/$1.6" 2>warnings | tr -s ' \n' ' ')
    silently cat warnings
    help=$("$prefix/bin/$1" "${@:2}" --help | tr -s ' ')
    while read -r line; do
        holds "$page" "$1(6)" "${line#Usage: }"
    done <<<"$help"
}

pages_say_what_help_says() {
    page_has_help homerun-derby
    page_has_help hrd
    local commands
    commands=$("$prefix/bin/hrd" --help | awk '/^  / { print $1 }')
    holds "$commands" "hrd --help" serve
    for command in $commands; do
        page_has_help hrd "$command"
    done
}

imports_are_declared() {
    local depends imports package
    depends=$(sed '/^#/d' "$root/packaging/debian/control" | sed -n '/^Package: homerun-derby$/,/^$/p' | tr '\n' ,)
    imports=$(grep -rhoP --include='*.qml' '^import \KQt[\w.]+' "$root/qml" | sort -u)
    for import in $imports; do
        package=qml6-module-$(tr '.[:upper:]' '-[:lower:]' <<<"$import")
        holds "$depends" packaging/debian/control " $package,"
        grep -qx "$package" "$root/packaging/packages.txt" || fail "packaging/packages.txt lacks: $package"
    done
}

server_runs_by_itself
game_is_known_to_the_desktop
programs_need_nothing_of_the_checkout
pages_say_what_help_says
imports_are_declared
