"""Sample scenes, from empty to crowded, for the tests, the benchmark and the contact sheet."""

from itertools import cycle
from random import Random
from typing import get_args

from msgspec.structs import replace

from core import Card, Queen, Rule
from tgbot.screens.pictures.scenes import Scene
from tgbot.screens.pictures.scenes.album import Medal
from tgbot.screens.pictures.scenes.play import (
    BedsScene,
    Board,
    CurtainScene,
    Face,
    HandScene,
    LobbyScene,
    Moment,
    Place,
    RulePage,
    RulesScene,
    TableScene,
    TargetsScene,
)
from tgbot.table.characters import COMPUTERS, MASCOTS

KINGS = ("bubble_gum", "chess", "cookie", "fire", "hat", "puzzle", "tie_dye", "turtle", "pasta", "tool")
CHARACTERS = MASCOTS + COMPUTERS
QUEENS = tuple(queen.value for queen in Queen)
RULES = tuple(rule.value for rule in Rule if rule is not Rule.TOGETHER)
MEDALS = get_args(Medal)
_SEATED = ("fox", "bear", "bunny", "robot", "frog")
_LIGHTS = {"+": "lit", "-": "dim"}


def faces(text):
    """'-3 4* +king:fire' is a dim 3, a ticked 4 and the Fire King, lit."""
    return tuple(
        Face(*word.strip("+-*").split(":"), ticked=word.endswith("*"), light=_LIGHTS.get(word[0], ""))
        for word in text.split()
    )


def board(holdings, *, points=True, open_hands=False):
    """A seat for each number of queens in `holdings`. The computer minds the fifth."""
    awake = cycle(QUEENS[5:] + QUEENS[:5])
    hands = cycle(("king:hat 10 dragon 3 wand", "potion 7 7 jester knight"))
    places = tuple(
        Place(
            character,
            tuple(next(awake) for _ in range(count)),
            minded=character == _SEATED[4],
            open_hand=faces(next(hands)) if open_hands else (),
        )
        for character, count in zip(_SEATED, holdings, strict=False)
    )
    goal = 5 if len(places) < 4 else 4
    return Board(places, goal, goal * 10 if points else None)


def beds(count, awake):
    return tuple(bed * 5 % count >= awake for bed in range(count))


def targets(holdings, card="knight", *, points=True):
    return TargetsScene("owl", card, board(holdings).places, points)


MOMENTS = {
    "king": Moment("king", "fox", king="turtle"),
    "woke": Moment("woke", "bear", queen="sunflower", points=True),
    "quarrel": Moment("quarrel", "bear", queen="dog", bed=10),
    "attack": Moment("attack", "bear", "fox", queen="ladybug", card="knight"),
    "defended": Moment("defended", "fox", "bear", queen="ladybug", card="knight"),
    "stolen": Moment("stolen", "bear", "fox", queen="heart"),
    "slept": Moment("slept", "bear", "fox", queen="moon", bed=12),
    "jester": Moment("jester", "fox", "bear", card="8", circle=("fox", "bear", "bunny")),
}
BOARDS = {
    "2-seats": board((3, 2)),
    "3-seats": board((1, 0, 4), points=False),
    "4-seats": board((2, 1, 3, 0)),
    "5-seats": board((2, 1, 3, 0, 2)),
    "3-full": board((5, 5, 5)),
    "5-full": board((4, 4, 4, 4, 4)),
    "2-open": board((2, 4), open_hands=True),
    "5-open": board((3, 1, 4, 0, 2), open_hands=True),
}
HANDS = (
    faces("+king:fire -3 -dragon -10 +potion"),
    faces("2* jester 5* 7* knight"),
    faces("wand 6 king:chess 1"),
)

SCENES: dict[str, Scene] = {
    **{
        f"hand-{name}": HandScene(shown, holder, cards)
        for (name, shown), holder, cards in zip(BOARDS.items(), cycle(_SEATED[:2]), cycle(HANDS))
    },
    **{
        f"news-{name}": HandScene(shown, "fox", cards, moment)
        for (name, shown), moment, cards in zip(BOARDS.items(), MOMENTS.values(), cycle(HANDS))
    },
    **{f"table-{name}": TableScene(shown) for name, shown in BOARDS.items()},
    **{
        f"table-{name}-news": TableScene(shown, moment)
        for (name, shown), moment in zip(BOARDS.items(), MOMENTS.values(), strict=True)
    },
    "choice-12-beds": BedsScene("fox", beds(12, 3), MOMENTS["king"]),
    "choice-16-beds": BedsScene("bear", beds(16, 0), MOMENTS["jester"]),
    "choice-beds-alone": BedsScene("frog", beds(16, 9)),
    "choice-1-owner": targets((2,)),
    "choice-2-owners": targets((5, 1), "potion"),
    "choice-3-owners": targets((1, 3, 2), "potion", points=False),
    "choice-4-owners": targets((4, 1, 3, 2)),
    **{f"moment-{name}": moment for name, moment in MOMENTS.items()},
    "around-cover": LobbyScene(),
    "around-lobby": LobbyScene(board((0, 0, 0, 0)).places),
    "around-curtain": CurtainScene("bunny"),
    **{f"rules-{page}": RulesScene(page) for page in get_args(RulePage)},
}


def random_screen(chance: Random) -> Scene:
    """A hand, a table, or a choice of beds or of queens, from any game."""

    def cards(count, lights=("",)):
        kinds = chance.choices(list(Card), k=count)
        return tuple(
            Face(card.value, chance.choice(KINGS) if card == "king" else "", light=chance.choice(lights))
            for card in kinds
        )

    queens = list(QUEENS[: chance.choice((12, 12, 16))])
    places_in_bed = range(len(queens))
    chance.shuffle(queens)
    open_hands, points = chance.random() < 0.15, chance.random() < 0.7
    characters = chance.sample(CHARACTERS, chance.randint(2, 5))
    goal = 5 if len(characters) < 4 else 4
    places = tuple(
        Place(
            character,
            tuple(queens.pop() for _ in range(min(chance.randrange(goal), len(queens) - 1))),
            minded=character in MASCOTS and chance.random() < 0.1,
            open_hand=cards(5) if open_hands else (),
        )
        for character in characters
    )
    shown = Board(places, goal, goal * 10 if points else None)
    holder = chance.choice(characters)
    moment = chance.choice(list(MOMENTS.values()))
    moment = replace(
        moment,
        who=characters[0],
        other=moment.other and characters[1],
        queen=moment.queen if moment.kind == "quarrel" else moment.queen and queens[0],
        circle=moment.circle and tuple(characters),
        points=points,
    )
    news = chance.choice((moment, None))
    sleeping = chance.sample(places_in_bed, len(queens))
    hand = HandScene(
        shown, holder, cards(chance.choice((4, 5, 5)), chance.choice((("",), ("lit", "dim")))), news
    )
    screens = [hand, hand, hand, TableScene(shown, news)]
    screens.append(BedsScene(holder, tuple(bed in sleeping for bed in places_in_bed), moment))
    if owners := tuple(place for place in places if place.queens and place.character != holder):
        screens.append(TargetsScene(holder, chance.choice(("knight", "potion")), owners, points))
    return chance.choice(screens)
