"""The shapes that several cards can make: pairs, sums, products and runs."""

from collections.abc import Callable
from itertools import combinations, pairwise
from math import prod
from typing import Literal, TypeAlias

from msgspec import Struct

from core.cards import Card
from core.tuples import without

Arithmetic: TypeAlias = Literal["sum", "both_sides", "product", "run"]


class Pattern(Struct, frozen=True):
    """Why cards may be discarded together.

    An equation has two sides, each with its larger numbers first: 3 + 1 = 4. A single card, a pair and a
    run are all in `left`.
    """

    kind: Literal["single", "pair"] | Arithmetic
    left: tuple[Card, ...]
    right: tuple[Card, ...] = ()

    def __str__(self) -> str:
        if not self.right:
            return ", ".join(self.left)
        sign = " × " if self.kind == "product" else " + "
        return f"{sign.join(self.left)} = {sign.join(self.right)}"


def _sum(falling: tuple[Card, ...]) -> Pattern | None:
    largest, rest = falling[0], falling[1:]
    return Pattern("sum", rest, (largest,)) if _total(rest) == largest.number else None


def _both_sides(falling: tuple[Card, ...]) -> Pattern | None:
    largest, rest = falling[0], falling[1:]
    for size in range(1, len(rest) - 1):
        for partners in combinations(rest, size):
            left, right = (largest, *partners), without(rest, partners)
            if _total(left) == _total(right):
                return Pattern("both_sides", left, right)
    return None


def _product(falling: tuple[Card, ...]) -> Pattern | None:
    largest, rest = falling[0], falling[1:]
    is_product = prod(card.number for card in rest) == largest.number
    return Pattern("product", rest, (largest,)) if is_product else None


def _run(falling: tuple[Card, ...]) -> Pattern | None:
    is_run = all(high.number == low.number + 1 for high, low in pairwise(falling))
    return Pattern("run", falling[::-1]) if is_run else None


def _total(cards: tuple[Card, ...]) -> int:
    return sum([card.number for card in cards])


FINDERS: dict[Arithmetic, Callable[[tuple[Card, ...]], Pattern | None]] = {
    "sum": _sum,
    "both_sides": _both_sides,
    "product": _product,
    "run": _run,
}
"""Each takes three or more numbers, largest first."""
