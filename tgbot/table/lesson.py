"""/learn: a short game on a stacked deck, in which every move is foreseen."""

from collections import Counter
from typing import NamedTuple

import core
from core import Card, Level, Move, Queen, View
from core.rulebook import rulebook
from tgbot.table import lobby, play, sums
from tgbot.table.clock import Clock
from tgbot.table.model import Adding, Choosing, Person, Phone, Table


class Line(NamedTuple):
    move: Move
    says: str = "watch"
    """The key of the sentence that is shown before the move."""


BEDS = "moon cake cat sunflower rose ladybug dog rainbow heart starfish peacock pancake"
HANDS = "king 3 1 4 knight  king knight potion king 9"
DRAWS = "dragon 8 wand jester potion 7 5 6 2 5 10 8 3 9 1 7 10 2 king 4"

_PICTURE_CARDS = (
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
)
_PLAIN_TURNS = (
    Line(core.Discard((Card.FIVE, Card.FIVE)), "pair"),
    Line(core.Discard((Card.EIGHT,))),
    Line(core.Discard((Card.SIX,)), "single"),
    Line(core.Discard((Card.SEVEN,))),
)
_LAST_BED = Line(core.Wake(9), "last_bed")

SCRIPT = (*_PICTURE_CARDS, *_PLAIN_TURNS, Line(core.PlayKing(), "hint"), _LAST_BED)
SHORT_SCRIPT = (*_PICTURE_CARDS, Line(core.PlayKing(), "last_king"), _LAST_BED)


def begin(table: Table, parent: Person, child_id: int, clock: Clock) -> None:
    child = parent.child(child_id)
    seat = lobby.seat_child(table, parent, child) if child else lobby.join(table, parent)
    seat.secret_cards, seat.adding = False, Adding.TOTAL if child else Adding.WATCH
    lobby.seat_computer(table, Level.GENTLE)
    table.phones = [Phone(parent.user, clock.now)]
    play.begin(table, _stacked_game(), clock)
    table.choosing = Choosing(menu="goal")


def line(table: Table) -> Line:
    return (SHORT_SCRIPT if table.short_lesson else SCRIPT)[table.step]


def allows(line: Line, view: View, choosing: Choosing, outcome: Move | Choosing) -> bool:
    """Whether this is the foreseen move, or on the way to it."""
    if wants_hint(line, choosing):
        return False
    match outcome, line.move:
        case (Choosing(menu="knight"), core.PlayKnight()) | (Choosing(menu="potion"), core.PlayPotion()):
            return True
        case Choosing(asked=(_, *_) as places), _:
            return core.Discard(sums.cards_at(view, places)) == line.move
        case Choosing() as then, _:
            return not then.menu and not then.is_counting
    return outcome == line.move


def wants_hint(line: Line, choosing: Choosing) -> bool:
    return line.says == "hint" and not choosing.hinted


def _stacked_game() -> core.State:
    top = [Card(card) for card in f"{HANDS} {DRAWS}".split()]
    rest = Counter(rulebook().deck) - Counter(top)
    return core.deal(
        2, seed=0, queens=[Queen(queen) for queen in BEDS.split()], deck=[*top, *rest.elements()]
    )
