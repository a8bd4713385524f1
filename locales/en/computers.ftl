computer-chick = Pip
computer-robot = Bolt
computer-wizard = Stargazer
computer-unicorn = Sparkle

level-gentle = Gentle
    .note = gentle computer
level-normal = Normal
    .note = computer
level-strong = Strong
    .note = strong computer

## Remarks: glad of its own queen, praise for yours, sorry to attack, and outplayed

remark-chick-glad =
    { $variant ->
        [1] Peep! Good morning, queen!
       *[2] Oh, she's so pretty!
    }
remark-chick-praise =
    { $variant ->
        [1] Hooray for you!
       *[2] You're so good at this!
    }
remark-chick-sorry =
    { $variant ->
        [1] Oops! Still friends?
       *[2] You'll get another, I know it!
    }
remark-chick-outplayed =
    { $variant ->
        [1] Peep! That was clever!
       *[2] Wow, well done!
    }
remark-robot-glad =
    { $variant ->
        [1] Beep! Rise and shine!
       *[2] My alarm clock works!
    }
remark-robot-praise =
    { $variant ->
        [1] A fine choice of bed!
       *[2] Beep-beep, bravo!
    }
remark-robot-sorry =
    { $variant ->
        [1] No hard feelings!
       *[2] Your turn to surprise me!
    }
remark-robot-outplayed =
    { $variant ->
        [1] My gears didn't see that coming!
       *[2] Good move! Beep!
    }
remark-wizard-glad =
    { $variant ->
        [1] Just as the stars foretold.
       *[2] Good morning, Your Majesty.
    }
remark-wizard-praise =
    { $variant ->
        [1] The stars smile on you.
       *[2] A worthy rival!
    }
remark-wizard-sorry =
    { $variant ->
        [1] The game is not over yet, friend.
       *[2] Luck turns like the moon.
    }
remark-wizard-outplayed =
    { $variant ->
        [1] Even I didn't foresee that!
       *[2] I tip my hat to you.
    }
remark-unicorn-glad =
    { $variant ->
        [1] Sparkles! She's awake!
       *[2] What a lovely morning!
    }
remark-unicorn-praise =
    { $variant ->
        [1] That's pure magic!
       *[2] Rainbows for you!
    }
remark-unicorn-sorry =
    { $variant ->
        [1] Sorry! Race you to the next one?
       *[2] I'll still be your friend!
    }
remark-unicorn-outplayed =
    { $variant ->
        [1] Neigh! You got me!
       *[2] What a clever trick!
    }
