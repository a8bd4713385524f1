#!/bin/sh
# Double-click to start the bot. The first time, it installs what it needs and asks a few questions.
exec sh "$(dirname "$0")/tools/start.sh" "$@"
