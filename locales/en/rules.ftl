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
rule-together = Together
    .effect = One team wakes all the queens before the candles go out. Sums keep them burning.
