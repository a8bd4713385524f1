"""Which cards may be thrown away together."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import combinations

from core import refusals
from core.cards import Card, in_order
from core.moves import Discard
from core.patterns import FINDERS, Pattern
from core.rulebook import rulebook
from core.rules import Rule

__all__ = ["Pattern", "legal_discards", "pattern"]


def pattern(cards: Iterable[Card], rules: Collection[Rule] = ()) -> Pattern:
    """Why these cards may be discarded together. Raises the refusal that says why not."""
    rising = in_order(cards)
    if found := _find(rising, tuple(rules)):
        return found
    raise _refusal(rising)


def legal_discards(hand: Iterable[Card], rules: tuple[Rule, ...]) -> tuple[Discard, ...]:
    """Each distinct discard once: numbers before picture cards, and fewer cards before more."""
    # No discard mixes the two, and apart they have few enough combinations to remember them all.
    numbers: list[Card] = []
    pictures: list[Card] = []
    for card in sorted(hand):
        (numbers if card.number else pictures).append(card)
    return _discards_among(tuple(numbers), rules) + _discards_among(tuple(pictures), rules)


@lru_cache(maxsize=8192)
def _discards_among(cards: tuple[Card, ...], rules: tuple[Rule, ...]) -> tuple[Discard, ...]:
    rising = in_order(cards)
    choices = [chosen for size in range(1, len(rising) + 1) for chosen in combinations(rising, size)]
    return tuple([_shared(chosen) for chosen in dict.fromkeys(choices) if _find(chosen, rules)])


_shared = lru_cache(maxsize=4096)(Discard)
"""Equal discards are one object, which keeps the cache above small."""


@lru_cache(maxsize=8192)
def _find(rising: tuple[Card, ...], rules: tuple[Rule, ...]) -> Pattern | None:
    book = rulebook(rules)
    if len(rising) == 1:
        return Pattern("single", rising)
    if len(rising) == 2:
        may_pair = rising[0].number or book.picture_pairs
        return Pattern("pair", rising) if rising[0] == rising[1] and may_pair else None
    if rising and rising[0].number:
        for arithmetic in book.arithmetic:
            if found := FINDERS[arithmetic](rising[::-1]):
                return found
    return None


def _refusal(rising: tuple[Card, ...]) -> refusals.IllegalMove:
    if not rising:
        return refusals.NothingToDiscard()
    if len(rising) == 2:
        return refusals.NumberPairsOnly() if rising[0] == rising[1] else refusals.NotAPair(rising)
    if not rising[0].number:
        return refusals.NotNumbers()
    for rule in Rule:
        if found := _find(rising, (rule,)):
            return refusals.NeedsRule(rule, found)
    *addends, total = (card.number for card in rising)
    return refusals.WrongSum(tuple(addends), total)
