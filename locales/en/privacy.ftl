## /privacy and /forget

privacy =
    🔒 What this bot stores

    A game, for 30 days after the last tap: the chat's id and title, players' ids and first names (children's too), the cards, the latest moves and reactions, times of taps and ids of my messages. A damaged record is kept aside for 30 days.

    A chat, until erased: its id, the ids of its topics, its language and settings, and each player's id, animal, games, wins and sums.

    You, until erased: your id, first name, animal, choices and album, and the ids of chats where you play or that let you use me. For each child: an animal, a name if you gave one, choices and album.

    I keep no messages, photos or phone numbers. Logs hold no names or cards. Whoever runs the bot may keep backups. On a home computer I make one myself each day that I run, and keep the last seven.

    /forget erases your data and your children's. An admin can erase a whole chat's.
forget-question = { $who }, erase your data? Your name, album, wins and children's seats go for good, in every chat, and you leave any running game.
forget-messages-stay = Messages that I have already sent stay in their chats.
forget-group = An admin can erase this chat's games, settings and hall of fame.
forget-done-me = 🧹 Done: your data and your children's are erased. Messages already sent stay.
forget-done-chat = 🧹 Done: this chat's games, settings and hall of fame are erased.
forget-cancelled = Nothing is erased.
forget-expired = This question is too old. Send /forget again.
button-forget-me = Erase my data
button-forget-chat = Erase this chat's data
button-cancel = Cancel

not-allowed = This is a family's own bot. In the family? Join a game in its group first. If the bot is yours, run its setup again to let this chat in, or add the chat to ALLOWED_CHATS: { $chat }
