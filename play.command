#!/bin/sh
# On a Mac, double-click this to start Whoopee. It is `play`, in a window that stays open.
root=$(dirname -- "$0")

# Some ways of unzipping lose the right to run. After one `sh play.command`, a double-click works.
chmod -- +x "$0" "$root/play" 2>/dev/null

# Where uv, Homebrew and python.org install, in case the shell has not been told.
PATH="$PATH:$HOME/.local/bin:/opt/homebrew/bin:/usr/local/bin"
sh "$root/play" "$@"
status=$?
if [ "$status" = 1 ] && [ $# = 0 ]; then
    printf '\nPress Return to finish. '
    read -r _
fi
exit "$status"
