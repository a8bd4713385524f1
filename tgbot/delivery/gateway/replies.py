"""Messages that no record stands behind: toasts, replies to commands, and their pages."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress

from tgbot.common.errors import StoreUnavailable
from tgbot.common.tasks import Tasks
from tgbot.delivery.gateway.budgets import REPLY
from tgbot.delivery.gateway.errors import CallError, Glitch, Gone, Moved, Rejected, Wait
from tgbot.delivery.gateway.gateway import Gateway
from tgbot.delivery.gateway.uploads import STRIKES
from tgbot.messages.state import Posted
from tgbot.screens.screen import Screen, Toast
from tgbot.table.model import TableKey

MOST_ATTEMPTS = 12
MOST_GLITCHES = STRIKES + 1
"""This is enough for a reply whose picture keeps failing to be tried as text too."""


class PendingReply:
    """A reply on its way."""

    def __init__(self) -> None:
        self.has_arrived = False
        self._resumes_at = 0.0
        self._news = asyncio.Event()

    async def shown(self, within: float) -> bool:
        """Whether the reply arrives in time. Returns False at once if it has to wait longer."""
        deadline = time.monotonic() + within
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                while not self.has_arrived and self._resumes_at < deadline:
                    self._news.clear()
                    await self._news.wait()
        return self.has_arrived

    def delay(self, seconds: float) -> None:
        self._resumes_at = time.monotonic() + seconds
        self._news.set()

    def end(self, *, has_arrived: bool) -> None:
        self.has_arrived = has_arrived
        self.delay(math.inf)


class Replies:
    """Nothing here waits for Telegram. Of several replies queued for one place, only the newest is sent."""

    def __init__(self, gateway: Gateway, tasks: Tasks) -> None:
        self._gateway = gateway
        self._tasks = tasks
        self._newest: dict[Hashable, Callable[[], Awaitable[object]]] = {}
        self._pending: dict[Hashable, PendingReply] = {}

    def toast(self, tap_id: str, toast: Toast) -> None:
        self._tasks.start(self._gateway.toast(tap_id, toast))

    def say(
        self, to: TableKey, screen: Screen, kind: str, a_minute: int | None = None, quiet_for: float = 0
    ) -> PendingReply:
        """Send a message, unless `a_minute` of its kind have gone to the chat already.

        It goes once no newer one of its kind has come for `quiet_for` seconds.
        """
        allowed, due = a_minute is None, time.monotonic() + quiet_for

        async def send() -> None:
            nonlocal allowed
            await asyncio.sleep(due - time.monotonic())
            if self._newest[to, kind] is not send:
                return
            allowed = allowed or await self._gateway.budgets.allows(f"{kind}:{to.chat}", a_minute or 0)
            if allowed:
                try:
                    await self._gateway.send(to, screen, REPLY)
                except Moved as moved:
                    await self._gateway.send(TableKey(moved.chat), screen, REPLY)

        return self._queue((to, kind), send)

    def update(self, message: Posted, topic: int, screen: Screen) -> PendingReply:
        async def edit() -> None:
            try:
                await self._gateway.edit(message, screen, REPLY)
            except (Gone, Rejected):
                await self._gateway.send(TableKey(message.chat, topic), screen, REPLY)
                with suppress(CallError):
                    await self._gateway.delete(message)

        if message.receiver:  # A page is never ephemeral; sent anew, it would be public.
            return PendingReply()
        return self._queue((message.chat, message.id), edit)

    def _queue(self, place: Hashable, deliver: Callable[[], Awaitable[object]]) -> PendingReply:
        if place not in self._newest:
            self._pending[place] = PendingReply()
            self._tasks.start(self._deliver(place))
        self._newest[place] = deliver
        return self._pending[place]

    async def _deliver(self, place: Hashable) -> None:
        waits, glitches, has_arrived = 0, 0, False
        try:
            while not has_arrived and waits < MOST_ATTEMPTS and glitches < MOST_GLITCHES:
                deliver = self._newest[place]
                try:
                    await deliver()
                except Wait as wait:
                    waits += 1
                    pause = wait.seconds
                except Glitch:
                    glitches += 1
                    pause = glitches * self._gateway.time_scale
                except StoreUnavailable:  # The budget is in the store.
                    waits += 1
                    pause = waits / 2
                except CallError:
                    return
                else:
                    has_arrived = self._newest[place] is deliver
                    continue
                self._pending[place].delay(pause)
                await asyncio.sleep(pause)
        finally:
            del self._newest[place]
            self._pending.pop(place).end(has_arrived=has_arrived)
