# Names. A sentence writes { queen } or { king }, and the caller says which one in $queen or $king.

card-king = King
card-knight = Knight
card-dragon = Dragon
card-potion = Potion
card-wand = Wand
card-jester = Jester

queen =
    { $queen ->
        [rose] Rose Queen
        [cake] Cake Queen
        [rainbow] Rainbow Queen
        [starfish] Starfish Queen
        [moon] Moon Queen
        [sunflower] Sunflower Queen
        [ladybug] Ladybug Queen
        [peacock] Peacock Queen
        [cat] Cat Queen
        [dog] Dog Queen
        [pancake] Pancake Queen
        [heart] Heart Queen
        [book] Book Queen
        [butterfly] Butterfly Queen
        [strawberry] Strawberry Queen
       *[ice_cream] Ice Cream Queen
    }{ "\u00A0" }{ $queen_sign }

king =
    { $king ->
        [bubble_gum] Bubble Gum King
        [chess] Chess King
        [cookie] Cookie King
        [fire] Fire King
        [hat] Hat King
        [puzzle] Puzzle King
        [tie_dye] Tie-Dye King
        [turtle] Turtle King
        [pasta] Pasta King
        [tool] Tool King
       *[any] King
    }

mascot =
    { $mascot ->
        [fox] Fox
        [bear] Bear
        [bunny] Bunny
        [frog] Frog
       *[owl] Owl
    }
