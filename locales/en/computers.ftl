computer-gentle = Pip
computer-normal = Bolt
computer-strong = Stargazer

level-gentle = Gentle
    .note = gentle computer
level-normal = Normal
    .note = computer
level-strong = Strong
    .note = strong computer

## Remarks: glad of its own queen, praise for yours, sorry to attack, and outplayed

remark-gentle-glad =
    { $variant ->
        [1] Peep! Good morning, queen!
       *[2] Oh, she's so pretty!
    }
remark-gentle-praise =
    { $variant ->
        [1] Hooray for you!
       *[2] You're so good at this!
    }
remark-gentle-sorry =
    { $variant ->
        [1] Oops! Still friends?
       *[2] You'll get another, I know it!
    }
remark-gentle-outplayed =
    { $variant ->
        [1] Peep! That was clever!
       *[2] Wow, well done!
    }
remark-normal-glad =
    { $variant ->
        [1] Beep! Rise and shine!
       *[2] My alarm clock works!
    }
remark-normal-praise =
    { $variant ->
        [1] A fine choice of bed!
       *[2] Beep-beep, bravo!
    }
remark-normal-sorry =
    { $variant ->
        [1] No hard feelings!
       *[2] Your turn to surprise me!
    }
remark-normal-outplayed =
    { $variant ->
        [1] My gears didn't see that coming!
       *[2] Good move! Beep!
    }
remark-strong-glad =
    { $variant ->
        [1] Just as the stars foretold.
       *[2] Good morning, Your Majesty.
    }
remark-strong-praise =
    { $variant ->
        [1] The stars smile on you.
       *[2] A worthy rival!
    }
remark-strong-sorry =
    { $variant ->
        [1] The game is not over yet, friend.
       *[2] Luck turns like the moon.
    }
remark-strong-outplayed =
    { $variant ->
        [1] Even I didn't foresee that!
       *[2] I tip my hat to you.
    }
