## The hand. Every `ask-` and `hand-curtain-little` is one sentence: a child who cannot read gets no more.

hand-cover = 🎴 Fetching the cards…
hand-group = 👥 { $title }
hand-cards = { $sign } My cards: { $cards }
hand-candles = 🕯 Swapping one or two cards puts a candle out. A sum doesn't!
hand-curtain = { $who } is next. Pass the phone!
hand-curtain-little = { $who } is next!
hand-minded = 🤖 The computer is playing for you while you're away.
ask-turn = { $who }, your turn!
ask-bed = { $who }, pick a bed!
ask-king-bed = { $who }, whom shall the { king } wake?
ask-rose-bed = { $who }, wake the Rose Queen's friend!
ask-answer-knight = { $who }, a Knight is coming!
ask-answer-potion = { $who }, here comes a Potion!
ask-give-up-knight = Your Dragon can save the { queen }: really let her go?
ask-give-up-potion = Your Wand can keep the { queen } awake: really let her sleep?
ask-menu-knight = Which queen shall your Knight fetch?
ask-menu-potion = Which queen shall go back to sleep?
ask-menu-last_candle = 🕯 This swap puts out the last candle, and another move would save it. Swap anyway?
ask-menu-trash = Which card shall we swap?
pair = { $card } and { $card }

button-peek = { $sign } It's me! Show my cards
button-trash = 🔄 Swap
button-swap = 🔄 Swap { $cards }
button-more = More…
button-hint = 💡 Hint
button-back = ⬅️ Back
button-stop-knight = 🔥 Call the Dragon!
button-stop-potion = ✨ Wave the Wand!
button-allow-knight = Let her go
button-allow-potion = Let her sleep
button-sure-swap = Yes, end the game
button-sure-knight = Yes, let her go
button-sure-potion = Yes, let her sleep
button-come-back = 🙋 I'm back!
button-group-cards = 👥 In group

## Toasts: at most 200 characters


refused-game_over = This game is over. Send /play for a new one!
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
