"""Sample scenes, from the emptiest to the most crowded, for the tests and the contact sheet."""

from random import Random
from typing import get_args, get_type_hints

from msgspec.structs import replace

from core import Card, Level, Queen, Rule
from tgbot.pictures.scenes import (
    AlbumScene,
    Board,
    CurtainScene,
    Face,
    HandScene,
    LobbyScene,
    Mascot,
    Moment,
    Place,
    ResultScene,
    RulesScene,
    Scene,
    SoloScene,
    TableScene,
)

KINGS = ("bubble_gum", "chess", "cookie", "fire", "hat", "puzzle", "tie_dye", "turtle", "pasta", "tool")
MASCOTS = get_args(Mascot)
QUEENS = tuple(queen.value for queen in Queen)
RULES = tuple(rule.value for rule in Rule)


def faces(text):
    """'3 4* king:fire' is a 3, a ticked 4 and the Fire King."""
    return tuple(Face(*word.rstrip("*").split(":"), ticked=word.endswith("*")) for word in text.split())


def board(holdings, *, beds=12, rules=(), open_hands=False):
    """A seat for each number of queens in `holdings`. Computers take the seats from the third on."""
    awake = iter(QUEENS[5:] + QUEENS[:5])
    hands = ("king:hat 10 dragon 3 wand", "potion 7 7 jester knight")
    places = tuple(
        Place(
            MASCOTS[seat],
            tuple(next(awake) for _ in range(count)),
            level=("", "", *Level)[seat],
            open_hand=faces(hands[seat % 2]) if open_hands else (),
        )
        for seat, count in enumerate(holdings)
    )
    goal = 5 if len(places) < 4 else 4
    asleep = tuple(bed * 5 % beds >= sum(holdings) for bed in range(beds))
    return Board(asleep, places, "fox", goal, None if "queens_only" in rules else goal * 10, rules)


MOMENTS = {
    "dealt": Moment("dealt"),
    "king": Moment("king", "fox", cards=faces("king:turtle")),
    "woke": Moment("woke", "bear", queen="sunflower", bed=6),
    "rose": Moment("woke", "fox", queen="peacock", bonus="rose", bed=1),
    "quarrel": Moment("quarrel", "bear", queen="dog", bed=10),
    "attack": Moment("attack", "bear", "fox", queen="ladybug", cards=faces("knight")),
    "defended": Moment("defended", "fox", "bear", queen="ladybug", cards=faces("knight dragon")),
    "stolen": Moment("stolen", "bear", "fox", queen="heart"),
    "slept": Moment("slept", "fox", "bear", queen="moon", bed=12),
    "jester-number": Moment("jester", "fox", "bear", cards=faces("8")),
    "jester-picture": Moment("jester", "fox", cards=faces("wand")),
    "single": Moment("discarded", "bear", cards=faces("9")),
    "run": Moment("discarded", "bear", cards=faces("6 7 8 9 10")),
    "sum": Moment("equation", "fox", cards=faces("3 1 4"), left=2),
    "long-sum": Moment("equation", "fox", cards=faces("1 2 3 4 10"), left=4),
    "product": Moment("equation", "fox", cards=faces("2 5 10"), left=2, sign="×"),
}
BOARDS = {
    "2-seats": board((5, 2)),
    "3-seats": board((1, 0, 4), rules=("runs", "queens_only")),
    "5-seats": board((2, 1, 3, 0, 2)),
    "2-open": board((2, 5), beds=16, rules=("deluxe",), open_hands=True),
    "5-open": board((3, 1, 5, 0, 2), beds=16, rules=("deluxe", "products"), open_hands=True),
    "all-rules": board((3, 2, 1, 3), beds=16, rules=RULES),
}
HANDS = (faces("king:fire 3 dragon 10 potion"), faces("2* jester 5* 7* knight"), faces("wand 6 king:chess"))
_PLACES = BOARDS["5-seats"].places

SCENES: dict[str, Scene] = {
    **{f"moment-{name}": TableScene(board((3, 2)), moment) for name, moment in MOMENTS.items()},
    **{f"table-{name}": TableScene(shown, MOMENTS["woke"]) for name, shown in BOARDS.items()},
    **{
        f"hand-{name}": HandScene(shown, MASCOTS[index % 2], HANDS[index % 3])
        for index, (name, shown) in enumerate(BOARDS.items())
    },
    **{
        f"solo-{name}": SoloScene(shown, moment, MASCOTS[index % 2], HANDS[index % 3])
        for index, ((name, shown), moment) in enumerate(
            zip(BOARDS.items(), list(MOMENTS.values())[3:], strict=False)
        )
    },
    "around-cover": LobbyScene(),
    "around-lobby": LobbyScene(_PLACES[:3]),
    "around-curtain": CurtainScene(MOMENTS["woke"], "bunny"),
    "around-result": ResultScene(BOARDS["2-seats"].places[:1], BOARDS["2-seats"].places[1:]),
    "around-result-of-5": ResultScene(_PLACES[2:3], _PLACES[:2] + _PLACES[3:]),
    "around-shared-win": ResultScene(_PLACES[:3], _PLACES[3:]),
    "around-album": AlbumScene("frog", QUEENS[:12], QUEENS[1:12:2]),
    "around-full-album": AlbumScene("owl", QUEENS, QUEENS),
    **{f"rules-{page}": RulesScene(page) for page in get_args(get_type_hints(RulesScene)["page"])},
}


def random_screen(chance: Random) -> Scene:
    """A table, hand or solo screen of any game."""

    def cards(count):
        return tuple(Face(card, chance.choice(KINGS)) for card in chance.choices(list(Card), k=count))

    rules = tuple(rule for rule in RULES if chance.random() < 0.1)
    queens = list(QUEENS if "deluxe" in rules else QUEENS[:12])
    beds = range(len(queens))
    chance.shuffle(queens)
    open_hands = chance.random() < 0.15
    mascots = chance.sample(MASCOTS, chance.randint(2, 5))
    goal = 5 if len(mascots) < 4 else 4
    places = tuple(
        Place(
            mascot,
            tuple(queens.pop() for _ in range(min(chance.randint(0, goal), len(queens) - 1))),
            chance.choice(("", "", *Level)),
            cards(5) if open_hands else (),
        )
        for mascot in mascots
    )
    sleeping = chance.sample(beds, len(queens))
    points = None if "queens_only" in rules else goal * 10
    shown = Board(tuple(bed in sleeping for bed in beds), places, chance.choice(mascots), goal, points, rules)
    moment = replace(chance.choice(list(MOMENTS.values())), who=mascots[0])
    if moment.kind != "quarrel":
        moment = replace(moment, queen=queens[0])
    if moment.kind in ("jester", "discarded"):
        moment = replace(moment, cards=cards(len(moment.cards)))
    holder, hand = chance.choice(mascots), cards(chance.randint(3, 5))
    return chance.choice(
        (TableScene(shown, moment), HandScene(shown, holder, hand), SoloScene(shown, moment, holder, hand))
    )
