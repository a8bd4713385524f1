## The hand. Every `ask-` and `hand-curtain-little` is one sentence: a child who cannot read gets no more.

hand-cover = 🎴 Fetching the cards…
hand-group = 👥 { $title }
hand-cards = { $sign } My cards: { $cards }
hand-earlier = Since your move: { $signs }
hand-curtain = Now it's { $who } to play. Pass the phone!
hand-curtain-little = Now it's { $who } to play!
hand-minded = 🤖 The computer is playing for you while you're away.
ask-turn = { $who }, your turn!
ask-own-sums = { $who }, play a card, or tick some numbers!
ask-bed = { $who }, pick a bed!
ask-rose-bed = { $who }, wake the Rose Queen's friend!
ask-dragon = { $who }, a Knight is coming for your { queen }!
ask-wand = { $who }, a Potion is coming for your { queen }!
ask-menu-knight = Which queen shall your Knight fetch?
ask-menu-potion = Which queen shall go back to sleep?
ask-menu-trash = Which card shall we swap?
hint-find-the-sum = The green card and some others go together: can you find them?
pair = { $card } and { $card }

button-peek = { $sign } It's me! Show my cards
button-trash = 🔄 Swap a card
button-drop = Swap { $cards }
button-more = More…
button-hint = 💡 Hint
button-back = ⬅️ Back
button-dragon = 🔥 Call the Dragon!
button-wand = ✨ Wave the Wand!
button-give-up = Let her go
button-let-sleep = Let her sleep
button-come-back = 🙋 I'm back!
button-group-cards = 👥 In the group

## Toasts: at most 200 characters

toast-hand = Only you can see your cards. Nothing there? Tap “Cards in private chat”.
toast-hand-refused = Telegram won't show your cards here. Tap “Cards in private chat” instead.
toast-hand-wait = Telegram asks us to slow down. Try again in a minute, or tap “Cards in private chat”.
toast-group-cards = Tap “My cards” in the group to see them there.
toast-out-of-date = These cards were out of date, so fresh ones are coming. Nothing changes? Tap “My cards”.
toast-counted = Got it! The screen will catch up in a moment.
toast-counted-throttled = Got it! Telegram is slowing this chat down. “Cards in private chat” is quicker.
toast-right-sum = 🎉 Yes! { $sum }
toast-asked = Please answer the question below.
toast-question-over = That question is over. Nothing has changed.
toast-left = To come back, tap the 🪑 button with your animal.
toast-stayed = You stay in the game!
toast-rematch-open = The next game is on the table below!
toast-saved = Saved!
toast-language = We play in English now!
toast-muted = I'm not allowed to write in this chat. Please ask an admin to let me, then send /table.
toast-gone = That game is over. Send /play for a new one!
toast-unknown = That button is too old. Send /table to see the game.
toast-try-again = Oops, that tap didn't count. Please try again in a moment.
toast-updating = The bot is being updated. Your game is safe: try again in a few minutes.
toast-players-only = Only players and admins can stop the game.
toast-admins-only = Only an admin can answer for the whole chat.

refused-stale =
    { $place ->
        [group] The game has moved on. No new buttons? Tap “My cards”.
       *[other] That button is out of date. Try the newest ones!
    }
refused-already_playing =
    { $place ->
        [group] The cards are dealt, and you're in! Tap “My cards”.
       *[other] The cards are dealt, and you're in!
    }
refused-game_over = This game is over. Send /play for a new one!
refused-full = All five seats are taken.
refused-already_seated = You already have a seat!
refused-join_first = Tap Join first!
refused-too_few = It takes two to play. Add a computer player or a child, or wait for someone.
refused-not_your_seat = You can only change your own seat, or your child's.
refused-mascot_taken = A child already has that animal. Pick another!
refused-too_many_children = I can remember eight children. To add another, seat one of them, then tap ✏️ and Forget.
refused-not_playing = You have no seat in this game. Join the next one!
refused-left_the_game = Your seat is waiting! Tap the 🪑 button with your animal.
refused-take_a_seat = This game has begun, but someone has left a seat: tap its 🪑 button.
refused-seat_is_kept = This seat is kept for a few minutes for whoever left it. Try again soon!
refused-not_your_question = That question is for someone else.
refused-paused = The game is paused. Tap “Play on” first.
refused-not_your_turn = Wait a moment! { $awaited }
refused-your_own_turn = It's your move! Tap “My cards”.
refused-no_one_to_rob = 🐴 Nobody else has a queen for your Knight to fetch. Keep him for later!
refused-no_one_to_lull = 😴 Nobody else has a queen to put to sleep. Keep the Potion for later!
refused-rivals = 🐱🐶 The Cat Queen and the Dog Queen squabble, so your Knight can't bring you the other one.
refused-protected = 🍓 The Strawberry Queen is safe from Knights and Potions.
refused-rivals_and_protected = 🍓 The Strawberry Queen is safe from Knights, and the Cat Queen and the Dog Queen won't live together 🐱🐶
refused-dragon_waits = 🔥 The Dragon guards your queens. Keep him until a Knight comes!
refused-wand_waits = ✨ The Wand keeps your queens awake. Keep it until a Potion comes!
refused-needs_dragon = Only a Dragon 🔥 can stop a Knight.
refused-needs_wand = Only a Wand ✨ can stop a Potion.
refused-follow_the_lesson = Not this time! Tap the green button.

illegal-empty-bed = That bed is empty. Pick another!
illegal-sum = { $sum } makes { $total }, not { $card }. Try other numbers!
illegal-two-numbers = { $sum } makes { $total }. Do you have { $total ->
        [8] an
       *[other] a
    } { $total }? Tick it too!
illegal-big-sum = { $sum } makes { $total }, and the cards only go up to 10. Try smaller numbers!
illegal-not-a-pair = { $sum } makes { $total }, and the cards only go up to 10. Two cards can go together if they are the same.
illegal-needs-rule = { $sum } is right, well done! To swap such cards, turn on “{ $rule }” in /settings for the next game.
