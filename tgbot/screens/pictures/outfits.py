"""Puts gifts on the animals of a finished layout, so that no page has to know of them.

Every page draws an animal's face with one `drawings.use`, which is where the gift is added.
"""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from tgbot.screens.pictures.canvas import Layout, Sticker
from tgbot.screens.pictures.drawings import Drawing, use
from tgbot.table.characters import MASCOTS, Mascot
from tgbot.table.model.keepsakes import Gift

Spot: TypeAlias = Literal["head", "eyes", "ear", "neck"]

_SPOTS: dict[Gift, Spot] = {
    "glasses": "eyes",
    "star_glasses": "eyes",
    "heart_glasses": "eyes",
    "mask": "eyes",
    "bow": "ear",
    "flower": "ear",
    "bow_tie": "neck",
    "scarf": "neck",
    "beads": "neck",
    "bell": "neck",
}
"""Any other gift is a hat."""


class _Fit(NamedTuple):
    """Where a gift goes on a face of 100 by 100, and how large it is there."""

    x: float
    y: float
    scale: float = 1


_FITS: dict[Mascot, dict[Spot, _Fit]] = {
    "fox": {"head": _Fit(50, 26, 1.1), "eyes": _Fit(50, 50), "ear": _Fit(72, 26), "neck": _Fit(50, 98, 1.1)},
    "bear": {"head": _Fit(50, 23, 1.1), "eyes": _Fit(50, 48), "ear": _Fit(72, 23), "neck": _Fit(50, 97, 1.1)},
    "bunny": {
        "head": _Fit(50, 41, 0.85),
        "eyes": _Fit(50, 62),
        "ear": _Fit(70, 39),
        "neck": _Fit(50, 99, 1.1),
    },
    "frog": {
        "head": _Fit(50, 15),
        "eyes": _Fit(50, 30, 1.3),
        "ear": _Fit(56, 13, 0.9),
        "neck": _Fit(50, 95, 1.1),
    },
    "owl": {
        "head": _Fit(50, 22, 1.1),
        "eyes": _Fit(50, 54, 1.15),
        "ear": _Fit(72, 23),
        "neck": _Fit(50, 98, 1.1),
    },
}
_HEIGHT_ABOVE: dict[Spot, float] = {"head": 39, "eyes": 20, "ear": 22, "neck": 0}
_DEPTH_BELOW = 17
_CHIN = 96
_FACE = re.compile(
    rf'<use href="#(?P<face>(?P<animal>{"|".join(MASCOTS)})(?:-joy|-surprise|-pout)?)" '
    r'x="(?P<x>[^"]+)" y="(?P<y>[^"]+)" width="(?P<width>[^"]+)" height="[^"]+"/>'
)
_ALONE: dict[Spot, str] = {
    "head": "translate(50 50) scale(1.1)",
    "eyes": "translate(50 36) scale(1.2)",
    "ear": "translate(52 35) scale(1.5)",
    "neck": "translate(49 33) scale(1.3)",
}


def dress(layout: Layout, worn: Iterable[tuple[Mascot, Gift]]) -> Layout:
    gifts: dict[str, Gift] = dict(worn)

    def with_gift(found: re.Match[str]) -> str:
        if (gift := gifts.get(found["animal"])) is None:
            return found[0]
        placing = f"translate({found['x']} {found['y']}) scale({float(found['width']) / 100:g})"
        return f'<g transform="{placing}">{wearing(found["face"], gift).markup}</g>'

    layers = [
        layer._replace(drawing=layer.drawing._replace(markup=_FACE.sub(with_gift, layer.drawing.markup)))
        if isinstance(layer, Sticker)
        else layer
        for layer in layout.layers
    ]
    return layout._replace(layers=layers)


def wearing(face: str, gift: Gift) -> Drawing:
    """A face such as `fox-joy` with the gift on. It shrinks as far as both need to fit the face's square."""
    spot = _SPOTS.get(gift, "head")
    fit = next(fits[spot] for animal, fits in _FITS.items() if face.startswith(animal))
    top = min(2, fit.y - _HEIGHT_ABOVE[spot] * fit.scale)
    bottom = fit.y + _DEPTH_BELOW * fit.scale if spot == "neck" else _CHIN
    # Under a hat the chin stays where it was, on the body. Over a scarf the ears do.
    pivot, room = (2, 98) if spot == "neck" else (_CHIN, _CHIN - 1)
    shrunk = f"translate(50 {pivot}) scale({min(1, room / (bottom - top)):.3f}) translate(-50 {-pivot})"
    placing = f"translate({fit.x} {fit.y}) scale({fit.scale}) rotate({25 if spot == 'ear' else 0})"
    gift_markup = f'<g transform="{placing}" stroke-width="2.4"><use href="#gift-{gift}"/></g>'
    return Drawing(f'<g transform="{shrunk}">{use(face, 0, 0, 100, 100)}{gift_markup}</g>')


def bare(animal: Mascot) -> Drawing:
    """A face that `dress` leaves as it is."""
    return Drawing(f'<use href="#{animal}" width="100" height="100"/>')


def alone(gift: Gift) -> Drawing:
    placing = _ALONE[_SPOTS.get(gift, "head")]
    return Drawing(f'<g transform="{placing}" stroke-width="2.2"><use href="#gift-{gift}"/></g>', 100, 70)
