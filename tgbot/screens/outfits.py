"""Which gifts the animals of a scene wear."""

from collections.abc import Iterable

import msgspec

from tgbot.screens.pictures.scenes import BareScene, Dressed, Scene
from tgbot.table.characters import Mascot
from tgbot.table.model import Seat
from tgbot.table.model.keepsakes import Gift


def at_table(scene: BareScene, seats: Iterable[Seat]) -> Scene:
    return _dressed(scene, [(seat.mascot, seat.gift) for seat in seats if seat.gift and not seat.computer])


def on(scene: BareScene, mascot: Mascot, gift: Gift | None) -> Scene:
    return _dressed(scene, [(mascot, gift)] if gift else [])


def _dressed(scene: BareScene, worn: list[tuple[Mascot, Gift]]) -> Scene:
    """Animals that the scene lacks are left out, or a new hat would have the same picture sent again."""
    named = msgspec.json.encode(scene).decode() if worn else ""
    shown = tuple((mascot, gift) for mascot, gift in worn if f'"{mascot}"' in named)
    return Dressed(scene, shown) if shown else scene
