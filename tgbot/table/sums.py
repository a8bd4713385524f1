"""Working out a sum: what a player is asked at each step of adding, and what an answer leads to."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from core import Card, Discard, IllegalMove, Rule, View
from core.chance import pick, shuffled, stream
from core.discards import pattern
from core.tuples import without
from tgbot.table.model import Adding, Choosing
from tgbot.table.refusals import Refused, Why

LARGEST = 10
ANSWERS = 3


class Problem(NamedTuple):
    """A true sum, with some of its numbers hidden."""

    addends: tuple[int, ...]
    """The largest is first."""
    hidden: tuple[int, ...] = ()
    """The places in `numbers` of those that are hidden."""
    answers: tuple[int, ...] = ()
    """The numbers to choose from."""

    @property
    def total(self) -> int:
        return sum(self.addends)

    @property
    def numbers(self) -> tuple[int, ...]:
        return (*self.addends, self.total)

    @property
    def solution(self) -> tuple[int, ...]:
        return tuple(self.numbers[index] for index in self.hidden)

    @property
    def shown(self) -> tuple[int | None, ...]:
        return tuple(None if index in self.hidden else number for index, number in enumerate(self.numbers))

    def less(self, wrong: Iterable[int]) -> "Problem":
        """A wrong answer goes away."""
        return self._replace(answers=without(self.answers, wrong))


class Worked(NamedTuple):
    """Three or more numbers that a player has put together by themselves."""

    addends: tuple[int, ...]
    """There are none unless the numbers make a plain sum."""
    first_try: bool


def near(right: int, luck: Random) -> tuple[int, ...]:
    """Numbers in a row, shuffled. The right one is as often at an end of the row as inside it."""
    starts = range(max(1, right - ANSWERS + 1), min(right, LARGEST - ANSWERS + 1) + 1)
    start = pick(starts, luck)
    return shuffled(range(start, start + ANSWERS), luck)


def problem(view: View, cards: Sequence[Card], step: Adding) -> Problem | None:
    """What a player at this step is asked before these cards go, if anything."""
    addends = _addends(view, cards)
    if addends and step is Adding.TOTAL:
        luck = stream(view.public.deck_size, " ".join(view.hand))
        return Problem(addends, (len(addends),), near(sum(addends), luck))
    if addends and step is Adding.MISSING:
        in_hand = dict.fromkeys(card.number for card in view.hand if card.number)
        return Problem(addends, (len(addends) - 1,), tuple(in_hand))
    return None


def asked(view: View, choosing: Choosing, step: Adding) -> Problem | None:
    found = problem(view, cards_at(view, choosing.asked), step)
    return found and found.less(choosing.wrong)


def swap(view: View, choosing: Choosing, step: Adding, places: tuple[int, ...]) -> Discard | Choosing:
    cards = cards_at(view, places)
    if problem(view, cards, step):
        return replace(choosing.afresh(), asked=places)
    if len(cards) > 1 and all(card.number for card in cards) and not _go_together(cards, view.public.rules):
        return replace(choosing.afresh(), mismatch=places, slipped=True)
    return Discard(cards)


def answer(view: View, choosing: Choosing, step: Adding, number: int) -> Discard | Choosing:
    question = asked(view, choosing, step)
    if question is None or number not in question.answers:
        raise Refused(Why.STALE)
    if (number,) == question.solution:
        return Discard(cards_at(view, choosing.asked))
    return replace(choosing, wrong=(*choosing.wrong, number), slipped=True)


def tick(view: View, choosing: Choosing, place: int) -> Choosing:
    """A third card that cannot belong with the others is a mistake, and the ticks go."""
    ticked = tuple(sorted({*choosing.ticked, place}))
    if len(ticked) > 2 and not may_grow(view, ticked):
        return replace(choosing.afresh(), mismatch=ticked, slipped=True)
    return replace(choosing.afresh(), ticked=ticked)


def may_grow(view: View, ticked: tuple[int, ...]) -> bool:
    """Whether these cards are part of something true. Equal sums are, even where they cannot be swapped."""
    rest = [place for place in range(len(view.hand)) if place not in ticked]
    return any(
        _go_together(cards_at(view, ticked + more), (*view.public.rules, Rule.BOTH_SIDES))
        for size in range(len(rest) + 1)
        for more in combinations(rest, size)
    )


def worked(view: View, choosing: Choosing, step: Adding, move: Discard) -> Worked | None:
    if (choosing.asked and _addends(view, move.cards)) or (step is Adding.ALONE and len(move.cards) > 2):
        return Worked(_addends(view, move.cards), not choosing.slipped)
    return None


def cards_at(view: View, places: Iterable[int]) -> tuple[Card, ...]:
    return tuple(view.hand[place] for place in places)


def places_of(hand: Sequence[Card], cards: Sequence[Card]) -> list[int]:
    places: list[int] = []
    for card in cards:
        places.append(next(place for place, held in enumerate(hand) if held is card and place not in places))
    return sorted(places)


def _addends(view: View, cards: Sequence[Card]) -> tuple[int, ...]:
    if not _go_together(cards, view.public.rules):
        return ()
    found = pattern(cards, view.public.rules)
    return tuple(card.number for card in found.left) if found.kind == "sum" else ()


def _go_together(cards: Sequence[Card], rules: Sequence[Rule]) -> bool:
    try:
        return bool(pattern(cards, rules))
    except IllegalMove:
        return False
