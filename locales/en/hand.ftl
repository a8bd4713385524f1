## The hand

hand-cover = 🎴 Fetching the cards…
hand-group = 👥 { $title }
hand-cards = { $mascot } My cards: { $cards }
hand-curtain = 🙈 Pass the phone to the { mascot } { $sign }
ask-turn = 👉 { $who }, your turn! Tap a card.
ask-own-sums = 👉 { $who }, your turn! Play a card, or tick numbers to discard.
ask-bed = 👉 { $who }, pick a bed!
ask-rose-bed = 👉 { $who }, the Rose Queen wakes a friend: pick one more bed!
ask-dragon = 👉 { $who }, a Knight wants your { queen }!
ask-wand = 👉 { $who }, a Potion is coming for your { queen }!
ask-menu-knight = ⚔️ Which queen shall your Knight fetch?
ask-menu-potion = 🧪 Which queen shall go back to sleep?
ask-menu-trash = 🗑 Which picture shall we throw away?

button-peek = { $mascot } It's me! Show my cards
button-trash = 🗑 Throw away
button-drop = Discard { $cards }
button-hint = 💡 Hint
button-back = ⬅️ Back
button-dragon = 🐉 Call the Dragon!
button-wand = 🪄 Wave the Wand!
button-allow = 👋 Let her go
button-group-cards = 👥 Cards in the group

## Toasts: at most 200 characters

toast-hand = Only you can see your cards. Nothing there? Tap “Cards in private chat”.
toast-hand-refused = Telegram won't show your cards here. Tap “Cards in private chat” instead.
toast-hand-wait = Telegram asks us to slow down. Try again in a minute, or tap “Cards in private chat”.
toast-group-cards = Tap “My cards” in the group to see them there.
toast-right-sum = 🎉 Yes! { $sum }
toast-left = You have left the table. Come back any time!
toast-rematch-open = The next game is already on the table!
toast-saved = Saved!
toast-muted = I'm not allowed to write in this chat. Please ask an admin to let me, then send /table.
toast-gone = That game is over. Send /play for a new one!
toast-unknown = That button is too old. Send /table to see the game.
toast-try-again = Oops, that tap didn't count. Please try again in a moment.
toast-updating = The bot is being updated. Your game is safe: try again in a few minutes.
toast-players-only = Only players and admins can stop the game.
toast-admins-only = Only an admin can erase the whole chat's data.

refused-stale = The game has moved on. Try the newest buttons!
refused-already_dealt = The cards are already dealt. You can join the next game!
refused-game_over = This game is over. Send /play for a new one!
refused-full = All five seats are taken.
refused-already_seated = You already have a seat!
refused-join_first = Tap Join first!
refused-too_few = It takes two to play. Wait for someone, or add a computer player.
refused-not_your_seat = You can only change your own seat, or your child's.
refused-mascot_taken = Another child has that animal. Pick a different one!
refused-too_many_children = I can remember eight children. Forget one to add another.
refused-not_playing = You're not in this game. Join the next one!
refused-not_your_turn = Wait a moment! { $awaited }
refused-your_own_turn = It's your move! Tap “My cards”.
refused-no_one_to_rob = ⚔️ There is no queen for your Knight to fetch right now. Keep him for later!
refused-no_one_to_lull = 🧪 There is no queen to put to sleep right now. Keep the Potion for later!
refused-dragon_waits = 🐉 The Dragon guards your queens. Keep him until a Knight comes!
refused-wand_waits = 🪄 The Wand keeps your queens awake. Keep it until a Potion comes!
refused-needs_dragon = Only a Dragon 🐉 can stop a Knight.
refused-needs_wand = Only a Wand 🪄 can stop a Potion.
refused-follow_the_lesson = Not this time! Tap the green button.

illegal-empty-bed = That bed is empty. Pick another!
illegal-sum = { $sum } makes { $total }. Do you have { $total ->
        [8] an
       *[other] a
    } { $total }?
illegal-big-sum = { $sum } makes { $total }, and the cards only go up to 10. Try smaller numbers!
illegal-two-numbers = { illegal-sum } Tick it too!
illegal-not-a-pair = { $sum } makes { $total }, and the cards only go up to 10. Two cards can go together if they are the same.
illegal-needs-rule = { $sum } is right, well done! To discard it, turn on “{ $rule }” in /settings for the next game.

## Hints: the move, then its reason

advice-king = Play the King 👑
advice-jester = Play the Jester 🃏
advice-bed = Pick bed { $bed }
advice-knight = Send the Knight: ⚔️ → { $queen }
advice-potion = Use the Potion: 🧪 → { $queen }
advice-discard = Discard { $cards }
advice-trash = Tap 🗑 and throw away { $cards }
advice-defend = Defend your queen!
advice-allow = Let her go

hint-king = A King wakes a queen.
hint-known_bed = Remember? The { queen } sleeps in bed { $bed }.
hint-new_bed = Nobody has looked in that bed yet.
hint-last_bed = It's the only one left.
hint-winning_steal = If he brings you the { queen }, you win!
hint-steal = He can bring you the { queen }.
hint-sleep = If she falls asleep, { $who } has one queen fewer.
hint-sleep_then_wake = Next turn your King can wake her for you.
hint-unguarded = { $who } didn't stop that card last time.
hint-stop_leader = { $who } is about to win!
hint-defend = You have the card that saves the { queen }.
hint-no_defence = None of your cards can help this time.
hint-jester = He may bring you a good card or a queen.
hint-many_cards = The more you discard, the more new cards you get.
hint-keep_numbers = The numbers you keep may make a pair or a sum.
hint-new_card = You get a new card for your number.
hint-spare_card = A new card will help you more.
