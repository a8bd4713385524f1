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
    Candles,
    Cheer,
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
from tgbot.screens.pictures.scenes.sums import Amount, HousesScene, SumScene
from tgbot.table.characters import COMPUTERS, MASCOTS

KINGS = ("bubble_gum", "chess", "cookie", "fire", "hat", "puzzle", "tie_dye", "turtle", "pasta", "tool")
CHARACTERS = MASCOTS + COMPUTERS
QUEENS = tuple(queen.value for queen in Queen)
RULES = tuple(rule.value for rule in Rule)
MEDALS = get_args(Medal)
_SEATED = ("fox", "bear", "bunny", "robot", "frog")


def faces(text):
    """'3! 4* +king:fire' is a new 3, a ticked 4 and the Fire King, lit."""
    return tuple(
        Face(
            *word.strip("+!*").split(":"),
            ticked="*" in word,
            lit="+" in word,
            new="!" in word,
        )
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
    return Board(places, goal, goal * 10 if points else None, sum(holdings) % len(places))


def team(holdings, left, total, beds=12):
    return replace(board(holdings, points=False, open_hands=True), candles=Candles(left, total), beds=beds)


def beds(count, awake):
    return tuple(bed * 5 % count >= awake for bed in range(count))


def targets(holdings, card="knight", *, points=True):
    return TargetsScene("owl", card, board(holdings).places, points)


MOMENTS = {
    "king": Moment("king", "fox", king="turtle"),
    "woke": Moment("woke", "bear", queen="sunflower", king="hat", points=True),
    "quarrel": Moment("quarrel", "bear", queen="dog", bed=10),
    "attack": Moment("attack", "bear", "fox", queen="ladybug", card="knight"),
    "defended": Moment("defended", "fox", "bear", queen="ladybug", card="knight"),
    "stolen": Moment("stolen", "bear", "fox", queen="heart"),
    "slept": Moment("slept", "bear", "fox", queen="moon", bed=12),
    "jester": Moment("jester", "fox", "bear", card="8", circle=("fox", "bear", "bunny")),
    "swap": Moment("swap", "bear", cards=("7",), pattern="single"),
    "pair": Moment("swap", "fox", cards=("4", "4"), pattern="pair"),
    "sum": Moment("sum", "fox", cards=("2", "4", "6"), pattern="sum"),
    "potion": Moment("attack", "bear", "fox", queen="cake", card="potion", points=True),
    "wand": Moment("defended", "fox", "bear", queen="cake", card="potion"),
    "again": Moment("jester", "bear", card="dragon"),
}
LOSSES = {
    "kept": replace(MOMENTS["stolen"], keeper="bear"),
    "asleep": MOMENTS["slept"],
    "woken-since": replace(MOMENTS["slept"], keeper="bunny"),
    "asleep-since": replace(MOMENTS["stolen"], bed=3),
}
CHEERS = (Cheer("bear", "clap"), Cheer("bunny", "heart"), Cheer("owl", "wow"), Cheer("frog", "laugh"))
TEAMS = {
    "2-seats": (team((3, 2), 4, 6), replace(MOMENTS["swap"], candle="out")),
    "3-seats": (team((1, 0, 0), 3, 3), replace(MOMENTS["sum"], candle="saved")),
    "4-seats": (team((5, 1, 3, 2), 1, 9), replace(MOMENTS["pair"], candle="out")),
    "5-seats": (team((3, 1, 4, 0, 2), 9, 14, beds=16), MOMENTS["woke"]),
}
BOARDS = {
    "2-seats": board((3, 2)),
    "3-seats": board((2, 0, 4), points=False),
    "4-seats": board((2, 1, 3, 0)),
    "5-seats": board((2, 1, 3, 0, 2)),
    "2-open": board((2, 4), open_hands=True),
    "3-open": board((4, 4, 1), open_hands=True),
    "4-open": board((3, 0, 3, 2), open_hands=True),
    "5-open": board((3, 1, 4, 0, 2), open_hands=True),
}
HANDS = (
    faces("+king:fire 3! dragon 10 +potion!"),
    faces("2* jester 5* 7* knight"),
    faces("wand 6 king:chess 1"),
)

SCENES: dict[str, Scene] = {
    **{
        f"hand-{name}": HandScene(shown, "fox", cards, moment)
        for (name, shown), moment, cards in zip(BOARDS.items(), MOMENTS.values(), cycle(HANDS))
    },
    "news-none": HandScene(board((0, 0), points=False), "fox", HANDS[0]),
    "news-waiting": HandScene(board((2, 1)), "fox", faces("3 king:pasta 9! knight 8"), MOMENTS["swap"], True),
    "news-cheered": HandScene(board((1, 1, 1)), "fox", HANDS[0], MOMENTS["pair"], cheers=CHEERS[:1]),
    "news-all-cheer": HandScene(BOARDS["5-seats"], "fox", HANDS[2], MOMENTS["again"], True, CHEERS),
    **{
        f"news-lost-{name}": HandScene(
            BOARDS["3-seats"], "fox", HANDS[0], replace(MOMENTS[last], earlier=loss)
        )
        for (name, loss), last in zip(LOSSES.items(), ("swap", "woke", "jester", "wand"), strict=True)
    },
    **{
        f"together-{name}": HandScene(shown, "fox", cards, moment)
        for (name, (shown, moment)), cards in zip(TEAMS.items(), cycle(HANDS))
    },
    **{f"together-table-{name}": TableScene(shown, moment) for name, (shown, moment) in TEAMS.items()},
    **{
        f"table-{name}": TableScene(shown, moment)
        for (name, shown), moment in zip(BOARDS.items(), reversed(MOMENTS.values()), strict=False)
    },
    "choice-12-beds": BedsScene("fox", beds(12, 3), MOMENTS["king"]),
    "choice-16-beds": BedsScene("bear", beds(16, 0), MOMENTS["jester"], CHEERS[:2]),
    "choice-beds-alone": BedsScene("frog", beds(16, 9)),
    "choice-1-owner": targets((2,)),
    "choice-2-owners": targets((5, 1), "potion"),
    "choice-3-owners": targets((1, 3, 2), "potion", points=False),
    "choice-4-owners": targets((4, 1, 3, 2)),
    **{f"moment-{name}": moment for name, moment in MOMENTS.items()},
    "moment-cheered": replace(MOMENTS["woke"], king="", cheers=CHEERS[:2]),
    "moment-candle-out": TEAMS["4-seats"][1],
    **{
        f"room-{queen}": Moment("woke", who, queen=queen, king=king, points=bool(king))
        for queen, who, king in zip(QUEENS, cycle(CHARACTERS), cycle(("", "", "fire")))
    },
    "sum-how-many": SumScene("fox", (4, 2, None), (Amount((4, 2)),), ()),
    "sum-missing": SumScene("bear", (4, None, 6), (Amount((4,), wanted=6),), faces("+2 king:hat 4 +3 6")),
    "sum-four-addends": Moment("sum", "owl", cards=("1", "2", "3", "4", "10"), pattern="sum", candle="saved"),
    "sum-houses": HousesScene("bunny", tuple((2, 1, 0, 1, 0)[: house // 2] for house in range(2, 11))),
    "around-cover": LobbyScene(),
    "around-lobby": LobbyScene(board((0, 0, 0, 0)).places),
    "around-curtain": CurtainScene("bunny"),
    **{f"rules-{page}": RulesScene(page) for page in get_args(RulePage)},
}


def random_screen(chance: Random) -> Scene:
    """A hand, a table, or a choice of beds or of queens, from any game."""

    def cards(count, lights=(False,)):
        kinds = chance.choices(list(Card), k=count)
        return tuple(
            Face(card.value, chance.choice(KINGS) if card == "king" else "", lit=chance.choice(lights))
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
        shown, holder, cards(chance.choice((4, 5, 5)), chance.choice(((False,), (True, False)))), news
    )
    screens = [hand, hand, hand, TableScene(shown, news)]
    screens.append(BedsScene(holder, tuple(bed in sleeping for bed in places_in_bed), moment))
    if owners := tuple(place for place in places if place.queens and place.character != holder):
        screens.append(TargetsScene(holder, chance.choice(("knight", "potion")), owners, points))
    return chance.choice(screens)
