## The conversation of `sleeping-queens setup`

host-setup-hello = Hello! Let's set up your family's own Sleeping Queens bot. It takes three steps.
host-setup-yes-by-default = { $question } (yes or no; Enter is yes)
host-setup-no-by-default = { $question } (yes or no; Enter is no)
host-setup-yes-words = yes y yeah yep ok
host-setup-no-words = no n nope
host-setup-yes-or-no = Type yes or no, then press Enter.
host-setup-press-enter = Press Enter to go on.
host-setup-interrupted = Setup was stopped. What it had saved is kept, and you can run it again.

## The token

host-setup-botfather =
    Step 1. Telegram makes bots through a bot of its own, called BotFather.
      - In Telegram, open @BotFather (https://t.me/BotFather) and send it /newbot.
      - Give your bot any name, and then a username that ends in "bot".
      - BotFather answers with a token: the bot's password, like 123456789:AAF…
host-setup-ask-token = Paste the token, or BotFather's whole message, and press Enter:
host-setup-ask-token-or-keep = Step 1. You have a token already. Press Enter to keep it, or paste a new one:
host-setup-not-a-token = There is no token in that. It is a long number, a colon, and then about 35 letters and digits.
host-setup-checking = Asking Telegram…
host-setup-token-rejected = Telegram rejected this token. Send /token to @BotFather to get the current one, and copy all of it.
host-setup-no-token-given = No working token was given, so nothing was changed.
host-setup-saved = Telegram knows your bot: @{ $bot }. Its token is kept in { $path }, which only you can read.
host-setup-overridden = { $name } is also set in this computer's environment, and that wins over the file. Remove it there.

## The proxy

host-setup-unreachable =
    Telegram cannot be reached ({ $cause }). Check that this computer is online.
    If Telegram is blocked where you are, switch on a VPN on this computer and press Enter.
    With no VPN, a proxy will do: a server that passes the bot's messages on.
host-setup-unreachable-by-proxy = Telegram cannot be reached through the proxy ({ $cause }). To go without it, or by a VPN on this computer, type "no".
host-setup-ask-proxy = Press Enter to try again, or paste a proxy's address:
host-setup-not-a-proxy = That is not a proxy's address. One looks like host:1080, or host:1080@name:password. With a VPN you need none: switch it on, on this computer.
host-setup-mtproto = That is an MTProto proxy, which only the Telegram app can use. A bot needs a VPN, or a SOCKS5 or HTTP proxy.
host-setup-vpn-link = That is a VPN's key, which the bot cannot use by itself. Add it to a VPN app on this computer, and switch that on for all programs (often called TUN mode).
host-setup-vpn-here = A VPN is all that the bot needs. Switch it on, on this computer and for all programs (often called TUN mode): one on the phone or in the browser is not enough.
host-setup-vpn-words = vpn
host-setup-token-not-checked = The token could not be checked, so nothing was changed. Switch on a VPN on this computer or set BOT_PROXY, and run setup again.

## The family

host-setup-ask-family = Step 2. Anyone who finds the bot in Telegram can play with it. Keep it to your family?
host-setup-ask-more-family =
    Step 2. The bot is kept to your family: { $count ->
        [one] one chat
       *[other] { $count } chats
    }. Let in another group or person?
host-setup-family-open-link = Point your phone's camera at this code, or open the link under it, and tap Start. The link lets in whoever opens it now, so share it only with family.
host-setup-family-waiting = Waiting for Telegram. Press Enter when everyone is in.
host-setup-family-person = { $name } is in. If the family has a group chat, add the bot to it with the button on the phone. Press Enter when you are done.
host-setup-family-group = The group "{ $name }" is in, and so is everyone in it. Press Enter when you are done.
host-setup-family-ask-person = { $name } has written to the bot. Is that someone in your family?
host-setup-family-ask-group = The bot is in the group "{ $name }". Is that your family's?
host-setup-family-conflict = This bot is also running somewhere else, and its messages go there. Stop that copy, then open the link again.
host-setup-family-offline = Telegram is not answering. Still trying…
host-setup-family-webhook = This bot's messages go to a webhook, so setup cannot hear them. Set ALLOWED_CHATS by hand, or run the bot once without WEBHOOK_URL and then run setup again.
host-setup-open-to-all = The bot is open to everyone. To keep it to your family, run setup again.
host-setup-no-group-yet = No group is let in yet. When you have one, add the bot to it: the bot will ask you in Telegram whether to let it in.
host-setup-phone-person = Hello! You are in. If your family has a group chat, add me to it. Then go back to the computer.
host-setup-phone-button = Add to the family chat
host-setup-phone-done = Hello! This chat may play now. Finish on the computer, and we can begin.

## Starting with the computer

host-setup-ask-autostart = Step 3. The bot plays only while it is running. Start it now, and whenever this computer starts?
host-setup-ask-keep-autostart = Step 3. The bot starts with this computer. Keep it that way?
host-setup-ask-replace-autostart = Step 3. A bot from another folder already starts with this computer, and its games and albums are in that folder. Start this one instead?
host-setup-autostart-on = The bot starts with this computer, and writes its log to { $log }. To undo that, run setup again and answer no at step 3, or run `{ $undo }`.
host-setup-autostart-failed = The bot will not start by itself: { $cause }
host-setup-autostart-not-taken = { $path } is written, but the bot may not start by itself: { $cause }
host-setup-not-started = It has not started yet, though. The log should say why.
host-setup-only-in-environment = A bot that starts by itself sees only .env. Add these there too: { $names }.
host-setup-guarded-folder = macOS may keep the bot out of Downloads, Desktop and Documents. If it does not start, move its folder to your home folder and run setup again.
host-setup-bot-stopped = The running bot was stopped for this. Its games are safe.
host-setup-restart-needed = The bot is still running on its old settings. Restart it to use the new ones.
host-autostart-unwritable = { $path } cannot be changed ({ $cause }).
host-autostart-refused = { $program } failed ({ $cause }).
host-autostart-needs-linger = For now it runs only while you are logged in. On a server, also run `sudo loginctl enable-linger { $user }`.
host-autostart-removed = The bot is stopped, and no longer starts with this computer. Its games are safe.
host-autostart-other-removed = { $path } is deleted, so the bot no longer starts with this computer.
host-autostart-none = The bot does not start with this computer, so there is nothing to undo.

## The end

host-setup-done = All set! Start the bot with the start file in its folder, or with `{ $command }`. Then open it on your phone and send /play:
host-setup-done-starting = All set! The bot is starting, and plays while this window is open. Open it on your phone and send /play:
host-setup-done-running = All set! The bot is running, and you may close this window. Open the bot on your phone and send /play:
host-setup-lid = On a laptop, leave the lid open while you play: closing it stops the bot until it is opened again.
