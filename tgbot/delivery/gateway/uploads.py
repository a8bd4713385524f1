"""Gets a screen's picture into a message: the animation, else the still, else text alone.

A refusal does not say whether the message or the picture is at fault. So a picture is blamed only once the
same call has worked without it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import NamedTuple

from cachetools import TTLCache
from telegram import Message

from tgbot.common.tasks import Tasks
from tgbot.delivery.gateway.budgets import Terms
from tgbot.delivery.gateway.calls import Media
from tgbot.delivery.gateway.errors import Glitch, Rejected
from tgbot.delivery.gateway.facts import Facts
from tgbot.delivery.gateway.file_ids import FileIds
from tgbot.delivery.gateway.photos import Renderer, Rendition, renditions_of
from tgbot.messages.state import Posted
from tgbot.screens.screen import Screen

log = logging.getLogger(__name__)

MOST_PLACES = 2000
STRIKES = 3
"""After this many glitches in a row with a picture, the call is tried without it."""
REST = 300
"""Seconds for which a place gets no picture of a kind that has failed there."""
NARROWEST_ANIMATION = 600
"""Telegram converts a GIF, and a result of fewer pixels across looks worse than the still."""
SHARE_WITHIN = 2.0
"""How long a message waits for the file_id of a picture that another is uploading."""


class Place(NamedTuple):
    """A chat's public messages, or one person's ephemeral ones. Pictures may fail in one place alone."""

    chat: int
    receiver: int


class Outgoing(NamedTuple):
    """A send or an edit, to be made with one picture after another."""

    place: Place
    screen: Screen
    attempt: Callable[[Media | None], Awaitable[Message | None]]
    terms: Terms
    ephemeral: Posted | None = None
    """The ephemeral message that is being edited."""


class Uploads:
    def __init__(self, file_ids: FileIds, facts: Facts, tasks: Tasks, time_scale: float) -> None:
        self._file_ids = file_ids
        self._facts = facts
        self._tasks = tasks
        self._renderer = Renderer()
        # Pictures that nobody waits for are drawn one at a time, which leaves a thread for those who tap.
        self._unhurried = asyncio.Lock()
        self._under_way: dict[Rendition, asyncio.Future[None]] = {}
        self._strikes: TTLCache[Place, int] = TTLCache(MOST_PLACES, REST)
        self._resting: TTLCache[tuple[Place, bool], None] = TTLCache(MOST_PLACES, REST * time_scale)

    async def show(self, outgoing: Outgoing) -> Message | None:
        if outgoing.screen.scene is None:
            return await outgoing.attempt(None)
        place, failed = outgoing.place, []
        for picture in self._choices(place, outgoing.screen):
            try:
                result = await self._with(picture, outgoing)
                break
            except Glitch:
                self._strikes[place] = strikes = self._strikes.get(place, 0) + 1
                if strikes < STRIKES:
                    raise
            except Rejected:
                pass
            failed.append(picture)
        else:
            result = await outgoing.attempt(None)
        self._strikes.pop(place, None)
        if result:
            self.check_width(result)
        for picture in failed:
            self._resting[place, picture.moving] = None
        return result

    def check_width(self, message: Message) -> None:
        is_shrunk = message.animation and message.animation.width < NARROWEST_ANIMATION
        if is_shrunk and not self._facts.known.shrinks_animations:
            log.info("Telegram shrinks animations, so stills are sent from now on")
            self._facts.known.shrinks_animations = True
            self._tasks.start(self._facts.change(lambda facts, _: setattr(facts, "shrinks_animations", True)))

    def close(self) -> None:
        self._renderer.close()

    def _choices(self, place: Place, screen: Screen) -> list[Rendition]:
        if (place, False) in self._resting:
            return []
        has_failed = (place, True) in self._resting or place in self._strikes
        may_move = not has_failed and not self._facts.known.shrinks_animations
        return [picture for picture in renditions_of(screen) if may_move or not picture.moving]

    async def _with(self, picture: Rendition, outgoing: Outgoing) -> Message | None:
        if other := self._under_way.get(picture):
            await asyncio.wait([other], timeout=SHARE_WITHIN)
        with self._announced(picture, outgoing):
            if file_id := await self._file_ids.find(picture):
                with suppress(Rejected):
                    return await outgoing.attempt(Media(file_id, picture.moving))
            result = await self._upload(picture, outgoing)
            if file_id:
                self._file_ids.forget(picture)
            if result:
                self._file_ids.note(picture, result)
            elif outgoing.ephemeral:
                self._file_ids.expect(picture, outgoing.ephemeral, outgoing.screen)
            return result

    async def _upload(self, picture: Rendition, outgoing: Outgoing) -> Message | None:
        async with nullcontext() if outgoing.terms.urgent else self._unhurried:
            content = await self._renderer.draw(picture)
        if content is None:
            self._resting[outgoing.place, picture.moving] = None
            raise Rejected
        return await outgoing.attempt(Media(content, picture.moving))

    @contextmanager
    def _announced(self, picture: Rendition, outgoing: Outgoing) -> Iterator[None]:
        """Let others wait for the file_id, if this call is going to bring one."""
        if outgoing.ephemeral or picture in self._under_way or self._file_ids.has(picture):
            yield
            return
        self._under_way[picture] = asyncio.get_running_loop().create_future()
        try:
            yield
        finally:
            self._under_way.pop(picture).set_result(None)
