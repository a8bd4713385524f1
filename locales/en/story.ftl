## One sentence for each thing that happens. It stands above its picture.

told-woke = { $who } wakes the { queen }!
told-rose-woke = { $who } wakes the { queen } too!
told-quarrel = Cats and dogs squabble, so the { queen } sleeps on.
told-dragon = { $who } calls a Dragon, and the Knight runs away!
told-wand = { $who } waves a Wand, and the { queen } stays awake!
told-stolen = { $who } calls a Knight, and he rides off with the { queen }.
told-slept = { $who } brews a Potion, and the { queen } falls asleep in bed { $bed }.
told-jester_card = The Jester finds a { $card }, and { $who } goes again!
told-jester_count = The Jester counts to { $card } and ends on { $other }!
told-discard = { $who } swaps { $cards }.
told-pair = { $who } swaps a pair: { $cards }.
told-own-sum = { $who } finds a sum: { $cards } 🎉
told-left = { $who } leaves, and the computer minds the seat.
told-minded = { $who } is away, so the computer minds the seat.
told-returned = { $who } is back!
told-taken = { $who } takes the free seat.

## The same at more length, for the story that is told without pictures

story-king = { $who } calls the { king } 👑
story-king-woke = { $who } and the { king } wake the { queen }!
story-quarrel = { $who } finds the { queen } in bed { $bed }. Cats and dogs squabble, so she sleeps on.
story-knight = { $who } calls a Knight 🐴 to fetch the { queen }.
story-potion = { $who } brews a Potion 😴 for the { queen }.
story-dragon = { $other } sends a Knight for the { queen }. { $who } calls a Dragon 🔥, and the Knight runs away!
story-wand = { $other } brews a Potion. { $who } waves a Wand ✨, and the { queen } stays awake!
story-stolen = { told-stolen } { $other } has one queen fewer.
story-slept = { $who } brews a Potion. The { queen } falls asleep in bed { $bed }. { $other } has one queen fewer.
story-jester-count =
    { $who } calls a Jester 🤡. It's { $card }!
    Count: { $count }
story-remark = 💬 { $who }: “{ $remark }”
