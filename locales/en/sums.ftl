## The steps of adding

adding-watch = Watch
adding-total = How many?
adding-missing = What's missing?
adding-alone = Alone

## A sum to work out

sum-how-many = { $who }, how many? { $sum }
sum-missing = { $who }, which card is missing? { $sum }
sum-which-two = { $who }, which two cards make { $total }?
sum-again = Let's count again! { $sum }
sum-mismatch = { $sum } makes { $total }, not { $card }.
sum-not-a-pair = Two cards go together only if they are the same.
sum-needs-rule = { $sum } is right, well done! To swap such cards, turn on “{ $rule }” in /settings for the next game.
ask-own-sums = { $who }, play a card or tick a sum!
ask-find-the-sum = { $who }, can you find the sum?
ask-try-again = Try other cards!
hint-sum-start = There is a sum here. Start with the green card!
hint-sum-next = Now add the green card.
hint-sum-last = How many is that? Find the card!

## Number houses

houses-title =
    🏠 { $who }: { $count ->
        [0] number houses
       *[other] { $count } of { $total } floors lit
    }
houses-easy = Comes easily: { $sums }.
houses-dark = A floor lights up when its sum is right at the first try.
houses-watching = Watching lights no floors: answers do.
houses-spoons =
    Try it with spoons: lay out { $count }, add { $more } more, and count them together.
houses-offer-next = Nearly every answer is right. Shall we try “{ $step }”?
houses-offer-back = This step is hard just now. Go back to “{ $step }” for a while?
houses-done =
    { $count ->
        [1] 🎉 Every window of house { $houses } is lit!
       *[other] 🎉 Every window of houses { $houses } is lit!
    }
houses-street-done = 🎉 { $who }, the whole street is shining!
houses-not-yours = This is for the phone that the child plays on.
riddle-right = Yes! { $sum } 🎉
riddle-watch = Look: { $sum }
riddles-over = That's all the riddles. Thank you, { $who }!

button-houses = 🏠 Houses
button-riddles = 💡 Light some windows
button-step-yes = Yes, let's
button-step-no = Not now
button-step-first = Ask sums
