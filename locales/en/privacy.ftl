## /privacy and /forget

privacy =
    🔒 What this bot stores

    A game, for 30 days after the last tap, not counting days when I am off: the chat's id and title, players' ids and names, cards, recent moves and my messages' ids.

    A chat: its id, topics, settings, and each player's id, name, animal and scores.

    You: your id, language and chats. For you and each child: a name, animal, choices, album, medals, gifts, and which sums went right or wrong.

    A knock on a family's bot: the chat's id, name and language, and the answer.

    All but games stay until erased. I keep no messages, photos or phone numbers, and logs hold no names or cards. A damaged record is set aside for 30 days.

    I keep copies of it all: a fresh one, and seven daily ones. /forget erases you and your children from those too, but not from backups made by whoever runs me. An admin can erase a whole chat.
forget-question = { $who }, erase your data? Your name, album, gifts, wins and children's profiles go for good, in every chat, and you leave any running game.
forget-messages-stay = Messages that I have already sent stay in their chats.
forget-group = An admin can erase this chat's games, settings and hall of fame.
forget-done-me = 🧹 Done: your data and your children's are erased. Messages already sent stay.
forget-done-chat = 🧹 Done: this chat's games, settings and hall of fame are erased.
forget-cancelled = Nothing is erased.
forget-expired = This question is too old. Send /forget again.
button-forget-me = Erase my data
button-forget-chat = Erase this chat's data
button-cancel = Cancel
