"""What a table remembers of its messages in Telegram."""

from msgspec import Struct


class Posted(Struct, frozen=True, omit_defaults=True):
    chat: int
    id: int
    receiver: int = 0
    """Set for an ephemeral message, whose id is then an ephemeral one."""
    photo: bool = False

    def is_same(self, other: "Posted | None") -> bool:
        return other is not None and (self.chat, self.id, self.receiver) == (
            other.chat,
            other.id,
            other.receiver,
        )


class Canvas(Struct, omit_defaults=True):
    """One message that the painter keeps current: the table, or a hand."""

    message: Posted | None = None
    shown: str = ""
    """A digest of the screen that the message shows; empty when that is not known."""
    edition: int = 0
    """Raised to ask for a new message in place of an edit."""
    posted_edition: int = 0
    posted_at: float = 0
    retry_at: float = 0
    failures: int = 0
    blocked: bool = False
    """The bot may not write there. Nothing is tried until somebody turns to it again."""


class Litter(Struct, frozen=True, omit_defaults=True):
    """An old message to delete or, if it is worth keeping, to take the buttons from."""

    message: Posted
    keep: bool = False
    failures: int = 0
