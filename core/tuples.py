"""The two edits that an immutable state needs."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items[index] = item`, for a tuple."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: Iterable[T], gone: Iterable[T]) -> tuple[T, ...]:
    """`items` in their order, less one copy of each item in `gone` that is among them."""
    left = list(items)
    for item in gone:
        if item in left:
            left.remove(item)
    return tuple(left)
