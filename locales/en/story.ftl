## One sentence for each thing that happens. A sentence about an attack names both players.

told-king = { $who } calls the { king }!
told-woke = { $who } wakes the { queen }!
told-king-woke = { $who } and the { king } wake the { queen }!
told-rose-woke = { $who } wakes the { queen } too!
told-quarrel = { $who } finds the { queen } in bed { $bed }, but cats and dogs squabble, so she sleeps on.
told-sent-knight = { $who } sends a Knight, and { $other } may lose the { queen }.
told-sent-potion = { $who } brews a Potion, and { $other } may lose the { queen }.
told-stopped-knight = { $other } sends a Knight, but { $who } calls a Dragon and keeps the { queen }!
told-stopped-potion = { $other } brews a Potion, but { $who } waves a Wand and keeps the { queen }!
told-stolen = { $who } sends a Knight, and { $other } hands over the { queen }.
told-slept = { $who } brews a Potion, and { $other } tucks the { queen } into bed { $bed }.
told-jester_card =
    The Jester finds { $found ->
        [jester] another Jester
        [king] the { king }
        [knight] a Knight
        [dragon] a Dragon
        [potion] a Potion
       *[wand] a Wand
    }! { $who } goes again.
told-jester_count = { $who } calls a Jester. He counts to { $card } and ends on { $other }!
told-swap = { $who } swaps the { $cards }.
told-sum = { $who } swaps { $cards }.
told-pair = { $who } swaps a pair: { $cards }.
told-found-sum = { $who } works it out: { $cards } 🎉
told-found-both_sides = { $who } finds two equal sums: { $cards } 🎉
told-found-product = { $who } multiplies: { $cards } 🎉
told-found-run = { $who } finds a run: { $cards } 🎉
told-candle-out = { $told } A candle goes out.
told-candle-saved = { $told } The candle burns on!
told-left = { $who } leaves, and the computer minds the seat.
told-minded = { $who } is away, so the computer minds the seat.
told-returned = { $who } is back!
told-taken = { $who } takes the free seat.

story-remark = 💬 { $who }: “{ $remark }”

## What each queen says as she wakes

queen-says =
    { $queen_sign } “{ $queen ->
        [rose] Let's wake a friend!
        [cake] Is it somebody's birthday?
        [rainbow] I dreamed in seven colours!
        [starfish] Who's coming for a swim?
        [moon] Morning already?
        [sunflower] Hello, sunshine!
        [ladybug] Are all my spots still here?
        [peacock] How do my feathers look?
        [cat] Purr… five more minutes!
        [dog] Woof! Time for a walk!
        [pancake] Race you to the pancakes!
        [heart] Hugs for everyone!
        [book] Now, where was I?
        [butterfly] Time to spread my wings!
        [strawberry] Berries for breakfast!
       *[ice_cream] Quick, before it melts!
    }”
