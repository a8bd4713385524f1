"""What has just happened, told without words. Positions are in percent of the stage."""

from collections.abc import Callable, Sequence

from tgbot.characters import Mascot
from tgbot.pictures import pieces
from tgbot.pictures.canvas import Box, Layers, Sticker
from tgbot.pictures.drawings import symbol
from tgbot.pictures.pieces import card, figure, queen
from tgbot.pictures.scenes import Face, Moment

STAGE = "#dcf0ff"
_RIVALS = {"cat": "dog", "dog": "cat"}


def moment(shown: Moment, stage: Box) -> Layers:
    return _TELLERS[shown.kind](shown, stage)


def card_row(cards: Sequence[Face], signs: Sequence[str], box: Box) -> Layers:
    """Cards side by side, with a sign in each gap if signs are given."""
    gap = (0.3 if signs else 0.06) * box.width / max(len(cards), 3)
    pitch = min((box.width + gap) / max(len(cards), 1), box.height / 1.4 + gap)
    left = box.x + (box.width + gap - pitch * len(cards)) / 2
    for index, face in enumerate(cards):
        yield card(face, Box(left + index * pitch, box.y, pitch - gap, box.height))
    for index, sign in enumerate(signs, 1):
        yield Sticker(pieces.numerals(sign), Box(left + index * pitch - gap + 2, box.y, gap - 4, box.height))


def _mascot(who: Mascot | None, box: Box) -> Layers:
    if who:
        yield figure(who, box)


def _dealt(shown: Moment, stage: Box) -> Layers:
    for degrees, left, top in ((-14, 2, 12), (0, 25, 4), (14, 48, 12)):
        back = pieces.tilted(symbol("card-back"), degrees)
        yield Sticker(back, stage.part(left, top, left + 50, top + 84))


def _king(shown: Moment, stage: Box) -> Layers:
    yield from _mascot(shown.who, stage.part(4, 4, 36, 50))
    yield Sticker(pieces.sleeper(), stage.part(6, 56, 34, 96))
    yield figure("question", stage.part(27, 52, 39, 70))
    yield card(shown.cards[0], stage.part(40, 2, 98, 98))


def _woke(shown: Moment, stage: Box) -> Layers:
    if shown.bonus:
        yield from _mascot(shown.who, stage.part(8, 1, 36, 37))
        yield queen(shown.bonus, stage.part(2, 39, 38, 98))
        yield Sticker(pieces.numerals("+"), stage.part(37, 58, 45, 78))
        yield queen(shown.queen, stage.part(46, 2, 99, 98))
        return
    yield figure("rays", stage.part(0, 0, 48, 100))
    yield from _mascot(shown.who, stage.part(7, 20, 41, 80))
    yield queen(shown.queen, stage.part(46, 2, 99, 98))


def _quarrel(shown: Moment, stage: Box) -> Layers:
    yield from _mascot(shown.who, stage.part(2, 2, 30, 40))
    yield queen(_RIVALS[shown.queen], stage.part(2, 42, 32, 98))
    yield figure("spark", stage.part(31, 36, 47, 70))
    yield from _back_to_bed(shown, stage)


def _back_to_bed(shown: Moment, stage: Box) -> Layers:
    yield queen(shown.queen, stage.part(46, 2, 80, 72))
    yield Sticker(pieces.bed(shown.bed), stage.part(73, 60, 99, 98))
    yield figure("dream", stage.part(83, 33, 99, 59))


def _attack(shown: Moment, stage: Box) -> Layers:
    yield card(shown.cards[0], stage.part(2, 28, 42, 98))
    yield figure("arrow", stage.part(43, 50, 57, 76))
    yield queen(shown.queen, stage.part(58, 28, 98, 98))
    yield from _mascot(shown.who, stage.part(10, 0, 34, 30))
    yield from _mascot(shown.other, stage.part(66, 0, 90, 30))
    yield figure("question", stage.part(87, 2, 99, 20))


def _defended(shown: Moment, stage: Box) -> Layers:
    attack, defence = shown.cards
    yield from _mascot(shown.other, stage.part(3, 8, 23, 40))
    yield card(attack, stage.part(1, 42, 25, 94))
    yield figure("stop", stage.part(12, 72, 26, 98))
    yield card(defence, stage.part(27, 2, 73, 98))
    yield from _mascot(shown.who, stage.part(75, 4, 99, 40))
    yield queen(shown.queen, stage.part(75, 42, 99, 94))


def _stolen(shown: Moment, stage: Box) -> Layers:
    yield from _mascot(shown.other, stage.part(2, 14, 22, 48))
    yield figure("arrow", stage.part(7, 52, 21, 76))
    yield queen(shown.queen, stage.part(24, 2, 70, 98))
    yield from _mascot(shown.who, stage.part(71, 4, 99, 46))
    yield card(Face("knight"), stage.part(73, 47, 97, 98))


def _slept(shown: Moment, stage: Box) -> Layers:
    yield from _mascot(shown.who, stage.part(4, 1, 30, 35))
    yield card(Face("potion"), stage.part(2, 36, 32, 98))
    yield figure("arrow", stage.part(33, 40, 45, 62))
    yield from _back_to_bed(shown, stage)
    yield from _mascot(shown.other, stage.part(82, 1, 99, 25))


def _jester(shown: Moment, stage: Box) -> Layers:
    yield from _mascot(shown.who, stage.part(2, 6, 24, 40))
    yield card(Face("jester"), stage.part(1, 42, 25, 94))
    yield card(shown.cards[0], stage.part(27, 2, 73, 98))
    if shown.other:
        yield figure("arrow", stage.part(76, 18, 90, 42))
        yield figure(shown.other, stage.part(74, 44, 99, 86))
    else:
        yield figure("again", stage.part(77, 32, 97, 68))


def _discarded(shown: Moment, stage: Box) -> Layers:
    yield from _mascot(shown.who, stage.part(18, 1, 42, 34))
    yield figure("arrow", stage.part(45, 9, 56, 27))
    yield figure("bin", stage.part(58, 4, 78, 32))
    yield from card_row(shown.cards, (), stage.part(2, 36, 98, 98))


def _equation(shown: Moment, stage: Box) -> Layers:
    yield figure("cheer", stage.part(18, 8, 34, 32))
    yield from _mascot(shown.who, stage.part(37, 1, 63, 36))
    yield figure("cheer", stage.part(66, 8, 82, 32))
    signs = ["=" if gap == shown.left else shown.sign for gap in range(1, len(shown.cards))]
    yield from card_row(shown.cards, signs, stage.part(2, 37, 98, 98))


_TELLERS: dict[str, Callable[[Moment, Box], Layers]] = {
    "dealt": _dealt,
    "king": _king,
    "woke": _woke,
    "quarrel": _quarrel,
    "attack": _attack,
    "defended": _defended,
    "stolen": _stolen,
    "slept": _slept,
    "jester": _jester,
    "discarded": _discarded,
    "equation": _equation,
}
