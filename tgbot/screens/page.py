"""One page of a hand, before it is given a caption."""

from collections.abc import Sequence
from typing import NamedTuple

from core import Card
from tgbot.screens.pictures.scenes import BareScene
from tgbot.screens.screen import Row
from tgbot.table.story import Happening


class Page(NamedTuple):
    scene: BareScene
    prompt: str
    """What to do now. A child who cannot read gets little else."""
    rows: list[Row]
    shows: Happening | None = None
    """The move in the picture."""
    news: Sequence[Happening] = ()
    """The moves to tell in words, in order."""
    advice: str = ""
    """A hint, or a word about a mistake."""
    cards: Sequence[Card] = ()
    """The holder's cards, where this page may show them."""
