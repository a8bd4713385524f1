## The bot's profile and command menu

bot-about = Wake the sleeping queens! A card game for families, from age five.
bot-description =
    👑 Wake the sleeping queens!

    A card game for 2–5 players, from age five. Play in your family chat, on one phone, or against the computer. Children need no account of their own.

    An unofficial fan project.

command-start = Play here, on this phone
command-play = Start a game
command-table = Show the table again
command-stop = Stop the game
command-rules = How to play
command-learn = Learn in three minutes
command-settings = House rules and settings
command-stats = Hall of fame
command-language = 🌐 Language
command-help = Help
command-privacy = What the bot stores
command-forget = Erase my data

## Welcome and help

welcome-title = 👑 Sleeping Queens
welcome-group = Hello! The queens are fast asleep. Who will wake them? A card game for 2–5 players, from age five.
welcome-private = The queens are fast asleep. Will you wake them?
welcome-running =
    { $which ->
        [lesson] 🎓 Your lesson is waiting. Shall we go on?
        [group] 👑 Your game in “{ $title }” is waiting. Shall we go on?
       *[here] 👑 Your game is waiting. Shall we go on?
    }
welcome-puzzled = I only understand buttons and a few commands (see /help). Shall we wake some queens?
welcome-who = Who is playing?
help-group = Send /play. When everyone has tapped Join, tap Deal. On your turn tap “My cards”: only you can see them. A child with no phone can play from yours: tap “+ Child”.
help-private = Send /start to play against the computer, or with your children on this phone. To play with the whole family, add me to your group.
language-name = English
language-question = 🌐 Which language shall we play in?
no-game = There is no game here right now.
not-allowed = This is a family's own bot. In the family? Join a game in its group first. If the bot is yours, run its setup again to let this chat in, or add the chat to ALLOWED_CHATS: { $chat }

button-play = ▶️ Play
button-continue = ▶️ Continue
button-new-game = 🆕 New game
button-me = 🙋 Me
button-all-of-us = 👪 All of us
button-add-to-group = 👪 Add to a family group

## /stop

stop-question =
    { $which ->
        [lesson] Stop the lesson? Next time it starts from the beginning.
        [group] Stop the game in “{ $title }” for everyone? It will have no winner.
        [lobby] Close this table? The cards are not dealt yet.
       *[here] Stop the game in this chat? It will have no winner.
    }
stop-anew-question = A game here is not finished. Give it up and start a new one?
stop-players = Playing: { $who }
stop-done = 🛑 Stopped.
stop-cancelled = ▶️ We play on!
stop-kept = The game stays as it is.
stop-paused = ⏸ The game stays as it is, paused.
stop-in-use = The players are back, so the game goes on.
button-stop = 🛑 Stop
button-give-up-game = Give it up, start anew
button-play-on = ▶️ Play on

## /settings

settings-title = ⚙️ Settings
settings-next-deal = New rules apply from the next deal.
preset-classic = 👑 Classic
    .effect = the usual rules.
preset-little_ones = 🧸 Little ones
    .effect = no points, runs like 4, 5, 6, gentle computers and a slow pace.
preset-deluxe = 🎁 Deluxe
    .effect = 16 queens.
switch-pictures = Pictures
    .effect = with these off, everything is told in words, for screen readers and slow networks.
switch-animations = Animations
    .effect = with these off, queens and winners keep still.
switch-open_hands = Open hands
    .effect = everyone sees all the cards.
switch-always_ask = Always ask
    .effect = you answer an attack even with no defence, so you can bluff.
pace-slow = 🔄 Pace: slow
pace-normal = 🔄 Pace: normal
pace-quick = 🔄 Pace: quick
pace-all_day = 🔄 Pace: all day
    .effect = 🕰 All day: in a group's game, each turn comes to its player's private chat and waits there.
button-house-rules = 🏠 House rules…

## /stats

fame-title = 🏆 Hall of fame
fame-empty = Finish a game, and your queens will be here!
fame-album = Album: { $who } · { $count } of { $total }
fame-frames = 🥈 { $silver } · 🥇 { $gold }. Wake a queen in { $count } games for silver, in { $more } for gold.
fame-kings = 👑 Kings: { $count } of { $total }
fame-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
fame-wins =
    { $count ->
        [one] 🏆 1 win
       *[other] 🏆 { $count } wins
    }
fame-sums =
    { $count ->
        [one] 1 sum
       *[other] { $count } sums
    }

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
