"""Which cards may be thrown away together."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import combinations

from core import refusals
from core.cards import Card, in_order
from core.moves import Discard
from core.patterns import Pattern, number_patterns
from core.rules import Rule

__all__ = ["Pattern", "legal_discards", "pattern"]


def pattern(cards: Iterable[Card], rules: Collection[Rule] = ()) -> Pattern:
    """Why these cards may be discarded together. Raises the refusal that says why not."""
    return _pattern(in_order(cards), tuple(rules))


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
    cards = in_order(cards)
    choices = [chosen for size in range(1, len(cards) + 1) for chosen in combinations(cards, size)]
    return tuple(filter(None, [_if_legal(chosen, rules) for chosen in dict.fromkeys(choices)]))


@lru_cache(maxsize=8192)
def _if_legal(cards: tuple[Card, ...], rules: tuple[Rule, ...]) -> Discard | None:
    try:
        _pattern(cards, rules)
    except refusals.IllegalMove:
        return None
    return Discard(cards)


@lru_cache(maxsize=4096)
def _pattern(cards: tuple[Card, ...], rules: tuple[Rule, ...]) -> Pattern:
    match cards:
        case []:
            raise refusals.NothingToDiscard
        case [_]:
            return Pattern("single", cards)
        case [one, other]:
            if one != other:
                raise refusals.NotAPair(cards)
            if Rule.NUMBER_PAIRS_ONLY in rules and not one.number:
                raise refusals.NumberPairsOnly
            return Pattern("pair", cards)
        case _:
            return _number_pattern(cards, rules)


def _number_pattern(cards: tuple[Card, ...], rules: tuple[Rule, ...]) -> Pattern:
    if not all(card.number for card in cards):
        raise refusals.NotNumbers
    switched_off = []
    for found, rule in number_patterns(cards):
        if rule is None or rule in rules:
            return found
        switched_off.append((rule, found))
    if switched_off:
        raise refusals.NeedsRule(*switched_off[0])
    *addends, total = (card.number for card in cards)
    raise refusals.WrongSum(tuple(addends), total)
