"""The buttons of gifts. The result and the album both lead to them."""

from typing import Literal, TypeAlias

from tgbot.screens.buttons import PlayerCommand
from tgbot.screens.callback_data import Command
from tgbot.table.gifts import BOXES
from tgbot.table.model.keepsakes import Gift

NOTHING: Literal["nothing"] = "nothing"
GIFT_SIGNS: dict[Gift, str] = {
    "party_hat": "🎉",
    "bow": "🎀",
    "glasses": "👓",
    "scarf": "🧣",
    "pirate_hat": "⚓",
    "wreath": "🌼",
    "star_glasses": "🌟",
    "bow_tie": "🤵",
    "top_hat": "🎩",
    "flower": "🌸",
    "cap": "🧢",
    "beads": "📿",
    "chef_hat": "🍳",
    "mask": "🎭",
    "straw_hat": "👒",
    "bell": "🔔",
    "cowboy_hat": "🤠",
    "heart_glasses": "💕",
    "bobble_hat": "⛄",
    "propeller": "🚁",
    "fire_helmet": "🚒",
    "beret": "🎨",
    "toadstool": "🍄",
    "viking_helmet": "⛵",
}


class MySurprise(Command, frozen=True):
    """Opens whatever waits for the tapper's children, or else for the tapper."""

    verb = "gift"


class Surprise(PlayerCommand, frozen=True):
    """Shows the player's next surprise: the album's news, and then the boxes."""

    verb = "gift"


class OpenBox(PlayerCommand, frozen=True):
    verb = "box"
    number: int
    """How many gifts the child had when the boxes were drawn, so that the button works once."""
    box: int

    def __post_init__(self) -> None:
        if self.box >= BOXES:
            raise ValueError("no such box")


class Wardrobe(PlayerCommand, frozen=True):
    verb = "wardrobe"


class Wear(PlayerCommand, frozen=True):
    verb = "wear"
    gift: Literal[Gift, "nothing"]


GiftCommand: TypeAlias = Surprise | OpenBox | Wardrobe | Wear
