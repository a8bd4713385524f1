"""Screens as the playground's page draws them, with no bot in between."""

import base64
from functools import cache

from tgbot.playground.markup import parse_html
from tgbot.screens.pictures import render
from tgbot.screens.pictures.canvas import WIDTH
from tgbot.screens.pictures.layout import lay_out

_BLANK = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{{}}"/>'


def bubble(screen, place, *, drawn=False):
    """Unless it is `drawn`, the picture is a blank of its size."""
    text, entities = parse_html(screen.caption, {})
    return {
        "serial": 0,
        "sender": "Sleeping Queens",
        "date": 0,
        "mine": False,
        "service": False,
        "ephemeral": place == "ephemeral",
        "place": "private" if place == "private" else "group",
        "text": text,
        "entities": entities,
        "photo": screen.scene and _photo(screen.scene, drawn),
        "caption_above": True,
        "keyboard": [[{"text": key.label, "style": key.style} for key in row] for row in screen.keyboard],
    }


@cache
def _photo(scene, drawn):
    height = lay_out(scene).height
    kind, data = ("jpeg", render(scene)) if drawn else ("svg+xml", _BLANK.format(height).encode())
    return {
        "url": f"data:image/{kind};base64,{base64.b64encode(data).decode()}",
        "width": WIDTH,
        "height": height,
    }
