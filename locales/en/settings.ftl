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
