## The result

result-winners =
    { $count ->
        [1] 🏆 { $who } wins!
       *[other] 🏆 { $who } share the win!
    }
result-by-queens = { $count } queens win the game.
result-by-points = { $count } points win the game.
result-most-points = Every queen is awake, and { $count } points is the most.
result-most-queens = Every queen is awake, and nobody has more than { $count }.
result-points = { $count } points
result-new-queens = New in the album: { $queens }
result-score = Wins so far: { $score }
medal-wakings = Queen waker
medal-sums = Sum solver
medal-pairs = Pair spotter
medal-knight = Knight's friend
medal-dragon = Dragon tamer
medal-potion = Potion brewer
medal-wand = Wand waver
medal-jester = Jester's friend
medal-swaps = Card swapper
medal-company = Good company
ended-stopped = The game is stopped, and the queens sleep on 💤
ended-deserted = No player is left, so the game is over. The queens sleep on 💤

button-again = 🔁 Play again
button-album = 📒 Album
button-other-players = 👥 Change players
