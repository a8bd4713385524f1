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
