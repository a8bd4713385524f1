"""Randomness that is the same on every Python version.

Of `random`, only `Random.random()` promises that, so nothing here uses `shuffle` or `choice`.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def stream(seed: int, purpose: str) -> Random:
    """A generator of its own for each purpose, so that one shuffle says nothing about another."""
    return Random(f"{seed}/{purpose}")


def shuffled(items: Iterable[T], luck: Random) -> tuple[T, ...]:
    """Fisher and Yates's shuffle."""
    pile = list(items)
    for last in range(len(pile) - 1, 0, -1):
        other = int(luck.random() * (last + 1))
        pile[last], pile[other] = pile[other], pile[last]
    return tuple(pile)


def pick(items: Sequence[T], luck: Random) -> T:
    return items[int(luck.random() * len(items))]
