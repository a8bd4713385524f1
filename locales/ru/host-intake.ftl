# What the host is told about the bot's link to Telegram.

host-telegram-lost = Связь с Telegram пропала ({ $cause }). Бот пробует снова.
host-telegram-back = Связь с Telegram снова есть.
host-token-revoked = Telegram больше не принимает BOT_TOKEN. Возьмите действующий токен у @BotFather и перезапустите бота.
host-webhook-elsewhere = Другая копия этого бота включила вебхук, и сообщения уходят к ней. Остановите её и перезапустите эту.
host-second-poller = Сообщения этого бота запрашивает у Telegram ещё одна его копия. Остановите одну из двух.
host-second-copy-waiting = Этот бот уже работает в другой папке или на другом компьютере. Остановите ту копию в течение минуты, и эта её сменит.
host-second-copy = Этот бот уже работает в другой папке или на другом компьютере, поэтому вторая копия не запускается. Сначала остановите первую.
