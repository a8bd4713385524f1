# What the host is told about the bot's link to Telegram.

host-telegram-lost = The connection to Telegram is lost ({ $cause }). The bot keeps trying.
host-telegram-back = The connection to Telegram is back.
host-token-revoked = Telegram no longer accepts BOT_TOKEN. Get the current one from @BotFather and restart.
host-webhook-elsewhere = Another copy of this bot has set a webhook, and gets its messages. Stop that copy, and restart this one.
host-second-poller = A second copy of this bot is asking Telegram for its messages. Stop one of the two.
host-second-copy-waiting = This bot is already running in another folder or on another computer. Stop that copy within a minute, and this one takes over.
host-second-copy = This bot is already running in another folder or on another computer, so this copy does not start. Stop the other one first.
