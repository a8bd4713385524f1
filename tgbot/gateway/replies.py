"""Messages that no record stands behind: toasts, replies to commands, and their pages."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress

from tgbot.gateway.budgets import Charge
from tgbot.gateway.gateway import Gateway
from tgbot.gateway.photos import STRIKES
from tgbot.gateway.troubles import Glitch, Gone, Moved, Trouble, Wait
from tgbot.messages import Posted
from tgbot.model import TableKey
from tgbot.screens.screen import Screen, Toast
from tgbot.store.base import StoreUnavailable
from tgbot.tasks import Tasks

MOST_ATTEMPTS = 12
MOST_GLITCHES = STRIKES + 1
"""So that a reply whose picture keeps failing is tried as text too."""


class Replies:
    """Nothing here waits for Telegram. Of several replies queued for one place, only the newest is sent."""

    def __init__(self, gateway: Gateway, tasks: Tasks) -> None:
        self._gateway = gateway
        self._tasks = tasks
        self._newest: dict[Hashable, Callable[[], Awaitable[object]]] = {}

    def toast(self, tap_id: str, toast: Toast) -> None:
        self._tasks.start(self._gateway.toast(tap_id, toast))

    def say(self, to: TableKey, screen: Screen, kind: str, a_minute: int | None = None) -> None:
        """Send a message, unless `a_minute` of its kind have gone to the chat already."""
        allowed = a_minute is None

        async def send() -> None:
            nonlocal allowed
            allowed = allowed or await self._gateway.budgets.allows(f"{kind}:{to.chat}", a_minute or 0)
            if allowed:
                try:
                    await self._gateway.send(to, screen, Charge.REPLY)
                except Moved as moved:
                    await self._gateway.send(TableKey(moved.chat), screen, Charge.REPLY)

        self._queue((to, kind), send)

    def update(self, message: Posted, topic: int, screen: Screen) -> None:
        async def edit() -> None:
            try:
                await self._gateway.edit(message, screen, Charge.REPLY)
            except Gone:
                await self._gateway.send(TableKey(message.chat, topic), screen, Charge.REPLY)
                with suppress(Trouble):
                    await self._gateway.delete(message)

        if not message.receiver:  # A page is never ephemeral; sent anew, it would be public.
            self._queue((message.chat, message.id), edit)

    def retire(self, message: Posted) -> None:
        """Take the buttons off a message whose game is gone."""
        self._queue(
            (message.chat, message.id, message.receiver),
            lambda: self._gateway.remove_buttons(message, Charge.REPLY),
        )

    def _queue(self, place: Hashable, deliver: Callable[[], Awaitable[object]]) -> None:
        if place not in self._newest:
            self._tasks.start(self._deliver(place))
        self._newest[place] = deliver

    async def _deliver(self, place: Hashable) -> None:
        waits = glitches = 0
        try:
            while waits < MOST_ATTEMPTS and glitches < MOST_GLITCHES:
                deliver = self._newest[place]
                try:
                    await deliver()
                except Wait as wait:
                    waits += 1
                    await asyncio.sleep(wait.seconds)
                except Glitch:
                    glitches += 1
                    await asyncio.sleep(glitches * self._gateway.time_scale)
                except StoreUnavailable:  # It holds the budget.
                    waits += 1
                    await asyncio.sleep(waits / 2)
                except Trouble:
                    return
                else:
                    if self._newest[place] is deliver:
                        return
        finally:
            del self._newest[place]
