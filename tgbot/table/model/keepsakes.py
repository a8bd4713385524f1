"""What a player collects besides queens and Kings."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from core import Queen
from tgbot.table.characters import Mascot

Gift: TypeAlias = Literal[
    "party_hat",
    "bow",
    "glasses",
    "scarf",
    "pirate_hat",
    "wreath",
    "star_glasses",
    "bow_tie",
    "top_hat",
    "flower",
    "cap",
    "beads",
    "chef_hat",
    "mask",
    "straw_hat",
    "bell",
    "cowboy_hat",
    "heart_glasses",
    "bobble_hat",
    "propeller",
    "fire_helmet",
    "beret",
    "toadstool",
    "viking_helmet",
]
GIFTS: tuple[Gift, ...] = get_args(Gift)

Deed: TypeAlias = Literal["wakings", "sums", "pairs", "knight", "dragon", "potion", "wand", "jester", "swaps"]
Medal: TypeAlias = Literal[Deed, "company"]

QueenFrame: TypeAlias = Literal["asleep", "plain", "silver", "gold"]
"""What a queen's place in an album looks like."""


class Keepsakes(Struct, omit_defaults=True):
    worn: Gift | None = None
    """The gift that the player's animal wears."""
    played_as: Mascot | None = None
    """The animal of their last game, in whichever chat. Their album shows it in private."""
    gifts: list[Gift] = []
    boxes: int = 0
    """How many gifts wait for a child to open them."""
    medals: dict[str, int] = {}
    """How many times the player has won each medal."""
    new_places: list[Queen] = []
    """The queens whose arrival or new frame the player has yet to be shown."""
    newly_full: bool = False
    """Whether the player has yet to be shown that the album is full."""

    @property
    def has_surprise(self) -> bool:
        return bool(self.boxes or self.new_places)
