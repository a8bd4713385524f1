"""The shapes that several cards can make: pairs, sums, products and runs."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from math import prod
from typing import Literal

from msgspec import Struct

from core.cards import Card
from core.rules import Rule
from core.tuples import without


class Pattern(Struct, frozen=True):
    """Why cards may be discarded together.

    An equation has two sides, each with its larger numbers first: 3 + 1 = 4. A single card, a pair and a
    run are all in `left`.
    """

    kind: Literal["single", "pair", "sum", "both_sides", "product", "run"]
    left: tuple[Card, ...]
    right: tuple[Card, ...] = ()

    def __str__(self) -> str:
        if not self.right:
            return ", ".join(self.left)
        sign = " × " if self.kind == "product" else " + "
        return f"{sign.join(self.left)} = {sign.join(self.right)}"


def number_patterns(rising: tuple[Card, ...]) -> Iterator[tuple[Pattern, Rule | None]]:
    """Each pattern that three or more sorted numbers make, with the house rule that it needs."""
    falling = rising[::-1]
    largest, rest = falling[0], falling[1:]
    if _total(rest) == largest.number:
        yield Pattern("sum", rest, (largest,)), None
    for size in range(1, len(rest) - 1):
        for partners in combinations(rest, size):
            left, right = (largest, *partners), without(rest, partners)
            if _total(left) == _total(right):
                yield Pattern("both_sides", left, right), Rule.BOTH_SIDES
    if prod(card.number for card in rest) == largest.number:
        yield Pattern("product", rest, (largest,)), Rule.PRODUCTS
    if all(low.number + 1 == high.number for low, high in pairwise(rising)):
        yield Pattern("run", rising), Rule.RUNS


def _total(cards: tuple[Card, ...]) -> int:
    return sum(card.number for card in cards)
