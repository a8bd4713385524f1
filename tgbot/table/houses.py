"""Number houses: a house for each number from 2 to 10, with a floor for each pair that makes it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from core.chance import shuffled
from tgbot.table.model import Adding, Profile
from tgbot.table.model.houses import Houses, Tally
from tgbot.table.sums import LARGEST, Problem, Worked, near

GLOWS_AT = 3
RIDDLES = 5
READY_AT, OUT_OF = 8, 10
"""With so many answers right at the first try, the parent is offered the next step."""
RUN_OF_MISSES = 4

_STEPS = list(Adding)


class Floor(NamedTuple):
    larger: int
    smaller: int

    @property
    def house(self) -> int:
        return self.larger + self.smaller

    @property
    def key(self) -> str:
        return f"{self.larger}+{self.smaller}"


STREET = {
    house: tuple(Floor(house - smaller, smaller) for smaller in range(1, house // 2 + 1))
    for house in range(2, LARGEST + 1)
}
FLOORS = tuple(floor for floors in STREET.values() for floor in floors)


def times_lit(houses: Houses, floor: Floor) -> int:
    return houses.lit.get(floor.key, 0)


def note(child: Profile, step: Adding, worked: Worked) -> None:
    """Count a sum that the child has worked out at this step. Only a sum of two numbers has a floor."""
    houses = child.houses
    if len(worked.addends) == 2:
        floor = Floor(*worked.addends)
        if worked.first_try:
            houses.lit[floor.key] = times_lit(houses, floor) + 1
            houses.missed.pop(floor.key, None)
        else:
            houses.missed[floor.key] = houses.missed.get(floor.key, 0) + 1
    if step is child.adding:
        _tally(houses, step, worked.first_try)


def _tally(houses: Houses, step: Adding, first_try: bool) -> None:
    if houses.tally is None or houses.tally.step is not step:
        houses.tally, houses.offer = Tally(step), None
    tally, rank = houses.tally, _STEPS.index(step)
    tally.answers += 1
    tally.first_tries += first_try
    tally.misses_in_a_row = 0 if first_try else tally.misses_in_a_row + 1
    if tally.misses_in_a_row == RUN_OF_MISSES:
        houses.tally, houses.offer = Tally(step), _STEPS[rank - 1]
    elif tally.answers == OUT_OF:
        houses.tally = Tally(step, misses_in_a_row=tally.misses_in_a_row)
        if tally.first_tries >= READY_AT:
            is_first_time = step not in houses.outgrown and step is not _STEPS[-1]
            houses.outgrown += [step] if is_first_time else []
            is_offered = is_first_time or (houses.offer is not None and is_harder(houses.offer, step))
            houses.offer = _STEPS[rank + 1] if is_offered else None


def is_harder(step: Adding, than: Adding) -> bool:
    return _STEPS.index(step) > _STEPS.index(than)


def offer(child: Profile) -> Adding | None:
    """An offer lapses when the parent changes the step."""
    houses = child.houses
    return houses.offer if houses.tally and houses.tally.step is child.adding else None


def finished(houses: Houses) -> list[int]:
    return [house for house, floors in STREET.items() if all(times_lit(houses, each) for each in floors)]


def celebrate(houses: Houses) -> list[int]:
    """The houses that have been finished since the last call."""
    new = [house for house in finished(houses) if house not in houses.celebrated]
    houses.celebrated += new
    return new


def neediest(houses: Houses) -> list[Floor]:
    """Every floor: first those that were missed, then the dark ones from the smallest house up."""
    return sorted(FLOORS, key=lambda floor: (floor.key not in houses.missed, times_lit(houses, floor)))


def easiest(houses: Houses) -> list[Floor]:
    known = [floor for floor in FLOORS if times_lit(houses, floor) and floor.key not in houses.missed]
    return sorted(known, key=lambda floor: -times_lit(houses, floor))


def riddles(houses: Houses, luck: Random) -> Sequence[Floor]:
    """They are shuffled, or the answers would come in order."""
    return shuffled(neediest(houses)[:RIDDLES], luck)


def riddle(floor: Floor, step: Adding, luck: Random) -> Problem:
    match step:
        case Adding.WATCH:
            return Problem(floor)
        case Adding.TOTAL:
            return Problem(floor, (2,), near(floor.house, luck))
        case Adding.MISSING:
            return Problem(floor, (1,), near(floor.smaller, luck))
        case Adding.ALONE:
            return Problem(floor, (0, 1), shuffled((*floor, *_decoys(floor, luck)), luck))


def _decoys(floor: Floor, luck: Random) -> tuple[int, int]:
    """Two numbers near the floor's own, which make the house's number with nothing else on offer."""
    others = [number for number in shuffled(range(1, LARGEST + 1), luck) if number not in floor]
    first, *rest = sorted(others, key=lambda number: min(abs(number - own) for own in floor))
    return first, next(number for number in rest if first + number != floor.house)
