#!/bin/sh
# Lists Golf Solitaire among your applications. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
icons=$share/icons/hicolor/scalable/apps
mkdir -p "$share/applications" "$icons"
cp "$here/golf-solitaire.svg" "$icons/"
# A desktop entry escapes its command twice: once for the quotes, and once as a value.
program=$(printf '%s' "$here/golf-solitaire" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/golf-solitaire.desktop"
    printf 'Exec="%s"\n' "$program"
} >"$share/applications/golf-solitaire.desktop"
echo "Golf Solitaire is now among your applications."
