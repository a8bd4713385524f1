"""The cards of the draw deck."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from operator import attrgetter


class Card(StrEnum):
    """A kind of card. The kings all play alike, so they are one kind."""

    KING = "king"
    JESTER = "jester"
    KNIGHT = "knight"
    POTION = "potion"
    WAND = "wand"
    DRAGON = "dragon"
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"

    @cached_property
    def number(self) -> int:
        """The number on the card; 0 for a picture card."""
        return int(self) if self.isdigit() else 0

    @cached_property
    def rank(self) -> int:
        """The card's place in the list above. As strings, "10" would sort before "2"."""
        return list(Card).index(self)


DEFENCE = {Card.KNIGHT: Card.DRAGON, Card.POTION: Card.WAND}
"""The card that stops each attack."""

_PICTURE_COPIES = {Card.KING: 8, Card.JESTER: 5, Card.KNIGHT: 4, Card.POTION: 4, Card.WAND: 3, Card.DRAGON: 3}
_NUMBER_COPIES = 4
_BY_RANK = attrgetter("rank")

DECK = tuple(card for card in Card for _ in range(_PICTURE_COPIES.get(card, _NUMBER_COPIES)))
"""Every card of the classic game, in order."""


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Picture cards first, then the numbers from 1 to 10."""
    return tuple(sorted(cards, key=_BY_RANK))
