## What the command line says to whoever hosts the bot. Every key begins with host-.

host-language-name = English

## The .env file

host-env-unreadable = { $path } cannot be read ({ $cause }). Check its permissions.
host-env-too-large = { $path } is over { $limit } KB. Start again from .env.example.
host-env-bad-line = Line { $line } of { $path } must look like NAME=value.
host-env-unwritable = { $path } cannot be written ({ $cause }), so nothing was changed.
host-env-is-a-pipe = { $path } is served by another program, so setup cannot change it. Set { $names } in that program.
host-env-empty-pipe = { $path } is served by another program, which gave nothing. Unlock that program, and start the bot again.
host-env-garbled = { $name } on line { $line } of { $path } has letters that cannot be read. Save the file as UTF-8.
host-env-not-text = { $path } is not text that can be read. Save it as UTF-8.
host-env-misspelt = { $name } in { $path } is not a setting, and is ignored. Did you mean { $meant }?
host-env-nearly-allowed-chats = { $name } is not a setting, so the bot would be open to strangers. Rename it to ALLOWED_CHATS, or delete it.
host-env-repeated = { $name } is set more than once in { $path }. Line { $line } replaces the one before it; delete one of them.
host-env-no-such-variable = { $name } uses { $variable }, which is not set. Write the value out in full.
host-env-too-nested = { $name } uses more than { $limit } variables, counting those inside others. Write the value out in full.
host-folder-no-such-user = DATA_DIR begins with { $start }, but that user's home folder was not found. For a folder in your own, put a slash after the ~, as in ~/queens.
host-folder-literal = DATA_DIR is taken literally, because the folder { $path } exists. To use the variable instead, stop the bot and move that folder to where it should be.

## One for each setting

host-must-be-bot_token = BOT_TOKEN must be the whole token from @BotFather, such as 123456:ABC-def.
host-must-be-redis_url = REDIS_URL must be an address such as redis://localhost:6379/0 (rediss:// for TLS).
host-must-be-data_dir = DATA_DIR must be a folder whose name this system's locale can spell.
host-must-be-bot_api_url = BOT_API_URL must be a scheme and a host with no /bot, such as https://api.telegram.org.
host-must-be-bot_proxy = BOT_PROXY must be an address such as socks5://host:1080 or http://host:3128.
host-must-be-allowed_chats = ALLOWED_CHATS must be chat ids with commas between them, such as -1001234567890,4242.
host-must-be-webhook_url = WEBHOOK_URL must be a full address such as https://bot.example.org/telegram.
host-must-be-webhook_secret = WEBHOOK_SECRET must be 1 to 256 characters out of A-Z, a-z, 0-9, _ and -.
host-must-be-port = PORT must be a number from 1 to 65535.
host-must-be-listen_host = LISTEN_HOST must be an address of this computer.
host-must-be-messages_a_second = MESSAGES_A_SECOND must be a whole number from 1 to 100000, such as 30.
host-must-be-time_scale = TIME_SCALE must be a number above 0, such as 1 or 0.5.
host-must-be-log_level = LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR.
host-must-be-log_format = LOG_FORMAT must be text or json.

## Starting

-setup = `sleeping-queens setup` (the setup file in the bot's folder)
host-no-token = BOT_TOKEN is not set. In Telegram, send /newbot to @BotFather, then give the token to { -setup }.
host-no-token-playground =
    You have no bot of your own yet, so here is the playground: a pretend Telegram, on this computer only.
    To play with the family, send /newbot to @BotFather in Telegram, press Ctrl+C here and run `make setup`.
host-token-rejected = Telegram rejected BOT_TOKEN. Copy it again from @BotFather (/token) and give it to { -setup }.
host-telegram-refused = Telegram refused ({ $cause }). { $advice }
host-check-api-url = Check BOT_API_URL.
host-webhook-must-be-public = WEBHOOK_URL must be a public https address on port 443, 80, 88 or 8443.
host-telegram-unreachable = Telegram cannot be reached ({ $cause }). Check the connection and BOT_API_URL. Where Telegram is blocked, switch on a VPN on this computer, or else set BOT_PROXY.
host-telegram-waiting = Telegram cannot be reached yet ({ $cause }). The bot keeps trying, and starts as soon as it can. If Telegram is blocked where you are, switch on a VPN on this computer. With no VPN, give the bot a proxy with { -setup } or BOT_PROXY.
host-cannot-listen = Cannot listen on { $address } ({ $cause }). Stop what uses it, or change PORT or LISTEN_HOST.
host-no-groups = The bot may not join groups. Send /setjoingroups to @BotFather: Enable.
host-running = The bot is running: { $link }
host-already-running = The bot is already running on this computer, so there is nothing to start.
host-second-in-folder = The bot is already running from this folder (process { $pid }). Stop that copy first.
host-log-unwritable = The log file { $path } cannot be written ({ $cause }). Choose another with --log-file.
host-demo-address = The playground is at { $url } (Ctrl+C stops it)
host-demo-port-taken = Port { $port } is taken or not allowed. Choose another with `demo --port`.

## doctor

host-doctor-settings = The settings can be read.
host-doctor-token = Telegram accepts the token of @{ $bot }.
host-doctor-groups = The bot may join groups.
host-doctor-no-groups = The bot may not join groups. Starting it should put that right; if not, send /setjoingroups to @BotFather: Enable.
host-doctor-private-topics = The bot's private chats have topics, which it is not made for. Starting it should switch them off; if not, switch Threaded Mode off in @BotFather.
host-doctor-no-webhook = No webhook is in the way of polling.
host-doctor-webhook = The webhook is registered.
host-doctor-webhook-not-yet = The webhook is not registered yet; `sleeping-queens run` will do it.
host-doctor-webhook-to-remove = A leftover webhook points to { $host }. Stop any copy of the bot that runs there; `sleeping-queens run` then removes it.
host-doctor-webhook-to-replace = A leftover webhook points to { $host }. Stop any copy of the bot that runs there; `sleeping-queens run` then replaces it.
host-doctor-webhook-failing = Telegram cannot deliver to the webhook ({ $cause }). Check that the bot is running and that WEBHOOK_URL leads to its PORT.

## Causes, which stand in brackets

host-cause-permission = Permission denied
host-cause-missing = No such file or directory
host-cause-folder = Is a directory
host-cause-disk-full = No space left on device
host-cause-read-only = Read-only file system
host-cause-address-in-use = Address already in use
host-cause-refused = Connection refused
host-cause-reset = Connection reset by peer
host-cause-no-network = Network is unreachable
host-cause-timeout = Timed out
host-cause-connection = The connection failed: { $cause }
host-cause-no-such-name = The server's name was not found
host-cause-tls = The server's TLS certificate or handshake was not accepted
host-cause-not-telegram = The answer (HTTP { $status }) is not from a Bot API server
host-cause-no-proxy = The proxy cannot be reached
host-cause-proxy-refused = The proxy refused the connection
host-cause-proxy-password = The proxy refused the user name or password

host-error-passed = Something went wrong, and the bot carries on. If it keeps happening, tell its makers this: { $code }
host-error-fatal = Stopped by an unexpected error. If it happens again, show the bot's makers these lines:
