## /settings

settings-title = ⚙️ Settings
settings-next-deal = New rules apply from the next deal.
settings-night = A longer night has more candles.
settings-always-ask = With “Always ask” you answer an attack even with no defence.
preset-classic = 👑 Classic
    .effect = the usual rules.
preset-little_ones = 🧸 Little ones
    .effect = no points, no hurry, a gentle computer.
preset-deluxe = 🎁 Deluxe
    .effect = 16 queens.
night =
    { $night ->
        [long] Long
        [short] Short
       *[middle] Medium
    }
button-house-rules = 🏠 Rules…

## A switch's .effect is the answer to a tap on it.

switch-pictures = Pictures
    .effect =
        { $state ->
            [on] We play with pictures!
           *[off] Everything will be told in words, for screen readers and slow networks.
        }
switch-animations = Animations
    .effect =
        { $state ->
            [on] Queens and winners come to life!
           *[off] The pictures keep still now.
        }
switch-open_hands = Open hands
    .effect =
        { $state ->
            [on] From the next deal, everyone sees all the cards.
           *[off] From the next deal, you see only your own cards.
        }
switch-always_ask = Always ask
    .effect =
        { $state ->
            [on] From the next deal, you answer an attack even with no defence, so you can bluff.
           *[off] From the next deal, you answer an attack only if you hold a defence.
        }

## The pace

settings-pace = ⏱ At what pace shall we play?
settings-about-pace =
    The pace is how long a computer's move stays on the screen.

    “All day” is for a group: each turn comes to its player's private chat and waits there.
pace-slow = 🐢 Slow
    .button = 🐢 Pace…
pace-normal = ⏱ Normal
    .button = ⏱ Pace…
pace-quick = 🐇 Quick
    .button = 🐇 Pace…
pace-all_day = 🕰 All day
    .button = 🕰 All day…
