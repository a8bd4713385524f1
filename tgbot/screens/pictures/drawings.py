"""The SVG sheets in art/, and how a drawing made from them becomes pixels."""

import math
import re
from fnmatch import fnmatch
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from threading import Lock
from typing import NamedTuple
from xml.etree import ElementTree

from cachetools import LRUCache, cached
from PIL import Image
from resvg_py import svg_to_bytes

INK = "#43284f"
_PEN = f'fill="none" stroke="{INK}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"'
_ID = re.compile(r' id="([\w-]+)')
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')
# These are pixels to a unit for a small piece, a card in the hand and a card on the stage.
_MASTER_SCALES = (1, 1.5, 2.2)
_SPRITE_BYTES = 24_000_000


class Drawing(NamedTuple):
    """SVG markup that may refer to anything on the sheets, and its size in its own units."""

    markup: str
    width: float = 100
    height: float = 100


@cache
def _sheets() -> dict[str, ElementTree.Element]:
    """Every top-level element of every sheet, by id."""
    elements: dict[str, ElementTree.Element] = {}
    for sheet in (files(__package__) / "art").iterdir():
        if fnmatch(sheet.name, "[!.]*.svg"):  # A Mac leaves ._NAME.svg beside a file that it copies.
            root = ElementTree.fromstring(sheet.read_bytes())
            for element in root.iter():
                element.tag = element.tag.rpartition("}")[2]
            elements |= {element.attrib["id"]: element for element in root}
    return elements


def _element(name: str) -> ElementTree.Element:
    try:
        return _sheets()[name]
    except KeyError:
        raise LookupError(f"there is no drawing called {name!r}") from None


def symbols() -> list[str]:
    """The names of the finished drawings, as opposed to the parts that they share."""
    return sorted(name for name, element in _sheets().items() if element.tag == "symbol")


def tint(name: str) -> str:
    """The background that a drawing was made for."""
    return _element(name).attrib["data-tint"]


def use(name: str, x: float, y: float, width: float, height: float) -> str:
    return f'<use href="#{name}" x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"/>'


@cache
def symbol(name: str) -> Drawing:
    _, _, width, height = map(float, _element(name).attrib["viewBox"].split())
    return Drawing(use(name, 0, 0, width, height), width, height)


@cache
def _markup(name: str) -> str:
    return ElementTree.tostring(_element(name), encoding="unicode")


def _definitions(markup: str) -> str:
    """The parts that the markup needs. resvg parses all that it is given, so it gets no others."""
    found = dict.fromkeys(_ID.findall(markup), "")
    wanted = _REFERENCE.findall(markup)
    while wanted:
        if (name := wanted.pop()) not in found:
            found[name] = _markup(name)
            wanted += _REFERENCE.findall(found[name])
    return "".join(found.values())


@lru_cache(maxsize=640)
def _master(drawing: Drawing, scale: float) -> bytes:
    """A master is kept as PNG, which takes a fraction of the memory of its pixels."""
    document = (
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'width="{round(drawing.width * scale)}" height="{round(drawing.height * scale)}" '
        f'viewBox="0 0 {drawing.width} {drawing.height}"><style>symbol{{overflow:visible}}</style>'
        f"<defs>{_definitions(drawing.markup)}</defs><g {_PEN}>{drawing.markup}</g></svg>"
    )
    return svg_to_bytes(document, skip_system_fonts=True)


@cached(LRUCache(_SPRITE_BYTES, getsizeof=lambda image: 4 * image.width * image.height), lock=Lock())
def sprite(drawing: Drawing, width: int, height: int) -> Image.Image:
    """A drawing as pixels. The image is shared, so never draw on it.

    resvg is slow and holds the GIL, so it draws a few master sizes and Pillow shrinks those.
    """
    needed = width / drawing.width
    scale = next((scale for scale in _MASTER_SCALES if scale >= needed), math.ceil(needed))
    master = Image.open(BytesIO(_master(drawing, scale)), formats=["PNG"])
    # A sharper filter would ring around the outlines, which costs bytes.
    return master.convert("RGBA").resize((width, height), Image.Resampling.HAMMING)
