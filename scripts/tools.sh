# Read by ./check: finds the programs that every run needs, and installs them where it may.

OLDEST_NODE=18

say() { printf '%s\n' "$@" >&2; }
fail() { say "$@"; exit 1; }

# Ubuntu is left out: its `chromium` is a snap, which apt-get cannot install in a container.
apt_install() {
    [ "$(id -u)" = 0 ] && grep -qsx 'ID=debian' /etc/os-release || return 1
    command -v apt-get >/dev/null || return 1
    say "Installing $* with apt-get."
    apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

find_chromium() {
    for name in chromium chromium-browser google-chrome; do
        # Running it weeds out the stub that only tells you to install a snap.
        if "$name" --version >/dev/null 2>&1; then
            command -v "$name"
            return
        fi
    done
    own=$(.venv/bin/python -c '
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)' 2>/dev/null) && [ -x "$own" ] && printf '%s\n' "$own"
}

has_node() {
    node -e "process.exit(parseInt(process.versions.node) >= $OLDEST_NODE ? 0 : 1)" 2>/dev/null &&
        command -v npm >/dev/null && command -v npx >/dev/null
}

set_up_chromium() {
    if [ -n "${WHOOPEE_CHROMIUM:-}" ]; then
        chromium=$(command -v "$WHOOPEE_CHROMIUM") && [ -f "$chromium" ] && [ -x "$chromium" ] ||
            fail "WHOOPEE_CHROMIUM is $WHOOPEE_CHROMIUM, which is not a program."
    else
        chromium=$(find_chromium) || { apt_install chromium && chromium=$(find_chromium); } || fail \
            'The browser tests need Chromium. Do one of these, then run ./check again:' \
            '  anywhere:  .venv/bin/playwright install --with-deps chromium' \
            '  Debian:    sudo apt-get install chromium' \
            '  or set WHOOPEE_CHROMIUM to the path of a Chromium or Chrome that you have.'
        # The same engine with no window round it takes a third less time, but is not needed.
        command -v chromium-headless-shell >/dev/null || apt_install chromium-headless-shell || :
        WHOOPEE_HEADLESS_SHELL=$(command -v chromium-headless-shell || :)
        export WHOOPEE_HEADLESS_SHELL
    fi
    export WHOOPEE_CHROMIUM="$chromium"
}

set_up_node() {
    has_node || { apt_install nodejs npm && has_node; } || fail \
        "Checking the client needs Node $OLDEST_NODE or later, with npm. Install it, then run ./check again:" \
        '  Debian, Ubuntu:  sudo apt-get install nodejs npm' \
        '  macOS:           brew install node' \
        '  anywhere:        https://nodejs.org/en/download'
    wanted=$(cat package.json package-lock.json | cksum)
    if [ "$(cat node_modules/.setup-done 2>/dev/null)" != "$wanted" ]; then
        say 'Installing the JavaScript checkers in node_modules.'
        npm ci --no-audit --no-fund --loglevel=error ||
            fail 'npm ci failed. The reason is above. Check the internet connection and try again.'
        printf '%s\n' "$wanted" >node_modules/.setup-done
    fi
}

set_up_compiler() {
    headers=$(.venv/bin/python -c 'import sysconfig; print(sysconfig.get_path("include"))')
    can_compile() { cc --version >/dev/null 2>&1 && [ -f "$headers/Python.h" ]; }
    can_compile || { apt_install gcc libc6-dev python3-dev && can_compile; } || fail \
        "Testing the compiled simulator needs a C compiler and Python's headers. Install them, then run ./check again:" \
        '  Debian, Ubuntu:  sudo apt-get install gcc python3-dev' \
        '  macOS:           xcode-select --install'
}
