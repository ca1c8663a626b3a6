# shellcheck shell=bash
# What the tests of each port share. It leaves the shell in a folder that is removed at the end.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "$0: the check at line $LINENO failed" >&2' ERR
cd "$work" || exit

"$root/scripts/build" release sandtable
native() { XDG_DATA_HOME=$work/data "$root/build/sandtable" "$@"; }

# Usage: check_probe COMMAND...   The command runs tests/ports/probe.c on the other host.
check_probe() {
    "$@" | diff "$root/tests/playtest/signatures.txt" -

    # Values, sums and numbers of ways that are wider than 32 bits, by each method of counting.
    local dice odds=('d6*1000000000' 'd6*1000000000-d8*999999999999' 100d20 '30d10kh7' '8d6!'
        '20d6ro1' '12d10>=8' '40d20+40d12-30d8' 'd100*d20')
    for dice in "${odds[@]}"; do
        native odds "$dice" --json --exact
    done >odds.json
    "$@" "${odds[@]}" >probed.json # Node would cut so long a text short in a pipe
    cmp odds.json probed.json
}

# Unpacks the zip, and starts a Windows of our own, which asks for neither .NET nor a web engine.
start_wine() {
    "$root/scripts/setup" wine
    cmake -E tar xf "$("$root/scripts/package" windows)"
    export WINEPREFIX=$root/build/wine WINEDEBUG=-all LC_ALL=C.UTF-8 DISPLAY=''
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    mkdir -p "$WINEPREFIX"
    trap 'wineserver --kill || true; rm -rf "$work"' EXIT
    wineserver --persistent=60
    wine wineboot >/dev/null 2>&1
}
windows() { wine "$work/sandtable.exe" "$@"; }
