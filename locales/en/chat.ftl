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

button-play = ▶️ Play
button-continue = ▶️ Continue
button-new-game = 🆕 New game
button-me = 🙋 Me
button-all-of-us = 👪 All of us
button-add-to-group = 👪 Add to a family group
