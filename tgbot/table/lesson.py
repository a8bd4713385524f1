"""/learn: a short game on a stacked deck, in which every move is foreseen."""

from collections import Counter
from typing import NamedTuple

import core
from core import Card, Move, Queen
from core.cards import full_deck
from tgbot.model import Choosing


class Line(NamedTuple):
    move: Move
    says: str = "watch"
    """Names the sentence that is shown before the move."""


BEDS = "moon cake cat sunflower rose ladybug dog rainbow heart starfish peacock pancake"
HANDS = "king 3 1 4 knight  king knight potion king 9"
DRAWS = "dragon 8 wand jester potion 7 king 2 6 5 10 8 3"

SCRIPT = (
    Line(core.PlayKing(), "king"),
    Line(core.Wake(3), "bed"),
    Line(core.PlayKing(), "first_queen"),
    Line(core.Wake(1)),
    Line(core.Discard((Card.ONE, Card.THREE, Card.FOUR)), "sum"),
    Line(core.PlayKnight(Queen.CAT), "new_cards"),
    Line(core.Defend(), "dragon"),
    Line(core.PlayKnight(Queen.MOON), "knight"),
    Line(core.Allow()),
    Line(core.PlayKing()),
    Line(core.Wake(4)),
    Line(core.PlayPotion(Queen.SUNFLOWER), "potion"),
    Line(core.Allow()),
    Line(core.PlayPotion(Queen.CAT)),
    Line(core.Defend(), "wand"),
    Line(core.PlayJester(), "jester"),
    Line(core.Wake(5), "count"),
    Line(core.Wake(7), "rose"),
    Line(core.Discard((Card.NINE,)), "rivals"),
    Line(core.PlayKing(), "last_king"),
    Line(core.Wake(9), "last_bed"),
)


def stacked_game() -> core.State:
    top = [Card(card) for card in f"{HANDS} {DRAWS}".split()]
    rest = Counter(full_deck(())) - Counter(top)
    return core.deal(
        2, seed=0, queens=[Queen(queen) for queen in BEDS.split()], deck=[*top, *rest.elements()]
    )


def allows(step: int, outcome: Move | Choosing) -> bool:
    """Whether this is the foreseen move, or on the way to it."""
    foreseen = SCRIPT[step].move
    match outcome, foreseen:
        case (Choosing(menu="knight"), core.PlayKnight()) | (Choosing(menu="potion"), core.PlayPotion()):
            return True
        case Choosing(menu=menu, ticked=ticked), _:
            return not menu and not ticked
        case core.Discard(cards=cards), core.Discard(cards=wanted):
            return Counter(cards) == Counter(wanted)
    return outcome == foreseen
