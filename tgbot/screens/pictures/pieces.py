"""The pieces of the game as drawings: numerals, cards, queens, beds and mascots."""

from collections.abc import Sequence
from functools import cache

from core import Queen
from tgbot.screens.pictures.canvas import WIDTH, Box, Layers, Panel, Sticker
from tgbot.screens.pictures.drawings import INK, Drawing, symbol, tint, use
from tgbot.screens.pictures.figures import PLAIN_KING
from tgbot.screens.pictures.scenes.play import BEDS_IN_A_ROW, Face, Place

NIGHT = "#3d3787"
_KING_TINT = "#a695f5"
_SIGNS = {"+": "plus", "=": "equals", "/": "slash"}
_GLYPH_WIDTH = 70
_CARD_EMBLEMS = {
    "king": "crown",
    "knight": "horse-head",
    "dragon": "dragon-fire",
    "potion": "potion-bottle",
    "wand": "sparkles",
    "jester": "red-nose",
}
_UNLIKE_THEIR_SIGNS = ("knight", "dragon", "jester")
"""These cards carry their emblem in a corner, so that a child finds their buttons."""
# How many things stand in each row of a number card.
_COUNTING_ROWS = {
    1: (1,),
    2: (2,),
    3: (1, 2),
    4: (2, 2),
    5: (2, 3),
    6: (3, 3),
    7: (2, 3, 2),
    8: (3, 2, 3),
    9: (3, 3, 3),
    10: (3, 4, 3),
}
CARD_HEIGHT = 182
_RAISED_BY = 14
_GLOW = (("#8ff09a", 13), ("#17a53f", 10))
_QUILTS = ("#ffc9e3", "#b5e3ff", "#ffe9a3", "#c4f0c0")
# Narrower than this, in pixels, a card's detail is lost on a phone: it shows its emblem or numeral alone.
_DETAILED_FROM = 82


def _numerals(text: str, x: float, y: float, height: float, colour: str = INK) -> str:
    """Digits and signs, centred on (x, y)."""
    left = -len(text) * _GLYPH_WIDTH / 2
    glyphs = "".join(
        f'<use href="#glyph-{_SIGNS.get(glyph, glyph)}" x="{left + index * _GLYPH_WIDTH}" y="-50"/>'
        for index, glyph in enumerate(text)
    )
    placing = f"translate({x} {y}) scale({height / 100})"
    return f'<g transform="{placing}" stroke="{colour}" stroke-width="17">{glyphs}</g>'


@cache
def numerals(text: str, colour: str = INK) -> Drawing:
    width = _GLYPH_WIDTH * len(text)
    return Drawing(_numerals(text, width / 2, 50, 100, colour), width)


def _placed(drawing: Drawing, x: float, y: float, scale: float) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{drawing.markup}</g>'


def _framed(colour: str, markup: str, height: int = 140) -> Drawing:
    frame = f'<rect x="1.5" y="1.5" width="97" height="{height - 3}" rx="11"'
    return Drawing(
        f'<clipPath id="inside">{frame}/></clipPath>{frame} fill="{colour}"/>'
        f'<g clip-path="url(#inside)">{markup}</g>{frame} stroke-width="2.4"/>',
        100,
        height,
    )


def _things(number: int) -> str:
    rows = _COUNTING_ROWS[number]
    size = min(88 / max(rows), 72 / len(rows))
    top = 98 - size * len(rows) / 2
    return "".join(
        use(f"count-{number}", 51 + (column - count / 2) * size, top + row * size, size - 2, size - 2)
        for row, count in enumerate(rows)
        for column in range(count)
    )


def _card_tint(card: str) -> str:
    return _KING_TINT if card == "king" else tint(f"count-{card}" if card.isdigit() else card)


@cache
def full_card(face: Face) -> Drawing:
    if face.card.isdigit():
        markup = _numerals(face.card, 50, 33, 48) + _things(int(face.card))
    else:
        figure = f"king-{face.king or PLAIN_KING}" if face.card == "king" else face.card
        markup = use(figure, 0, 0, 100, 140)
        if face.card in _UNLIKE_THEIR_SIGNS:
            markup += _placed(badge(_CARD_EMBLEMS[face.card]), 58, 98, 0.39)
    return _framed(_card_tint(face.card), markup)


@cache
def _small_card(card: str, height: int) -> Drawing:
    if card.isdigit():
        markup = _numerals(card, 49, height / 2, 80 if len(card) == 1 else 66)
    else:
        markup = use(_CARD_EMBLEMS[card], 4, 4, 92, height - 8)
    return _framed(_card_tint(card), markup, height=height)


def card(face: Face, box: Box) -> Sticker:
    """A card in the fullest form that can be read in the box."""
    if min(box.width, box.height / 1.4) >= _DETAILED_FROM:
        return Sticker(full_card(face), box)
    return Sticker(_small_card(face.card, 140 if box.height > 1.25 * box.width else 100), box)


def cards_over_buttons(cards: Sequence[Face], tray: Box) -> Layers:
    """The columns are equal and span the whole picture, so that each card stands over its button."""
    for face, column in zip(cards, tray.centred(len(cards), WIDTH), strict=True):
        box = column.middle(CARD_HEIGHT / 1.4, CARD_HEIGHT)
        box = box._replace(y=box.y - _RAISED_BY * face.ticked)
        if face.lit:
            for colour, reach in _GLOW:
                yield Panel(colour, box.inset(-reach), 14 + reach)
        yield Sticker(full_card(Face(face.card, face.king)), box)
        if face.ticked:
            yield figure("tick", Box(box.right - 46, box.y - 16, 58, 58))
        elif face.new:
            yield figure("new-card", Box(box.right - 42, box.y - 16, 56, 56))


@cache
def coin(points: int) -> Drawing:
    return Drawing(use("coin", 0, 0, 100, 100) + _numerals(str(points), 49, 50, 56))


@cache
def score(points: int, goal: int) -> Drawing:
    """A seat's points, on a coin that fills with gold on the way to the goal."""
    level = 97 - 94 * min(1, points / goal)
    disc = '<circle cx="50" cy="50" r="47"'
    return Drawing(
        f'<clipPath id="filled"><rect y="{level:g}" width="100" height="100"/></clipPath>'
        f'{disc} fill="#fff3c4" stroke="none"/>{disc} fill="#ffc61f" stroke="none" clip-path="url(#filled)"/>'
        + _numerals(str(points), 49, 50, 58)
    )


@cache
def queen_card(name: str, *, points: bool = True) -> Drawing:
    markup = use(f"queen-{name}", 4, 5, 92, 129)
    if points:
        markup += _placed(coin(Queen(name).points), 58, 98, 0.39)
    return _framed(tint(f"queen-{name}"), markup)


@cache
def portrait(name: str) -> Drawing:
    """A queen's head and shoulders, for where her whole figure would be too small."""
    return _framed(tint(f"queen-{name}"), use(f"queen-{name}", -9, -2, 118, 165), height=100)


@cache
def bust(name: str) -> Drawing:
    """A portrait with no frame, which leaves her face a little more room in a seat."""
    shape = '<rect width="100" height="100" rx="16"'
    return Drawing(
        f'<clipPath id="inside">{shape}/></clipPath>{shape} fill="{tint(f"queen-{name}")}" stroke="none"/>'
        f'<g clip-path="url(#inside)">{use(f"queen-{name}", -12, -6, 124, 174)}</g>'
    )


@cache
def badge(emblem: str) -> Drawing:
    """An emblem on a white disc, for a child to match with a button."""
    return Drawing('<use href="#badge"/>' + use(emblem, 15, 15, 70, 70))


@cache
def long_bed(number: int, *, asleep: bool = True) -> Drawing:
    """A bed from the side, which is the shape of its button."""
    if not asleep:
        return symbol("long-bed-empty")
    # Each row starts one colour later, so that no two neighbours match.
    quilt = _QUILTS[(number - 1 + (number - 1) // BEDS_IN_A_ROW) % len(_QUILTS)]
    frame = f'<g color="{quilt}">{use("long-bed", 0, 0, 190, 96)}</g>'
    return Drawing(frame + _numerals(str(number), 122, 54, 54), 190, 96)


def tilted(drawing: Drawing, degrees: float) -> Drawing:
    """A card that leans by up to 12 degrees, with a margin for its corners."""
    turn = f"translate(14 10) rotate({degrees} {drawing.width / 2} {drawing.height / 2})"
    return Drawing(f'<g transform="{turn}">{drawing.markup}</g>', drawing.width + 28, drawing.height + 20)


def sleeper() -> Drawing:
    """A bed from its foot, with no number."""
    return Drawing(f'<g color="{_QUILTS[1]}">{use("bed", 0, 0, 100, 100)}</g>{use("cheer", 33, 54, 34, 34)}')


def mascot(place: Place, *, joyful: bool = False) -> Drawing:
    name = f"{place.character}-joy" if joyful else place.character
    if not place.minded:
        return symbol(name)
    return Drawing(use(name, 0, 8, 92, 92) + _placed(badge("robot"), 54, 0, 0.46))


def figure(name: str, box: Box) -> Sticker:
    return Sticker(symbol(name), box)
