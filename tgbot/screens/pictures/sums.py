"""Sums as pictures: numbers on discs, and the same amounts as counters in ten-frames.

Each addend has one colour, on its disc and on its counters, and the counters carry the things from its card.
"""

from collections.abc import Sequence
from functools import cache
from math import ceil

from core import Card, Rule
from core.discards import pattern
from tgbot.screens.pictures import figures, pieces
from tgbot.screens.pictures.canvas import (
    CLOCK,
    INNER_WIDTH,
    MARGIN,
    PAPER,
    WIDTH,
    Box,
    Layers,
    Layout,
    Panel,
    Sticker,
)
from tgbot.screens.pictures.drawings import INK, Drawing, symbol, tint, use
from tgbot.screens.pictures.scenes.play import Face, Moment
from tgbot.screens.pictures.scenes.sums import Amount, SumScene
from tgbot.screens.pictures.stage import Stage
from tgbot.screens.pictures.together import candle_mark

COLOURS = ("#ff8a7a", "#6cc0ff", "#ffd84a", "#c7a1ff")
_TOTAL = "#8fe39a"
_ROOM = ("#fff1c2", "#f3cf9f")
_CELL = 50
_TRAY = 204
_SIGN_WIDTH = 0.5
"""A sign's width, as a share of a number's."""


def page(scene: SumScene) -> Layout:
    """The sum, then what there is to count, then the cards that answer it."""
    sum_height, count_height = (170, 280) if len(scene.amounts) == 1 else (130, 388)
    top, rest = Box(
        MARGIN, MARGIN, INNER_WIDTH, sum_height + count_height + _TRAY * bool(scene.cards)
    ).split_top(sum_height)
    middle, tray = rest.split_top(count_height)
    is_solved = None not in scene.numbers
    holder, board = top.split_left(130)
    layers: list[Panel | Sticker] = [
        Sticker(figures.character(scene.holder, "joy" if is_solved else "calm"), holder)
    ]
    if scene.queen:
        board, queen = board.split_left(board.width - 130)
        layers.append(
            Sticker(figures.queen(scene.queen, figures.CHEERING if is_solved else figures.WAVING), queen)
        )
    layers += [
        Panel(PAPER, board.inset(4)),
        *_written(_terms(scene.numbers[:-1], scene.numbers[-1:]), board.inset(14)),
    ]
    layers += [Panel(PAPER, middle.inset(4)), *_compared(scene.amounts, middle.inset(16))]
    if is_solved:
        layers += _sparkles(middle)
    layers += pieces.cards_over_buttons(scene.cards, tray._replace(x=0, width=WIDTH))
    return Layout(round(tray.bottom) + CLOCK.height, layers, tint(scene.holder))


def tell(shown: Moment, stage: Stage) -> Layers:
    """Three or more numbers have gone together: their cards, and their things adding up."""
    yield from stage.room(*_ROOM)
    found = pattern(map(Card, shown.cards), [_RULES[shown.pattern]] if shown.pattern in _RULES else [])
    left, right = ([card.number for card in side] for side in (found.left, found.right))
    if stage.is_band:
        actor, rest = stage.box.inset(6).split_left(0.7 * stage.box.height)
        rest, candle = rest.split_left(rest.width - 90 * bool(shown.candle))
        has_room = rest.width > 80 * (1.5 * len(shown.cards) + 2) and found.kind == "sum"
        cards, amounts = rest.split_left(rest.width * (0.6 if has_room else 1))
    else:
        actor, rest = stage.box.inset(10).split_left(180)
        actor, candle = actor.part(0, 38, 100, 100), actor.part(15, 0, 85, 37)
        cards, amounts = rest.split_top(0.5 * rest.height)
        amounts, _ = amounts.split_left(WIDTH - CLOCK.width - amounts.x)
    if shown.who:
        yield Sticker(figures.character(shown.who, "joy"), actor)
    yield from candle_mark(shown, candle)
    sign = {"product": "times", "run": "arrow"}.get(found.kind, "plus")
    yield from _written(_terms(left, right, sign, as_cards=True), cards.inset(4))
    if amounts.width:
        yield Sticker(_picture_of(found.kind, left, right), amounts.inset(8))
    if not stage.is_band:
        yield pieces.figure("sparkle", Box(amounts.right + 30, amounts.y + 20, 90, 90))


_RULES = {"both_sides": Rule.BOTH_SIDES, "product": Rule.PRODUCTS, "run": Rule.RUNS}


def _picture_of(kind: str, left: Sequence[int], right: Sequence[int]) -> Drawing:
    """A run is a staircase, a product is so many equal rows, and equal sums stand side by side."""
    if kind == "run":
        return _rows([(number, COLOURS[index % len(COLOURS)], number) for index, number in enumerate(left)])
    if kind == "product":
        return _rows([(left[0], COLOURS[row % len(COLOURS)], left[0]) for row in range(right[0] // left[0])])
    if kind == "both_sides":
        one, other = _frames(Amount(tuple(left))), _frames(Amount(tuple(right)), first_colour=len(left))
        between = use("glyph-equals", one.width + 10, one.height / 2 - 50, 70, 100)
        markup = f'{one.markup}<g stroke-width="12">{between}</g>{_moved(other, one.width + 90)}'
        return Drawing(markup, 2 * one.width + 90, one.height)
    return _frames(Amount(tuple(left)))


def _terms(
    left: Sequence[int | None], right: Sequence[int | None], sign: str = "plus", *, as_cards: bool = False
) -> list[tuple[Drawing, float]]:
    """The drawings of an equation, each with its share of the width."""
    numbers = [*left, *right]
    colours = [*(COLOURS * 2)[: len(numbers) - (len(right) == 1)], _TOTAL]
    terms = []
    for index, (number, colour) in enumerate(zip(numbers, colours, strict=False)):
        if index:
            terms.append((_sign("equals" if index == len(left) else sign), _SIGN_WIDTH))
        terms.append((_card(number, colour) if as_cards and number else _disc(number, colour), 1.0))
    return terms


def _written(terms: Sequence[tuple[Drawing, float]], box: Box) -> Layers:
    weights, first = [weight for _, weight in terms], terms[0][0]
    width = min(box.width, sum(weights) * box.height * first.width / first.height)
    for (drawing, _), cell in zip(terms, box.middle(width, box.height).shared(weights), strict=True):
        yield Sticker(drawing, cell)


def _compared(amounts: Sequence[Amount], box: Box) -> Layers:
    if len(amounts) == 1:
        yield Sticker(_frames(amounts[0]), box.middle(box.width, min(box.height, 250)))
        return
    # One amount stands over the other, so that the difference shows and both stay large enough to count.
    rows = box.grid(1, sum(map(_frame_count, amounts)))
    first, rest = box.split_top(rows[0].height * _frame_count(amounts[0]))
    for amount, row, colour in zip(amounts, (first, rest), (0, None), strict=True):
        name, frames, _ = row.inset(4).shared([2, 5, 1])
        yield Sticker(_frames(amount, colour), frames)
        label = pieces.numerals("+".join(map(str, amount.parts))) if amount.named else symbol("question")
        yield Sticker(label, name.middle(name.width - 12, min(name.height, 100)))
    yield Sticker(_sign("equals", crossed=True), Box(box.right - 100, first.bottom - 70, 100, 140))


def _frame_count(amount: Amount) -> int:
    return max(1, ceil(max(sum(amount.parts), amount.wanted) / 10))


@cache
def _frames(amount: Amount, first_colour: int | None = 0) -> Drawing:
    """Frames of two rows of five, one under another. With no first colour, the amount is a total."""
    counters = [
        _counter(_TOTAL if first_colour is None else COLOURS[(first_colour + index) % len(COLOURS)], part)
        for index, part in enumerate(amount.parts)
        for _ in range(part)
    ]
    counters += [_RING] * (amount.wanted - len(counters))
    count, pitch = _frame_count(amount), 2 * _CELL + 8
    grid = "".join(f"M{column * _CELL} 0v{2 * _CELL}" for column in range(1, 5)) + f"M0 {_CELL}h{5 * _CELL}"
    frame = f'<rect width="{5 * _CELL}" height="{2 * _CELL}" rx="8" fill="#fff" stroke-width="3"/>'
    frame += f'<path d="{grid}"/>'
    markup = "".join(_moved(Drawing(frame), 2, 2 + index * pitch) for index in range(count))
    for index, counter in enumerate(counters):
        markup += _moved(counter, 2 + index % 5 * _CELL, 2 + index // 10 * pitch + index % 10 // 5 * _CELL)
    return Drawing(markup, 5 * _CELL + 4, count * pitch - 4)


def _rows(rows: Sequence[tuple[int, str, int]]) -> Drawing:
    """Each row has so many counters, their colour, and the number whose things they carry."""
    markup = "".join(
        _moved(_counter(colour, things), column * _CELL, row * _CELL)
        for row, (count, colour, things) in enumerate(rows)
        for column in range(count)
    )
    return Drawing(markup, _CELL * max(count for count, _, _ in rows), _CELL * len(rows))


_RING = Drawing('<circle cx="25" cy="25" r="19" stroke-width="3" stroke-dasharray="5 7"/>')


def _counter(colour: str, things: int) -> Drawing:
    return Drawing(
        f'<circle cx="25" cy="25" r="22" fill="{colour}"/>' + use(f"count-{things}", 10, 10, 30, 30)
    )


@cache
def _disc(number: int | None, colour: str) -> Drawing:
    if number is None:
        return symbol("question")
    disc = f'<circle cx="50" cy="50" r="47" fill="{colour}" stroke-width="3"/>'
    return Drawing(disc + _fitted(pieces.numerals(str(number)), 50, 50, 0.62))


@cache
def _card(number: int, colour: str) -> Drawing:
    """A card on a mat of its counters' colour."""
    mat = f'<rect width="120" height="160" rx="20" fill="{colour}" stroke="none"/>'
    return Drawing(mat + _moved(pieces.full_card(Face(str(number))), 10, 10), 120, 160)


@cache
def _sign(name: str, *, crossed: bool = False) -> Drawing:
    if name == "arrow":
        return symbol(name)
    stroke = '<path d="M50 16 20 84" stroke="#f9435f" stroke-width="10"/>' if crossed else ""
    return Drawing(f'<use href="#glyph-{name}" stroke="{INK}" stroke-width="13"/>{stroke}', 70, 100)


def _moved(drawing: Drawing, x: float, y: float = 0) -> str:
    return f'<g transform="translate({x:g} {y:g})">{drawing.markup}</g>'


def _fitted(drawing: Drawing, x: float, y: float, scale: float) -> str:
    """The drawing, scaled, with its middle at (x, y)."""
    left, top = x - drawing.width * scale / 2, y - drawing.height * scale / 2
    return f'<g transform="translate({left:g} {top:g}) scale({scale})">{drawing.markup}</g>'


def _sparkles(box: Box) -> Layers:
    for left, top in ((1, 4), (92, 8), (2, 66)):
        yield pieces.figure("sparkle", box.part(left, top, left + 7, top + 26))
