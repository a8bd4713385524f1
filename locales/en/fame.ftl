## /stats

fame-title = 🏆 Hall of fame
fame-empty = Finish a game, and your queens will be here!
fame-album = Album: { $who }{ $count ->
        [0] {""}
       *[other] {" "}· { $count } of { $total }
    }
fame-tap-a-queen = Tap a queen to visit her!
fame-still-asleep = Shh, she is still asleep. Wake her in a game!
fame-big-deck = Four more queens are asleep in the big deck. Shall we invite them?
button-big-deck = 📚🦋🍓🍧 Invite them
fame-kings = 👑 Kings: { $count } of { $total }
fame-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
fame-wins =
    { $count ->
        [one] 🏆 1 win
       *[other] 🏆 { $count } wins
    }
fame-team-wins = 🎉 { $count } together
fame-sums =
    { $count ->
        [one] 1 sum
       *[other] { $count } sums
    }

## A queen's own page

fame-to-silver =
    🥈 { $count ->
        [one] Wake her in one more game
       *[other] Wake her in { $count } more games
    } for a silver frame.
fame-to-gold =
    🥇 { $count ->
        [one] Wake her in one more game
       *[other] Wake her in { $count } more games
    } for a gold frame.
fame-is-gold = 🥇 Her frame is gold. You are best friends!
fame-story =
    { $queen ->
        [rose]
            She waters her roses at dawn, row by row,
            And sings them a song so they'll hurry and grow.
        [cake]
            She baked a tall cake, it was nine storeys high,
            And gave the top floor to the birds flying by.
        [rainbow]
            She waits with her paints for the end of the rain,
            Then paints a big bridge over meadow and lane.
        [starfish]
            She sleeps in a shell where the sea flower grows,
            And wakes when the little fish tickle her toes.
        [moon]
            When children and kittens are snug in their beds,
            She lights all the stars that hang over their heads.
        [sunflower]
            She follows the sun with her face all day long,
            Then sends it to bed with a sunflower song.
        [ladybug]
            She counted the spots on her dress: there were eight.
            Then one of them giggled and flew to the gate!
        [peacock]
            She opens her fan, which is golden and blue,
            And keeps off the rain from her friends and from you.
        [cat]
            She ought to be dressed and away to the ball,
            But she's chasing her wool up and down in the hall.
        [dog]
            She buried her treasure, the finest of all:
            A bone for each puppy, a stick and a ball.
        [pancake]
            She tossed up a pancake a little too high,
            And now it shines down like a sun from the sky.
        [heart]
            Her pockets are stuffed with the warmest of hugs,
            For children and grandmas and even for bugs.
        [book]
            She read about hedgehogs, a mouse and a rook,
            And fell fast asleep with her nose in the book.
        [butterfly]
            She rolled herself up in a blanket one night,
            And woke with two wings, to her utter delight.
        [strawberry]
            She picked lots of berries, all warm from the sun,
            And shared them so well that she came home with one.
       *[ice_cream]
            Her palace is ice cream, the walls and the door.
            Her guests ate the staircase and asked her for more!
    }
