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

toast-right-sum = 🎉 Yes! { $sum }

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
illegal-sum = { $sum } makes { $total }, not { $card }. Try other numbers!
illegal-two-numbers = { $sum } makes { $total }. Do you have { $total ->
        [8] an
       *[other] a
    } { $total }? Tick it too!
illegal-big-sum = { $sum } makes { $total }, and the cards only go up to 10. Try smaller numbers!
illegal-not-a-pair = { $sum } makes { $total }, and the cards only go up to 10. Two cards can go together if they are the same.
illegal-needs-rule = { $sum } is right, well done! To swap such cards, turn on “{ $rule }” in /settings for the next game.
