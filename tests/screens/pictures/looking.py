"""Finds what a scene's layout holds, without painting it."""

from tgbot.screens.pictures.canvas import Sticker
from tgbot.screens.pictures.layout import lay_out


def stickers(scene):
    return [layer for layer in lay_out(scene).layers if isinstance(layer, Sticker)]


def boxes(scene, drawing):
    return [sticker.box for sticker in stickers(scene) if sticker.drawing == drawing]


def showing(scene, name):
    return [sticker.box for sticker in stickers(scene) if f'"#{name}"' in sticker.drawing.markup]


def middle(box):
    return round(box.x + box.width / 2)
