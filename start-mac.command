#!/bin/sh
# Double-click to start the bot. The first time, it installs what it needs and asks a few questions.
folder=$(dirname "$0")
PATH="$PATH:/usr/local/bin:/opt/homebrew/bin"

# The bare python3 comes last: on a new Mac it only offers to install Apple's developer tools.
for python in ${PYTHON:-python3.15 python3.14 python3.13 python3.12 python3.11 python3}; do
    if command -v "$python" >/dev/null &&
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$folder/tools/start.py" "$@"
    fi
done
cat "$folder"/locales/*/start/no-python.txt
exit 1
