"""A child's number houses: the street with its word to the parent, and a queen's riddles."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from msgspec.structs import replace

from core.chance import stream
from core.queens import CLASSIC_QUEENS
from tgbot.common.words import Words
from tgbot.screens import buttons, labels, outfits, sums
from tgbot.screens.buttons import PlayerCommand
from tgbot.screens.pictures.scenes import BareScene
from tgbot.screens.pictures.scenes.play import Face
from tgbot.screens.pictures.scenes.sums import HousesScene
from tgbot.screens.screen import Button, Html, Screen, bold, button, keyboard, lines, pictured
from tgbot.table import houses
from tgbot.table.houses import FLOORS, GLOWS_AT, STREET, Floor
from tgbot.table.model import Adding, Child, Settings
from tgbot.table.sums import Problem

NONE = "-"
"""This stands for an empty list in a button's data."""


class Houses(PlayerCommand, frozen=True):
    verb = "houses"


class AnswerOffer(PlayerCommand, frozen=True):
    verb = "step"
    step: Adding
    """The child's step from now on, which may be the one that they have."""


class Riddle(PlayerCommand, frozen=True):
    """A round of riddles lives in its buttons alone, so nothing is stored but the counts."""

    verb = "riddle"
    floors: str = "new"
    """The floors still to ask, as capital letters. The first is being asked."""
    wrong: str = NONE
    """The answers that have gone away, as small letters."""
    picked: int = 0
    """The first of two cards, at the step Alone."""
    answer: int = 0

    def __post_init__(self) -> None:
        if self.floors not in ("new", NONE) and not set(self.floors) <= set(_FLOOR_LETTERS):
            raise ValueError("no such floor")
        if self.wrong != NONE and not set(self.wrong) <= set(ascii_lowercase):
            raise ValueError("no such answer")

    @property
    def to_ask(self) -> list[Floor]:
        return [FLOORS[_FLOOR_LETTERS.index(letter)] for letter in self.floors.strip(NONE)]

    @property
    def gone(self) -> list[int]:
        return [ascii_lowercase.index(letter) for letter in self.wrong.strip(NONE)]

    def asking(self, floors: Sequence[Floor]) -> "Riddle":
        return Riddle(self.user, self.child, "".join(_FLOOR_LETTERS[FLOORS.index(f)] for f in floors) or NONE)

    def without(self, numbers: Sequence[int]) -> "Riddle":
        wrong = "".join(ascii_lowercase[number] for number in (*self.gone, *numbers))
        return Riddle(self.user, self.child, self.floors, wrong)

    def problem(self, step: Adding) -> Problem:
        return houses.riddle(self.to_ask[0], step, stream(self.child, self.floors)).less(self.gone)


_FLOOR_LETTERS = ascii_lowercase[: len(FLOORS)].upper()


class Street(NamedTuple):
    """One child's houses, as one chat shows them."""

    words: Words
    settings: Settings
    user: int
    child: Child

    def page(self, celebrated: Sequence[int] = ()) -> Screen:
        words, child, offered = self.words, self.child, houses.offer(self.child)
        light = button(words("button-riddles"), Riddle(self.user, child.id), "success")
        album = button(words("button-album"), buttons.Stats(0, self.user, child.id))
        rows: list[list[Button | None]] = [[light], [album]]
        text = [self._cheer(celebrated) or self._title(), self._easy(), self._spoons()]
        if offered:
            key = "houses-offer-next" if houses.is_harder(offered, child.adding) else "houses-offer-back"
            text[1:] = [self._easy(), self._spoons(), words(key, step=words(f"adding-{offered}"))]
            rows[1] = [self._step("button-step-yes", offered), self._step("button-step-no", child.adding)]
        elif child.adding is Adding.WATCH:
            rows[1].insert(0, self._step("button-step-first", Adding.TOTAL))
        return self._screen(text, rows, celebrated)

    def celebration(self, celebrated: Sequence[int], then: Riddle) -> Screen:
        return self._screen([self._cheer(celebrated)], [[self._next(then)]], celebrated)

    def goodbye(self) -> Screen:
        """A round ends, and does not beg for another."""
        back = button(self.words("button-houses"), Houses(self.user, self.child.id))
        return self._screen([bold(self.words("riddles-over", who=self._name())), self._title()], [[back]], ())

    def riddle(self, riddle: Riddle, tried: Sequence[int] = ()) -> Screen:
        problem = riddle.problem(self.child.adding)
        if not problem.hidden:
            return self.solved(riddle, praised=False)
        picked = problem.answers.index(riddle.picked) if riddle.picked in problem.answers else None
        answers = [
            button(str(number), replace(riddle, picked=0, answer=0), "primary")
            if place == picked
            else button(str(number), replace(riddle, answer=number), "success")
            for place, number in enumerate(problem.answers)
        ]
        cards = [Face(str(number), ticked=place == picked) for place, number in enumerate(problem.answers)]
        caption = bold(sums.prompt(self.words, self._name(), problem, tried))
        screen = Screen(lines(caption, sums.counters(problem)), [answers])
        scene = sums.scene(self.child.mascot, problem, tried, cards, self._queen(riddle))
        return self._pictured(screen, scene, caption)

    def solved(self, riddle: Riddle, *, praised: bool = True) -> Screen:
        problem = Problem(riddle.to_ask[0])
        caption = bold(self.words("riddle-right" if praised else "riddle-watch", sum=sums.written(problem)))
        screen = Screen(
            lines(caption, sums.counters(problem)), [[self._next(riddle.asking(riddle.to_ask[1:]))]]
        )
        scene = sums.scene(self.child.mascot, problem, (), (), self._queen(riddle))
        return self._pictured(screen, scene, caption)

    def _screen(
        self, text: Sequence[str], rows: Sequence[Sequence[Button | None]], celebrated: Sequence[int]
    ) -> Screen:
        lights = tuple(tuple(map(self._light, floors)) for floors in STREET.values())
        street = [
            f"🏠 {house}  {''.join('⬛🟨🌟'[each] for each in floors)}"
            for house, floors in zip(STREET, lights, strict=True)
        ]
        screen = Screen(lines(text[0], *street, *text[1:]), keyboard(rows))
        return self._pictured(screen, HousesScene(self.child.mascot, lights, tuple(celebrated)), lines(*text))

    def _light(self, floor: Floor) -> int:
        times = houses.times_lit(self.child.houses, floor)
        return (times > 0) + (times >= GLOWS_AT)

    def _title(self) -> str:
        lit = sum(self._light(floor) > 0 for floor in FLOORS)
        return bold(self.words("houses-title", who=self._name(), count=lit, total=len(FLOORS)))

    def _cheer(self, celebrated: Sequence[int]) -> str:
        if not celebrated:
            return ""
        if len(houses.finished(self.child.houses)) == len(STREET):
            return bold(self.words("houses-street-done", who=self._name()))
        return bold(self.words("houses-done", count=len(celebrated), houses=", ".join(map(str, celebrated))))

    def _easy(self) -> str:
        if easy := houses.easiest(self.child.houses)[:2]:
            return self.words(
                "houses-easy", sums=", ".join(labels.unbroken(str(a), "+", str(b)) for a, b in easy)
            )
        return self.words("houses-watching" if self.child.adding is Adding.WATCH else "houses-dark")

    def _spoons(self) -> str:
        floor = houses.neediest(self.child.houses)[0]
        return self.words("houses-spoons", count=floor.larger, more=floor.smaller)

    def _step(self, key: str, step: Adding) -> Button:
        return button(self.words(key), AnswerOffer(self.user, self.child.id, step))

    def _next(self, riddle: Riddle) -> Button:
        return button("➡️", riddle, "success")

    def _pictured(self, screen: Screen, scene: BareScene, caption: Html) -> Screen:
        dressed = outfits.on(scene, self.child.mascot, self.child.keepsakes.worn)
        return pictured(screen, self.settings, dressed, caption)

    def _name(self) -> str:
        return labels.player_name(self.words, self.child.mascot, self.child.name)

    def _queen(self, riddle: Riddle) -> str:
        """One queen asks a whole round: one from the child's album, once they have any."""
        known = self.child.album or CLASSIC_QUEENS
        return known[FLOORS.index(riddle.to_ask[-1]) % len(known)]
