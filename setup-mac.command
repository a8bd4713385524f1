#!/bin/sh
# Double-click to go through the questions again, and then start the bot.
exec sh "$(dirname "$0")/start-mac.command" setup --and-run
