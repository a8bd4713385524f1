"""Lets a tap wait until its effect is on screen."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto

from tgbot.delivery.painter import Work
from tgbot.table.model import TableKey


class Showing(Enum):
    DONE = auto()
    LATE = auto()
    THROTTLED = auto()
    """The screen is late because ephemeral hands share the group's budget."""


class Progress:
    def __init__(self) -> None:
        self._listeners: dict[TableKey, list[Callable[[Work | None], None]]] = {}

    def report(self, key: TableKey, work: Work | None) -> None:
        """Tell the waiting taps of a round. None means that the table is gone."""
        for listener in self._listeners.get(key, ()):
            listener(work)

    async def wait(
        self, key: TableKey, stamp: tuple[int, int], name: str, within: float, last: Work | None
    ) -> Showing:
        deadline, settled, showing = time.time() + within, asyncio.Event(), Showing.LATE

        def listen(work: Work | None) -> None:
            nonlocal showing
            if settled.is_set() or (work and work.record.stamp < stamp):
                return
            if work is None or name not in work.behind:
                showing = Showing.DONE
            elif work.throttled and work.record.messages.has_ephemerals:
                showing = Showing.THROTTLED
            if work is None or name not in work.behind or work.behind[name] > deadline:
                settled.set()

        if last:
            listen(last)
        listeners = self._listeners.setdefault(key, [])
        listeners.append(listen)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(within):
                    await settled.wait()
        finally:
            listeners.remove(listen)
            if not listeners:
                del self._listeners[key]
        return showing
