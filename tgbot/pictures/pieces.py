"""The pieces of the game as drawings: numerals, cards, queens, beds and mascots."""

from core import Queen
from tgbot.pictures.canvas import Box, Sticker
from tgbot.pictures.drawings import INK, Drawing, symbol, tint, use
from tgbot.pictures.scenes import Face, Place

GOLD = "#ffd23f"
_KING_TINT = "#ffe27a"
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
_DETAILED_FROM = 84


def _numerals(text: str, x: float, y: float, height: float, colour: str = INK) -> str:
    """Digits and signs, centred on (x, y)."""
    glyphs = "".join(
        f'<use href="#glyph-{_SIGNS.get(glyph, glyph)}" x="{(index - len(text) / 2) * _GLYPH_WIDTH}" y="-50"/>'
        for index, glyph in enumerate(text)
    )
    placing = f"translate({x} {y}) scale({height / 100})"
    return f'<g transform="{placing}" stroke="{colour}" stroke-width="17">{glyphs}</g>'


def numerals(text: str, colour: str = INK) -> Drawing:
    width = _GLYPH_WIDTH * len(text)
    return Drawing(_numerals(text, width / 2, 50, 100, colour), width)


def _framed(colour: str, markup: str) -> Drawing:
    return Drawing(
        f'<use href="#card" fill="{colour}"/><g clip-path="url(#on-card)">{markup}</g>'
        '<use href="#card" stroke-width="2.4"/>',
        height=140,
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


def full_card(face: Face) -> Drawing:
    if face.card.isdigit():
        markup = _numerals(face.card, 50, 33, 48) + _things(int(face.card))
    else:
        figure = f"king-{face.king or _PLAIN_KING}" if face.card == "king" else face.card
        markup = use(figure, 0, 0, 100, 140)
    return _framed(_card_tint(face.card), markup)


def small_card(card: str) -> Drawing:
    if card.isdigit():
        markup = _numerals(card, 49, 70, 84 if len(card) == 1 else 66)
    else:
        markup = use(_CARD_EMBLEMS[card], 4, 10, 92, 120)
    return _framed(_card_tint(card), markup)


def _card_width(box: Box) -> float:
    return min(box.width, box.height / 1.4)


def card(face: Face, box: Box) -> Sticker:
    return Sticker(full_card(face) if _card_width(box) >= _DETAILED_FROM else small_card(face.card), box)


def queen_card(name: str) -> Drawing:
    return _framed(
        tint(f"queen-{name}"),
        use(f"queen-{name}", 0, 0, 100, 140)
        + '<circle cx="30" cy="110" r="27" fill="#fff"/>'
        + use(name, 7, 87, 46, 46)
        + f'<circle cx="77" cy="116" r="20" fill="{GOLD}"/>'
        + _numerals(str(Queen(name).points), 76.5, 116, 24),
    )


def queen_tile(name: str) -> Drawing:
    """For a low row: her portrait beside her emblem and points."""
    frame = '<rect x="1.5" y="1.5" width="157" height="97" rx="14"'
    return Drawing(
        f'{frame} fill="{tint(f"queen-{name}")}"/><g clip-path="url(#on-tile)">'
        + '<path d="M96 0h64v100H96z" fill="#fff" stroke="none"/>'
        + use(f"queen-{name}", 0, 2, 98, 137)
        + use(name, 99, 4, 56, 56)
        + _numerals(str(Queen(name).points), 127, 78, 34)
        + f'</g>{frame} stroke-width="2.6"/>',
        width=160,
    )


def queen_token(name: str) -> Drawing:
    """For the narrowest places: just what her button shows."""
    points = _numerals(str(Queen(name).points), 50, 111, 44)
    band = f'<path d="M0 85h100v55H0z" fill="{GOLD}" stroke="none"/>'
    return _framed("#fff", band + use(name, 9, 4, 82, 82) + points)


def queen(name: str, box: Box) -> Sticker:
    """A queen in the fullest form that can be read in the box."""
    if _card_width(box) >= _DETAILED_FROM:
        return Sticker(queen_card(name), box)
    return Sticker(queen_tile(name) if box.width >= max(box.height, 80) else queen_token(name), box)


def bed(number: int, *, asleep: bool = True) -> Drawing:
    if not asleep:
        return Drawing(
            use("bed-empty", 0, 0, 100, 76) + _numerals(str(number), 63, 32, 24, "#9b95dc"), 100, 76
        )
    quilt = _QUILTS[(number - 1 + (number - 1) // 4) % len(_QUILTS)]
    markup = f'<g color="{quilt}">{use("bed", 0, 0, 100, 76)}</g>{_numerals(str(number), 65, 43, 36)}'
    return Drawing(markup, 100, 76)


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
