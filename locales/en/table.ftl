## The table

awaited-turn = 👉 { $who } to play
awaited-bed = 👉 { $who } picks a bed
awaited-dragon = 👉 { $who } faces a Knight
awaited-wand = 👉 { $who } faces a Potion
table-tap-hand = Everyone, tap “My cards”.
table-paused = ⏸ The game is paused and will wait for you.
table-resting = Nobody is at the table. The game will wait.
table-hands-refused = Cards can't be shown here: tap “Cards in private chat”.
table-unreachable = { $signs } Open our private chat and tap Start, or tap “My cards”.
progress-queens = { $count }/{ $goal }
progress-points = { $count }/{ $goal } points
open-hand = ↳ { $cards }
asleep = 💤 Beds: { $beds }
seat-minded = { $who } 💻
stand-in = 💻 Computer for the { mascot } { $sign }
reminder = ⏰ { $who }, your turn!
notice-stopped = 🛑 The game has been stopped, with no winner.
notice-lobby-replaced = A new table is open in place of the one that was waiting. To play, tap Join.
notice-unseated = { $who }: this seat has been freed. To play, take a seat again before the deal.

button-hand = 🎴 My cards
button-private-cards = ✉️ Cards in private chat
button-stand-in = 🤖 Let the computer play for now
button-take-seat = 🪑 Take the seat { $sign }
button-take-a-seat = 🪑{ $sign }
button-pause = ⏸ Pause
button-resume = ▶️ Play on
button-leave = 🚪 Leave
button-stay = Stay
leave-question = { $who }: leave the game? You can come back while the seat is free.

## One sentence for each thing that happens. It stands above its picture.

told-woke = { $who } wakes the { queen }!
told-rose-woke = { $who } wakes the { queen } too!
told-quarrel = Cats and dogs squabble, so the { queen } sleeps on.
told-dragon = { $who } calls a Dragon, and the Knight runs away!
told-wand = { $who } waves a Wand, and the { queen } stays awake!
told-stolen = { $who } calls a Knight, and he rides off with the { queen }.
told-slept = { $who } brews a Potion, and the { queen } falls asleep in bed { $bed }.
told-jester_card = The Jester finds a { $card }, and { $who } goes again!
told-jester_count = The Jester counts to { $card } and ends on { $other }!
told-discard = { $who } swaps { $cards }.
told-pair = { $who } swaps a pair: { $cards }.
told-own-sum = { $who } finds a sum: { $cards } 🎉
told-left = { $who } leaves, and the computer minds the seat.
told-minded = { $who } is away, so the computer minds the seat.
told-returned = { $who } is back!
told-taken = { $who } takes the free seat.

## The same at more length, for the story that is told without pictures

story-king = { $who } calls the { king } 👑
story-king-woke = { $who } and the { king } wake the { queen }!
story-quarrel = { $who } finds the { queen } in bed { $bed }. Cats and dogs squabble, so she sleeps on.
story-knight = { $who } calls a Knight 🐴 to fetch the { queen }.
story-potion = { $who } brews a Potion 😴 for the { queen }.
story-dragon = { $other } sends a Knight for the { queen }. { $who } calls a Dragon 🔥, and the Knight runs away!
story-wand = { $other } brews a Potion. { $who } waves a Wand ✨, and the { queen } stays awake!
story-stolen = { told-stolen } { $other } has one queen fewer.
story-slept = { $who } brews a Potion. The { queen } falls asleep in bed { $bed }. { $other } has one queen fewer.
story-jester-count =
    { $who } calls a Jester 🤡. It's { $card }!
    Count: { $count }
story-remark = 💬 { $who }: “{ $remark }”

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
