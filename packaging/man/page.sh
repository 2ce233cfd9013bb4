#!/bin/bash
# page.sh PROGRAM VERSION: prints PROGRAM's manual page. It is PROGRAM.6.in, with the lines @SYNOPSIS@,
# @HELP@ and @COMMANDS@ filled in from what the program's --help says, and @STATUS@ from status.roff.
set -euo pipefail
shopt -s inherit_errexit

program=$1
version=$2

# The rest of these take the words of a command, such as `serve`, or none for the program's own help.
help() {
    "$program" "$@" --help | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/^[.']/\\\\\&&/"
}

synopsis() {
    help "$@" | sed -E -n '1s/^Usage: ([^ ]+)/\\fB\1\\fR/p'
}

# A flag, its value and its meaning; a command and its meaning; an example.
body() {
    help "$@" | sed -E -e '1,2d' -e '/^$/d' \
        -e 's/^  (\\-[^ ]+) ([A-Z][^ ]*) +(.*)/.TP\n\\fB\1\\fR \\fI\2\\fR\n\3/' \
        -e 's/^  ([^ ]+)  +(.*)/.TP\n.B \1\n\2/' \
        -e 's/^  (.*)/.IP\n\1\n.PP/'
}

commands() {
    for command in $("$program" --help | sed -E -n 's/^  ([a-z]+) .*/\1/p'); do
        echo ".SS $command"
        synopsis "$command"
        echo .PP
        body "$command"
    done
}

while IFS= read -r line; do
    case $line in
    @SYNOPSIS@) synopsis ;;
    @HELP@) body ;;
    @COMMANDS@) commands ;;
    @STATUS@) cat "$(dirname "$0")/status.roff" ;;
    *) echo "${line//@VERSION@/$version}" ;;
    esac
done <"$(dirname "$0")/$(basename "$program").6.in"
