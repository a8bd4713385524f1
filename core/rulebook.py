"""The house rules of a game, resolved into the one value that the engine asks."""

from collections.abc import Callable, Iterable
from functools import cache, reduce

from msgspec import Struct
from msgspec.structs import replace

from core.cards import DECK, DEFENCE, Card, in_order
from core.goal import Goal
from core.patterns import Arithmetic
from core.queens import CLASSIC_QUEENS, Queen
from core.rules import Rule


class Rulebook(Struct, frozen=True):
    """The defaults are the classic game."""

    deck: tuple[Card, ...] = DECK
    queens: tuple[Queen, ...] = CLASSIC_QUEENS
    """There is a bed for each."""
    picture_pairs: bool = True
    """Whether two picture cards that are alike may be discarded together."""
    arithmetic: tuple[Arithmetic, ...] = ("sum",)
    """What three or more numbers may make."""
    points_count: bool = True
    team: bool = False
    """Whether everyone plays as one team, by candlelight and with open hands: see `together.py`."""

    def goal(self, players: int) -> Goal:
        queens, points = (5, 50) if players <= 3 else (4, 40)
        return Goal(
            len(self.queens) if self.team else queens, points if self.points_count else None, self.team
        )


def _allowing(arithmetic: Arithmetic) -> Callable[[Rulebook], Rulebook]:
    return lambda book: replace(book, arithmetic=(*book.arithmetic, arithmetic))


def _peaceful(book: Rulebook) -> Rulebook:
    fighting = {*DEFENCE, *DEFENCE.values()}
    return replace(book, deck=tuple(card for card in book.deck if card not in fighting))


def _deluxe(book: Rulebook) -> Rulebook:
    return replace(book, deck=in_order((*book.deck, Card.KING, Card.KING)), queens=tuple(Queen))


_AMENDMENTS: dict[Rule, Callable[[Rulebook], Rulebook]] = {
    Rule.NUMBER_PAIRS_ONLY: lambda book: replace(book, picture_pairs=False),
    Rule.BOTH_SIDES: _allowing("both_sides"),
    Rule.PRODUCTS: _allowing("product"),
    Rule.RUNS: _allowing("run"),
    Rule.QUEENS_ONLY: lambda book: replace(book, points_count=False),
    Rule.PEACEFUL: _peaceful,
    Rule.DELUXE: _deluxe,
    Rule.TOGETHER: lambda book: replace(_peaceful(book), points_count=False, team=True),
}


def rulebook(rules: Iterable[Rule] = ()) -> Rulebook:
    return _amended(tuple(rules))


@cache
def _amended(rules: tuple[Rule, ...]) -> Rulebook:
    return reduce(lambda book, rule: _AMENDMENTS[rule](book), [r for r in Rule if r in rules], Rulebook())
