## The table

awaited-turn = 👉 { $who } to play
awaited-bed = 👉 { $who } picks a bed
awaited-knight = 👉 { $who } faces a Knight
awaited-potion = 👉 { $who } faces a Potion
table-tap-hand = Everyone, tap “My cards”.
table-paused = ⏸ The game is paused and will wait for you.
table-resting = Nobody is at the table. The game will wait.
table-hands-refused = Cards can't be shown here: tap “Cards in private chat”.
table-unreachable = { $signs } Open our private chat and tap Start, or tap “My cards”.
progress-queens = { $count } of { $goal }
progress-points = { $count } of { $goal } points
progress-night = 🕯 Candles: { $candles } · 💤 Asleep: { $asleep }
open-hand = ↳ { $cards }
asleep = 💤 Beds: { $beds }
seat-minded = { $who } 💻
stand-in = 💻 Computer for the { mascot } { $sign }
notice-reminder = ⏰ { $who }, your turn!

button-hand = 🎴 My cards
button-private-cards = ✉️ Cards in private chat
button-stand-in = 🤖 Let the computer play for now
button-take-seat = 🪑 Take the seat { $sign }
button-take-a-seat = 🪑{ $sign }
button-pause = ⏸ Pause
button-resume = ▶️ Play on
button-leave = 🚪 Leave
