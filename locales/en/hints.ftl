### Why the hint advises a move: one short sentence for each reason in core/computers/reasons.py.
### A sentence may claim only what tests/core/hint_facts.py checks for its reason.

## Waking a queen

hint-king = A King can wake a queen.
hint-king_for_card = The last queen won't join you, but you'll get a new card.
hint-known_bed = Remember, the { queen } sleeps in bed { $bed }.
hint-new_bed = Nobody has looked in bed { $bed } yet.
hint-last_bed = Only bed { $bed } is left.
hint-rival_bed = The { queen } will sleep on, so the game can't end yet.

## A Knight or a Potion

hint-winning_steal = If your Knight brings the { queen }, you win!
hint-steal = Your Knight may bring you the { queen }.
hint-sleep = If the { queen } falls asleep, { $who } has one queen fewer.
hint-sleep_then_wake = If the { queen } falls asleep, your King may wake her for you.
hint-unguarded = { $who } didn't stop this card last time.
hint-guarded = { $who } must use up a defence or lose the { queen }.
hint-stop_leader = { $who } is close to winning, so this can't wait!

## Answering an attack

hint-defend = You have the card that saves the { queen }.
hint-no_defence = None of your cards can help this time.

## The Jester

hint-jester = The Jester gives you another go, or lets someone pick a bed.
hint-jester_risky = A Jester can give someone else a queen, so swapping is safer.

## A King that is not played

hint-king_would_lose = If your King wakes the last queen now, someone else wins.
hint-king_no_use = Your King can't help: the last queen won't join you.
hint-king_can_wait = Swap some cards first, and keep your King for later.
hint-jester_first = Jester first: with luck, you can play your King right after.
hint-steal_first = Try for the { queen } first, and keep your King for later.
hint-sleep_first = Try the Potion first, and keep your King for later.

## Discarding numbers

hint-knight_can_wait = Swap some cards, and save your Knight for a better moment.
hint-potion_can_wait = Swap some cards, and save your Potion for a better moment.
hint-many_cards = Numbers that go together bring you a new card each.
hint-keep_numbers = A new card may go together with the numbers you keep.
hint-new_card = You get a new card for your number.

## Discarding picture cards

hint-no_knights = Nobody else has a Knight now, so you can spare a Dragon.
hint-no_potions = Nobody else has a Potion now, so you can spare a Wand.
hint-no_target = There is no queen to play this card on right now.
hint-spare_pair = Two of a kind bring you two new cards.
hint-spare_card = A new card may help you more than this one.
hint-save_candle = These numbers go together, so the candle keeps burning.
hint-spend_candle = There is no sum this time, so one candle has to go out.
