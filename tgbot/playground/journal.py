"""A record of the traffic, for tests to look through."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from tgbot.playground.accounts import Account
from tgbot.playground.errors import Json
from tgbot.playground.messages import Message, Toast


@dataclass(frozen=True, slots=True)
class Call:
    # By time.monotonic(), when the call was answered.
    time: float
    method: str
    chat_id: int | None
    # Decoded, whatever the body's encoding. An upload stands as "attach://NAME".
    params: Json
    # What Telegram made of the call, even if an injected fault kept the reply from the bot.
    status: int
    result: Any = None
    error: str | None = None
    fault: str | None = None
    # The bytes of its files.
    uploaded: int = 0
    # Real seconds for which a flood wait or a fault kept it from taking effect.
    held: float = 0

    @property
    def ok(self) -> bool:
        return self.status == 200

    @property
    def ephemeral(self) -> bool:
        return "ephemeral_message_parameters" in self.params or "ephemeral_message_id" in self.params


class Journal:
    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.updates: list[Json] = []
        self.shown: defaultdict[Account, list[Message | Toast]] = defaultdict(list)
        self.notified: defaultdict[Account, list[Message]] = defaultdict(list)
        # The rest is counted even while nothing is recorded, and is never cleared.
        self.counts: Counter[tuple[str, int]] = Counter()  # By method and status.
        self.uploaded = 0  # Bytes of files.
        self.received = 0  # Bytes of request bodies, files included.
        self.flood_waits = 0  # Those that made a call slow, in place of a 429.

    def of(self, *methods: str) -> list[Call]:
        return [call for call in self.calls if call.method in methods]

    def refused(self) -> list[Call]:
        """The calls that failed on their own merits, with no fault injected."""
        return [call for call in self.calls if not call.ok and not call.fault]

    def clear(self) -> None:
        self.calls.clear()
        self.updates.clear()
        self.shown.clear()
        self.notified.clear()
