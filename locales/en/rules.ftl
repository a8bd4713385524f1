## /rules

rules-goal =
    The queens are fast asleep. Wake them up!

    { $points ->
        [no] Five queens win, or four with four or five players. If all are awake first, the most queens wins.
       *[yes] Five queens or 50 points win. With four or five players, four queens or 40 points do. If all are awake first, the most points wins.
    }

    You hold five cards. On your turn, play one or swap.
    .title = 👑 Wake the queens
rules-king =
    Play a King and pick a bed. The queen who sleeps there wakes up and { $team ->
        [yes] joins your team!
       *[no] is yours!
    }
    .title = 👑 The King
rules-discards =
    You may swap for new cards:
    • any one card;
    • two of the same, like 5 and 5;
    • three or more numbers that make a sum, like 3 + 1 = 4.

    { $team ->
        [yes] One card or a pair puts out a candle, but a sum saves it!
       *[no] You get as many new cards as you give.
    }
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
rules-together =
    We are one team, with all cards open. Let's wake every queen while the candles burn!

    Swap one card or a pair, and a candle goes out. A King, a Jester or a sum costs none.

    After the last candle, the rest sleep until tomorrow.{ $team ->
        [yes] { "" }
       *[no] { " " }To play this way, tap “Together” before the deal.
    }
    .title = 🕯 Together

rule-number_pairs_only = Number pairs
    .effect = no other pairs.
rule-both_sides = Both sides
    .effect = swap 1 + 4 = 2 + 3 too.
rule-products = Times tables
    .effect = swap 2 × 3 = 6 too.
rule-runs = Runs
    .effect = swap 4, 5, 6, or a longer run.
rule-queens_only = No points
    .effect = only queens count.
rule-peaceful = Peaceful
    .effect = no attacks or defences.
rule-deluxe = 16 queens
    .effect = nobody can attack the Strawberry Queen.

button-next = Next ➡️
rule-together = Together
    .effect = we are all one team.
