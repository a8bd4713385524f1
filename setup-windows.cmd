@echo off
rem Double-click to go through the questions again, and then start the bot.
call "%~dp0start-windows.cmd" setup --and-run
pause
