"""Finds what a scene's layout holds, without painting it."""

import re

from tgbot.screens.pictures.canvas import CLOCK, WIDTH, Sticker
from tgbot.screens.pictures.layout import lay_out
from tgbot.screens.pictures.signs import CHARACTERS

_MATTERS = re.compile(rf'#glyph-|#reaction-|#candle-|clip-path|"#({"|".join(CHARACTERS)})\b')


def stickers(scene):
    return [layer for layer in lay_out(scene).layers if isinstance(layer, Sticker)]


def boxes(scene, drawing):
    return [sticker.box for sticker in stickers(scene) if sticker.drawing == drawing]


def showing(scene, name):
    return [sticker.box for sticker in stickers(scene) if f'"#{name}"' in sticker.drawing.markup]


def middle(box):
    return round(box.x + box.width / 2)


def under_the_clock(scene):
    """Only a figure's feet may be under the clock, or the edge of a card that is tucked in."""
    top = lay_out(scene).height - CLOCK.height
    return [
        box
        for drawing, box in stickers(scene)
        if _MATTERS.search(drawing.markup)
        and box.right > WIDTH - CLOCK.width
        and box.bottom - top > (0.45 * box.height if "-arm" in drawing.markup else 8)
    ]
