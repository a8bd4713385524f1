#!/bin/sh
# Find a Python, and hand over to start.py. `make`, the Mac's double-click files and autostart all come here.
cd "$(dirname "$0")/.." || exit
# A service is started with a bare PATH.
PATH="$PATH:/usr/local/bin:/opt/homebrew/bin:$HOME/.local/bin:$HOME/.pyenv/shims"

# A bot with no window must log why it could not even be installed.
previous=
for argument; do
    [ "$previous" != --log-file ] || exec >>"$argument" 2>&1
    previous=$argument
done

# aiogram, which the tests use, does not install on 3.15.
if [ "$*" = "--install dev" ]; then newest=14; else newest=15; fi

find_python() {
    check="import ensurepip, sys; assert 11 <= sys.version_info[1] <= $newest; print(sys.executable)"
    # The bare python3 comes last, because on a new Mac it only offers to install Apple's developer tools.
    for name in ${PYTHON:-python3.11 python3.12 python3.13 python3.14 python3.15 python3}; do
        # In this folder pyenv would insist on .python-version, which is meant for hosting services.
        python=$(cd / && "$name" -c "$check" 2>/dev/null) && return
    done
    return 1
}

python=.venv/bin/python
if ! $python -c 'import pip' 2>/dev/null && ! find_python; then
    if [ -z "${PYTHON-}" ] && command -v apt-get >/dev/null; then
        sh tools/apt-install python3 python3-venv ca-certificates
    fi
    if ! find_python; then
        cat locales/*/start/no-python.txt
        [ $newest = 15 ] || echo "The tests need Python 3.11 to 3.14. To name one: make PYTHON=/path/to/python"
        exit 1
    fi
fi
exec "$python" tools/start.py "$@"
