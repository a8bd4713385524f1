"""What this worker last put into each ephemeral message, to be held against what a tap on it brings back."""

from typing import NamedTuple

from cachetools import LRUCache

from tgbot.messages import Posted
from tgbot.screens.screen import Screen, plain

MOST_MESSAGES = 3000


class _Look(NamedTuple):
    digest: str
    text: int
    buttons: tuple[int, ...]
    """Hashes, so that no name and no card stays in memory."""


class EphemeralEdits:
    def __init__(self) -> None:
        self._looks: LRUCache[Posted, _Look] = LRUCache(MOST_MESSAGES)

    def note(self, message: Posted, screen: Screen) -> None:
        text = plain(screen.caption if message.photo else screen.caption_alone)
        buttons = tuple(hash(button.data) for row in screen.keyboard for button in row)
        self._looks[message] = _Look(screen.digest(), hash(text), buttons)

    def has_arrived(self, digest: str, message: Posted, text: str, button: str | None) -> bool:
        """Whether a phone with this text and button is known to have the screen of that digest."""
        look = self._looks.get(message)
        return (
            look is not None
            and (look.digest, look.text) == (digest, hash(text))
            and hash(button) in look.buttons
        )
