## The playground's page

playground-title = Playground
playground-hint = A pretend Telegram on this computer. Tap on any phone; ‹ leads to a private chat with the bot.
playground-offline = The playground has stopped. Start it again, and this page will follow.

## The family

playground-family = Our family
playground-mum = Mum
playground-dad = Dad
playground-granny = Granny

## A phone

playground-chats = Chats
playground-back = Back to chats
playground-bot = bot
playground-members =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
playground-added = { $name } added { $newcomer }
playground-about = What can this bot do?
playground-start = Start
playground-menu = Commands
playground-message = Message
playground-send = Send
playground-photo = Photo
playground-voice = 🎤 Voice message
playground-only-you = Only you can see this
playground-cancel-reply = Cancel the reply
playground-to-latest = To the latest message
playground-ok = OK
playground-no-answer = The bot did not answer.
playground-outside-link = In Telegram this would open { $url }
