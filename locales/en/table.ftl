## The lobby

lobby-title = 👑 Sleeping Queens
lobby-wait = Who else is playing? Tap Join, or add a computer player or a child.
lobby-add = Add a computer player or a child.
lobby-ready = Everyone here? Tap Deal!
lobby-child = child
lobby-secret = secret cards
lobby-own-sums = own sums
lobby-open-hands = 👀 Everyone's cards are open
lobby-about-person = { $who }: pick an animal.
lobby-about-sums = Own sums: no ready-made answers.
lobby-about-secret = Secret cards: hidden until you pass the phone.
lobby-about-computer = How well shall { $who } play? Choose, and tap Deal!
lobby-forget-question = { $who }: erase this child's name, album and wins for good?
lobby-name-question = { $mascot } What is the child's name? Reply to this message.
lobby-name-placeholder = Name

button-join = 🙋 Join
button-computer = 🤖 + Computer
button-child = 🧒 + Child
button-little-ones = 🧸 Little ones
button-deal = ▶️ Deal
button-remove = ❌ Remove
button-free-seat = ❌ Remove
button-done = 👌 Done
button-own-sums = Own sums
button-secret-cards = Secret cards
button-kid-name = ✏️ Name
button-kid-swap = 🔄 Swap
button-kid-forget = 🗑 Forget
button-forget-child-yes = 🗑 Erase

## The table

awaited-turn = 👉 { $who } to play
awaited-bed = 👉 { $who } picks a bed
awaited-dragon = 👉 { $who } faces a Knight
awaited-wand = 👉 { $who } faces a Potion
table-tap-hand = Tap “My cards”.
table-tap-bed = Tap a bed. Who is sleeping there?
table-paused = ⏸ Paused. The game will wait for you.
table-may-stand-in = Still waiting? The computer can make this move.
table-hands-refused = Cards can't be shown here: tap “Cards in private chat”.
table-unreachable = { $mascots } Open our private chat and tap Start, or tap “My cards”.
progress-queens = { $count }/{ $goal }
progress-points = { $count }/{ $goal } points
open-hand = ↳ { $cards }
asleep = 💤 Beds: { $beds }

button-hand = 🎴 My cards
button-private-cards = ✉️ Cards in private chat
button-stand-in = 🤖 Let the computer move
button-take-seat = 🪑 Take the seat { $mascot }
button-pause = ⏸ Pause
button-resume = ▶️ Play on
button-leave = 🚪 Leave

## The story of the last round

stand-in = The computer (for { $who })
story-king = { $who } calls the { king } 👑
story-king-woke = { $who } and the { king } wake the { queen }
story-woke = { $who } wakes the { queen }
story-rose-woke = { $who } wakes the { queen } too!
story-quarrel = { $who } finds the { queen } in bed { $bed }. Cats and dogs squabble, so she sleeps on.
story-knight = { $who } sends a Knight ⚔️ for the { queen }
story-potion = { $who } brews a Potion 🧪 for the { queen }
story-dragon = { $other } sends a Knight, but { $who } has a Dragon 🐉. The { queen } stays!
story-wand = { $other } brews a Potion, but { $who } has a Wand 🪄. The { queen } stays awake!
story-stolen = { $who } sends a Knight ⚔️ and { $other } gives up the { queen }
story-slept = { $who } brews a Potion 🧪 and { $other } tucks the { queen } into bed { $bed }
story-jester-card = { $who } plays a Jester 🃏, gets a { $card } and goes again!
story-jester-count =
    { $who } plays a Jester 🃏. It's { $number }!
    Count: { $count }
story-discard = { $who } discards { $cards }
story-pair = { $who } discards a pair: { $cards }
story-own-sum = { $who } works it out: { $cards } 🎉
story-remark = 💬 { $who }: “{ $remark }”

## The result

result-winners =
    { $count ->
        [1] 🏆 { $who } wins!
       *[other] 🏆 { $who } share the win!
    }
result-points = { $count } points
praise-winner = ↳ Hip, hip, hooray!
praise-woken = ↳ { $count } queens say thank you for waking them!
praise-sums =
    { $count ->
        [one] ↳ What a clever sum!
       *[other] ↳ { $count } sums: clever counting!
    }
praise-anyone =
    { $variant ->
        [0] ↳ Well played!
        [1] ↳ The queens loved your company!
        [2] ↳ A true friend of the kingdom!
        [3] ↳ Brave to the very end!
       *[4] ↳ Such fun to play with!
    }
ended-stopped = The game is stopped, and the queens sleep on 💤
ended-deserted = Everyone has left, so the game is over. The queens sleep on 💤

button-again = 🔁 Play again
button-other-players = 👥 Change players
