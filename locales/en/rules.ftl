## /rules

rules-goal =
    The queens are fast asleep, each in her own bed. Wake them up!

    Collect 5 queens or 50 points to win. With four or five players, 4 queens or 40 points is enough. If every queen is awake first, whoever has the most points wins.

    You hold five secret cards. On your turn, play or swap, and new cards come by themselves.
    .title = 👑 Wake the queens
rules-king = Play a King and pick a bed. The queen who sleeps there wakes up and is yours!
    .title = 👑 The King
rules-discards =
    Swap cards for new ones. You may swap:
    • any one card;
    • two of the same, like 5 and 5;
    • three or more numbers that make a sum, like 3 + 1 = 4.

    The more you swap, the more new cards you get.
    .title = 🔢 Numbers
rules-knight = A Knight 🐴 brings you another player's queen. But if that player has a Dragon 🔥, the queen stays at home!
    .title = 🐴 Knight and Dragon
rules-potion = A Potion 😴 sends another player's queen back to her bed: remember which! But if that player has a Wand ✨, she stays awake.
    .title = 😴 Potion and Wand
rules-jester =
    The Jester turns over the top card.

    A picture? Keep it and go again.
    A number? Count round the table, starting with yourself. Whoever the count ends on wakes a queen.
    .title = 🤡 The Jester
rules-queens =
    🌹 Wake the Rose Queen, and you wake one more.

    🐱🐶 The Cat Queen and the Dog Queen squabble, so nobody may have both. If you have one and find the other, she sleeps on.
    .title = 🌹 Special queens
rules-house = Turn these on in /settings.
    .title = 🏠 House rules

rule-number_pairs_only = Number pairs
    .effect = a pair must be two numbers.
rule-both_sides = Both sides
    .effect = 1 + 4 = 2 + 3 can be swapped.
rule-products = Times tables
    .effect = 2 × 3 = 6 can be swapped.
rule-runs = Runs
    .effect = three or more in a row, like 4, 5, 6, can be swapped.
rule-queens_only = No points
    .effect = only the number of queens counts.
rule-peaceful = Peaceful
    .effect = no Knights, Dragons, Potions or Wands.
rule-deluxe = 16 queens
    .effect = four more queens and two more Kings. Nobody can take the Strawberry Queen or put her to sleep.

button-next = Next ➡️

## /learn

lesson-in-private = 🎓 The lesson takes three minutes, in our private chat.
lesson-watch = Watch, it's Pip's turn!
lesson-king = The queens are asleep: tap your King 👑 to wake one!
lesson-bed = Tap bed 3 to see who sleeps there.
lesson-first_queen = She's yours, and now it's Pip's turn!
lesson-sum = A sum swaps three cards at once: tap 3 + 1 = 4.
lesson-new_cards = Three new cards for you!
lesson-dragon = A Knight wants your queen: call your Dragon 🔥!
lesson-knight = Now send your own Knight 🐴 to fetch Pip's queen.
lesson-target = Tap the queen.
lesson-potion = Tap your Potion 😴 to send Pip's queen back to bed.
lesson-wand = Pip has a Potion too: wave your Wand ✨!
lesson-jester = Tap the Jester 🤡 for a surprise.
lesson-count = The count ends on you, so wake a queen: tap bed 5.
lesson-rose = The Rose Queen always wakes a friend: tap bed 7.
lesson-rivals = You have the Cat Queen, so the Dog Queen won't come.
lesson-last_king = Just 20 points to go: tap your King 👑!
lesson-last_bed = Just 20 points to go: tap bed 9!
lesson-who = 🎓 Who is learning?
lesson-goal = Wake the queens: 5 queens or 50 points win the game!
lesson-pair = Two of the same go together: tap 5 and 5.
lesson-single = Nothing goes together, so swap one number: tap the 6.
lesson-hint = Whenever you're not sure, tap the hint 💡
lesson-hinted = The hint turns a good button green: tap your King 👑!
lesson-stopped = The lesson is over. Send /learn to take it again.
lesson-won = Fifty points! Now you know every card. Ready for a real game?
lesson-left = 🎓 The lesson will wait for you where you left it.

button-learn = 🎓 Learn in 3 minutes
button-continue-lesson = 🎓 Go on with the lesson
button-leave-lesson = 🚪 Leave the lesson
