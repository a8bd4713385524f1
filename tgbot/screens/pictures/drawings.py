"""The SVG sheets in art/, and how a drawing made from them becomes pixels."""

import re
import zlib
from fnmatch import fnmatch
from functools import cache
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
_PACKED_BYTES = 28_000_000
_SPRITE_BYTES = 12_000_000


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


@cached(LRUCache(_PACKED_BYTES, getsizeof=len), lock=Lock())
def _packed(drawing: Drawing, width: int, height: int) -> bytes:
    """A sprite's pixels, deflated to an eighth. resvg is slow and holds the GIL, so many are kept."""
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {drawing.width} {drawing.height}" preserveAspectRatio="none">'
        "<style>symbol{overflow:visible}</style>"
        f"<defs>{_definitions(drawing.markup)}</defs><g {_PEN}>{drawing.markup}</g></svg>"
    )
    drawn = Image.open(BytesIO(svg_to_bytes(document, skip_system_fonts=True)), formats=["PNG"])
    return zlib.compress(drawn.convert("RGBA").tobytes(), 1)


@cached(LRUCache(_SPRITE_BYTES, getsizeof=lambda image: 4 * image.width * image.height), lock=Lock())
def sprite(drawing: Drawing, width: int, height: int) -> Image.Image:
    """A drawing as pixels. The image is shared, so never draw on it."""
    return Image.frombuffer("RGBA", (width, height), zlib.decompress(_packed(drawing, width, height)))
