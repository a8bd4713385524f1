## The result

result-and = { $first } and { $last }
result-winners =
    { $count ->
        [1] 🏆 { $who } wins!
       *[other] 🏆 { $who } share the win!
    }
result-by-queens =
    { $count ->
        [4] Four
        [5] Five
        [6] Six
        [7] Seven
       *[other] { $count }
    } queens! Hooray!
result-by-points = { $count } points! Hooray!
result-most-points = Every queen is awake, and { $count } points is the most!
result-most-queens = Every queen is awake, and nobody has more than { $count }!
result-points = { $count } points
result-new-queens = New in the album: { $signs }
result-new-silver = Silver frame: { $signs }
result-new-gold = Gold frame: { $signs }
result-new-gift = New in the wardrobe: { $signs }
result-score = Wins so far: { $score }

## A team's result

result-ball = 🎉 We did it together!
result-all-awake = Every queen is awake. Let the ball begin!
result-night-over = 🕯 The last candle goes out, and the game is over.
result-thanks = 💛 Thank you, everyone!
result-until-tomorrow =
    { $count ->
        [0] The queens sleep until tomorrow.
        [one] One queen is up! The rest sleep until tomorrow.
       *[other] { $count } queens are up! The rest sleep until tomorrow.
    }
result-team-score = Wins together: { $count }

## Medals

medal-wakings = best alarm clock
medal-sums = sum solver
medal-pairs = pair spotter
medal-knight = Knight's friend
medal-dragon = Dragon tamer
medal-potion = potion brewer
medal-wand = wand waver
medal-jester = Jester's friend
medal-swaps = card juggler
medal-company = good company

## Other endings

night-wish = 🌙 Good night, { $who }!
night-queens = The queens are tucked in. Shh…
ended-stopped = The game is stopped, and the queens sleep on 💤
ended-deserted = No player is left, so the game is over. The queens sleep on 💤

button-again = 🔁 Play again
button-album = 📒 Album
button-night = 🌙 Bedtime
button-other-players = 👥 Change players
