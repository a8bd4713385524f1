"""The pieces of the game as drawings: numerals, cards, queens, beds and mascots."""

from functools import cache

from core import Queen
from tgbot.pictures.canvas import Box, Sticker
from tgbot.pictures.drawings import INK, Drawing, symbol, tint, use
from tgbot.pictures.scenes import Face, Place

GOLD = "#ffd23f"
_KING_TINT = "#a695f5"
_PLAIN_KING = "cookie"
_SIGNS = {"+": "plus", "×": "times", "=": "equals", "/": "slash"}
_GLYPH_WIDTH = 70
_CARD_EMBLEMS = {
    "king": "crown",
    "knight": "swords",
    "dragon": "dragon-whole",
    "potion": "test-tube",
    "wand": "magic-wand",
    "jester": "jester-face",
}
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


def _framed(colour: str, markup: str, width: int = 100, height: int = 140) -> Drawing:
    frame = f'<rect x="1.5" y="1.5" width="{width - 3}" height="{height - 3}" rx="11"'
    return Drawing(
        f'<clipPath id="inside">{frame}/></clipPath>{frame} fill="{colour}"/>'
        f'<g clip-path="url(#inside)">{markup}</g>{frame} stroke-width="2.4"/>',
        width,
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
        figure = f"king-{face.king or _PLAIN_KING}" if face.card == "king" else face.card
        markup = use(figure, 0, 0, 100, 140)
    return _framed(_card_tint(face.card), markup)


@cache
def _small_card(card: str, height: int) -> Drawing:
    if card.isdigit():
        markup = _numerals(card, 49, height / 2, 80 if len(card) == 1 else 66)
    else:
        markup = use(_CARD_EMBLEMS[card], 4, 4, 92, height - 8)
    return _framed(_card_tint(card), markup, height=height)


def _card_width(box: Box) -> float:
    return min(box.width, box.height / 1.4)


def card(face: Face, box: Box) -> Sticker:
    """A card in the fullest form that can be read in the box."""
    if _card_width(box) >= _DETAILED_FROM:
        return Sticker(full_card(face), box)
    return Sticker(_small_card(face.card, 140 if box.height > 1.25 * box.width else 100), box)


def _points(name: str, x: float, y: float, height: float) -> str:
    return _numerals(str(Queen(name).points), x, y, height)


@cache
def queen_card(name: str) -> Drawing:
    return _framed(
        tint(f"queen-{name}"),
        use(f"queen-{name}", 0, 1, 100, 140)
        + '<path d="M0 106C6 80 44 80 55 104q5 10 20 10h25v26H0z" fill="#fff"/>'
        + use(name, 6, 91, 45, 45)
        + f'<circle cx="76" cy="115" r="19.5" fill="{GOLD}"/>'
        + _points(name, 75.5, 115, 23),
    )


@cache
def _queen_tile(name: str) -> Drawing:
    """For a low row: her portrait beside her emblem and points."""
    portrait = use(f"queen-{name}", 0, 2, 98, 137) + '<path d="M97 0h63v100H97z" fill="#fff" stroke="none"/>'
    label = use(name, 99, 4, 56, 56) + _points(name, 127, 78, 34)
    return _framed(tint(f"queen-{name}"), portrait + label, 160, 100)


@cache
def _queen_token(name: str, *, upright: bool) -> Drawing:
    """For the smallest places: just what her button shows."""
    if upright:
        band = f'<path d="M0 85h100v55H0z" fill="{GOLD}" stroke="none"/>'
        return _framed("#fff", band + use(name, 9, 4, 82, 82) + _points(name, 50, 111, 44))
    band = f'<path d="M88 0h72v100H88z" fill="{GOLD}" stroke="none"/>'
    return _framed("#fff", band + use(name, 4, 9, 82, 82) + _points(name, 122, 50, 48), 160, 100)


def queen(name: str, box: Box) -> Sticker:
    """A queen in the fullest form that can be read in the box."""
    if _card_width(box) >= _DETAILED_FROM:
        return Sticker(queen_card(name), box)
    if box.width >= 92 and box.height >= 54:
        return Sticker(_queen_tile(name), box)
    return Sticker(_queen_token(name, upright=box.width < 1.15 * box.height), box)


@cache
def bed(number: int, *, asleep: bool = True) -> Drawing:
    if not asleep:
        return Drawing(use("bed-empty", 0, 0, 100, 100) + _numerals(str(number), 50, 76, 24, "#b3aee8"))
    # Each row starts one colour later, so that no two neighbours match.
    quilt = _QUILTS[(number - 1 + (number - 1) // 4) % len(_QUILTS)]
    return _tucked_in(quilt, _numerals(str(number), 49, 72, 39))


def sleeper() -> Drawing:
    """A bed with no number."""
    return _tucked_in(_QUILTS[1], use("cheer", 33, 54, 34, 34))


def _tucked_in(quilt: str, pattern: str) -> Drawing:
    return Drawing(f'<g color="{quilt}">{use("bed", 0, 0, 100, 100)}</g>{pattern}')


def mascot(place: Place) -> Drawing:
    if not place.level:
        return symbol(place.mascot)
    badge = '<circle cx="77" cy="77" r="22" fill="#fff"/>' + use(f"level-{place.level}", 58, 57, 38, 38)
    return Drawing(use(place.mascot, 0, 0, 92, 92) + badge)


def tilted(drawing: Drawing, degrees: float) -> Drawing:
    """A card turned by up to 15 degrees, with room for its corners."""
    turn = f"translate(18 12) rotate({degrees} 50 70)"
    return Drawing(f'<g transform="{turn}">{drawing.markup}</g>', 136, 164)


def figure(name: str, box: Box) -> Sticker:
    return Sticker(symbol(name), box)
