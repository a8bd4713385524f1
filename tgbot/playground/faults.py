"""Failures on Telegram's side, injected on purpose."""

import random
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, get_args

Kind = Literal[
    "flood",  # 429
    "outage",  # 5xx
    "refusal",  # 400
    "hang",  # No effect and no reply.
    "lost_reply",  # The effect, then a dropped connection.
    "slow",  # A wait, then the effect, even if the bot has given up.
    "slow_reply",  # The effect, then a wait.
    "lost_edit",  # An ephemeral edit succeeds, and never reaches the phone.
]

UNHEARD_OF = "SOMETHING_UNHEARD_OF"


@dataclass(slots=True)
class Fault:
    kind: Kind
    method: str | None = None
    chat_id: int | None = None
    # How many more calls it will strike.
    times: int = 1
    retry_after: int = 3
    status: int = 502
    seconds: float = 0
    description: str = UNHEARD_OF


class Faults:
    def __init__(self) -> None:
        # A hung call is dropped after this many real seconds, unless the bot gives up first.
        self.hang_seconds = 60.0
        # A slow call that is drawn at random takes up to this many real seconds.
        self.slow_seconds = 8.0
        self._planned: list[Fault] = []
        self._rates: dict[Kind, float] = {}
        self._methods: Collection[str] | None = None
        self._random = random.Random(0)

    def once(
        self,
        kind: Kind,
        method: str | None = None,
        chat_id: int | None = None,
        *,
        times: int = 1,
        retry_after: int = 3,
        status: int = 502,
        seconds: float = 1,
        description: str = UNHEARD_OF,
    ) -> Fault:
        """Strike the next call that matches. getUpdates is struck only when it is named."""
        _check(kind)
        fault = Fault(kind, method, chat_id, times, retry_after, status, seconds, description)
        self._planned.append(fault)
        return fault

    def at_random(self, seed: int, rates: dict[Kind, float], methods: Collection[str] | None = None) -> None:
        """Strike this share of all calls, or of the calls to `methods`, with each kind of fault."""
        for kind in rates:
            _check(kind)
        self._random.seed(seed)
        self._rates = rates
        self._methods = methods

    def clear(self) -> None:
        self._planned = []
        self._rates = {}

    def draw(self, method: str, chat_id: int | None) -> Fault | None:
        self._planned = [fault for fault in self._planned if fault.times > 0]
        for fault in self._planned:
            named = fault.method == method or (fault.method is None and method != "getUpdates")
            if named and fault.chat_id in (None, chat_id) and _can_strike(fault.kind, method):
                fault.times -= 1
                return fault
        if self._rates and (self._methods is None or method in self._methods):
            roll = self._random.random()
            for kind, rate in self._rates.items():
                roll -= rate
                if roll < 0:
                    return self._invent(kind) if _can_strike(kind, method) else None
        return None

    def _invent(self, kind: Kind) -> Fault:
        status, retry_after = self._random.choice((500, 502, 504)), self._random.randint(1, 10)
        return Fault(
            kind, retry_after=retry_after, status=status, seconds=self.slow_seconds * retry_after / 10
        )


def _can_strike(kind: Kind, method: str) -> bool:
    return kind != "lost_edit" or method.startswith("editEphemeral")


def _check(kind: Kind) -> None:
    if kind not in get_args(Kind):
        raise ValueError(f"no such fault as {kind!r}: choose from {', '.join(get_args(Kind))}")
