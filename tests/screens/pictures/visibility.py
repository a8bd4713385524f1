"""How well an emoji stands out on Telegram's buttons, drawn in Android's font."""

import math
from functools import cache

from PIL import Image, ImageCms, ImageDraw, ImageFont

BUTTONS = {"grey": "#e9f0e6", "dark grey": "#2b3542", "blue": "#2a7fc9", "green": "#2b9246"}
ENOUGH = 0.2
"""The share of its square in which a sign must stand out."""
_FONT_SIZE = 109  # The font has no other.
_ON_A_BUTTON = 18, 17
_CLEAR_DIFFERENCE = 25  # CIE76; about 2 is the least that an eye can see.


@cache
def _font():
    return ImageFont.truetype("NotoColorEmoji.ttf", _FONT_SIZE)


@cache
def _to_lab():
    return ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB"), "RGB", "LAB"
    )


def _colours(image):
    bands = (band.tobytes() for band in _to_lab().apply(image).split())
    return [(light / 2.55, a, b) for light, a, b in zip(*bands, strict=True)]


def visible_share(emoji: str, background: str) -> float:
    button = Image.new("RGB", (136, 128), background)
    (plain,) = _colours(button.resize((1, 1)))
    ImageDraw.Draw(button).text((0, 0), emoji, font=_font(), embedded_color=True)
    colours = _colours(button.resize(_ON_A_BUTTON, Image.Resampling.BOX))
    return sum(math.dist(colour, plain) > _CLEAR_DIFFERENCE for colour in colours) / len(colours)


def lost_on(emoji: str) -> list[str]:
    """The buttons on which this one emoji is hard to see."""
    return [name for name, colour in BUTTONS.items() if visible_share(emoji, colour) < ENOUGH]
