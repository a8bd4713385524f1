"""The part of a table's record that is about Telegram."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

MOST_STALE = 12

TABLE = "table"
"""The name of the message that shows the lobby or the table, and in a private chat the hand too."""
RESULT = "result"
REMINDER = "reminder"
BACK = "back"
"""The name of the notice that the bot is back."""
UNSEATED = "unseated"
"""The name of the notice to those who have lost their seat in a lobby."""

Keep: TypeAlias = Literal["nothing", "text", "everything"]
"""What stays in the chat of a message that the game no longer needs. With `text`, it loses its buttons."""


def group_hand(user: int) -> str:
    return f"hand:{user}"


def private_hand(user: int) -> str:
    return f"private:{user}"


def private_result(user: int) -> str:
    return f"result:{user}"


def shows_play(name: str) -> bool:
    """Whether the message is the table or a hand."""
    return name == TABLE or name.startswith(("hand:", "private:"))


class Posted(Struct, frozen=True, array_like=True):
    chat: int
    id: int
    receiver: int = 0
    """The user who sees an ephemeral message. `id` is then its `ephemeral_message_id`."""
    photo: bool = False
    """Whether the message has a photo or an animation."""

    def is_same(self, other: "Posted | None") -> bool:
        return other is not None and self._identity == other._identity

    @property
    def _identity(self) -> tuple[int, int, int]:
        return self.chat, self.id, self.receiver


class HandRequest(Struct, frozen=True, array_like=True):
    """A tap on My cards. Only in answer to a tap may a bot that is no admin send an ephemeral message."""

    tap_id: str
    at: float
    is_behind: bool = False
    """The tap was on a hand that had missed an edit, and not on My cards."""


class LiveMessage(Struct, omit_defaults=True):
    """One message that the painter keeps current."""

    message: Posted | None = None
    shown: str = ""
    """A digest of the screen that the message shows; empty when that is not known."""
    occasion: int = 0
    """What the message was posted for. Another occasion brings a new message in place of an edit."""
    keep: Keep = "nothing"
    prompts: bool = False
    """Whether the message shows a hand that waits for a tap."""
    posted_at: float = 0
    repost_at: float = 0
    """When to post the message again at the foot of the chat, as somebody has asked."""
    request: HandRequest | None = None
    retry_at: float = 0
    waits_since: float = 0
    yields: bool = False
    """The message waits only to leave budget for others, and stops waiting once it asks for a move."""
    failures: int = 0
    blocked: bool = False
    """The bot may not write in that chat. It tries again once somebody taps or sends a command."""


class StaleMessage(Struct, frozen=True, array_like=True):
    """An old message to delete or, if its text is to stay, to take the buttons from."""

    message: Posted
    keep_text: bool = False
    failures: int = 0
    retry_at: float = 0


class Messages(Struct, omit_defaults=True):
    game_id: str = ""
    """The game that the live messages belong to."""
    live: dict[str, LiveMessage] = {}
    stale: list[StaleMessage] = []

    requests: int = 0
    """A count of what has been asked of the messages. The table's version counts changes to the game."""
    painted: tuple[int, int] = (0, 0)
    """The version and the requests that the painter has dealt with."""
    waiting_since: float = 0
    """When the oldest tap that is not yet shown was made."""
    shown_step: int = -1
    shown_at: float = 0
    """When that step first reached a player's screen."""

    throttled_until: float = 0
    """After a 429 or a slow call, hands share the chat's budget for a while: Telegram may count them."""
    hands_refused: bool = False
    topic_closed: bool = False
    repaint_at: float = field(default=0, name="doubt_at")
    """When to paint once more: Telegram may still be holding a call of a painter that died."""
    back_at: float = 0
    """The end of the last downtime that this table has been resumed from."""
    bot: int = 0
    """Which bot posted the messages."""
    unanswered: list[str] = []
    """Taps on My cards whose hand is no longer wanted."""

    @property
    def retry_at(self) -> float | None:
        """When the painter has to come back, even if nothing changes."""
        times = [each.retry_at or each.repost_at for each in self.live.values() if not each.blocked]
        return min(
            filter(None, [*times, self.repaint_at, *(each.retry_at for each in self.stale)]), default=None
        )

    @property
    def has_ephemerals(self) -> bool:
        return any(each.request or (each.message and each.message.receiver) for each in self.live.values())

    def name_of(self, message: Posted) -> str | None:
        """Returns None for a stray: a message that bears the game's buttons and is not kept current."""
        return next((name for name, live in self.live.items() if message.is_same(live.message)), None)

    def is_blocked(self, name: str) -> bool:
        return name in self.live and self.live[name].blocked

    def discard(self, message: Posted, *, keep_text: bool = False) -> None:
        if not any(message.is_same(stale.message) for stale in self.stale):
            self.stale = [*self.stale, StaleMessage(message, keep_text)][-MOST_STALE:]

    def retire(self, name: str) -> None:
        """Stop keeping a message current."""
        live = self.live.pop(name)
        if live.request:
            self.unanswered.append(live.request.tap_id)
        if live.message and live.keep != "everything":
            self.discard(live.message, keep_text=live.keep == "text")

    def belong_to(self, bot: int) -> None:
        """Forget the messages of any other bot: its ids would name other messages of ours."""
        if self.bot not in (0, bot):
            self.live, self.stale = {}, []
        self.bot = bot

    def follow(self, game_id: str) -> None:
        """Another game at this table gets messages of its own."""
        if self.game_id != game_id:
            for name in list(self.live):
                self.retire(name)
            self.game_id, self.shown_step, self.hands_refused = game_id, -1, False
