"""Pictures on their way to Telegram: drawn off the event loop, and by file_id from the second time on."""

import asyncio
import logging
import time
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from tgbot.pictures import render
from tgbot.pictures.scenes import Scene

log = logging.getLogger(__name__)

K = TypeVar("K")
V = TypeVar("V")

MOST_REMEMBERED = 2000
STRIKES = 3
"""Failed uploads in a row after which a chat goes on in text for a while."""
REST = 300


class Recent(OrderedDict[K, V], Generic[K, V]):
    """Forgets what was least recently remembered."""

    def remember(self, key: K, value: V) -> None:
        self[key] = value
        self.move_to_end(key)
        if len(self) > MOST_REMEMBERED:
            self.popitem(last=False)


class Photos:
    def __init__(self, time_scale: float) -> None:
        self._scale = time_scale
        self._threads = ThreadPoolExecutor(max_workers=2, thread_name_prefix="pictures")
        self._drawing: dict[Scene, asyncio.Future[bytes]] = {}
        self._file_ids: Recent[Scene, str] = Recent()
        self._strikes: Recent[int, int] = Recent()
        self._resting: Recent[int, float] = Recent()

    async def photo(self, chat: int, scene: Scene | None) -> str | bytes | None:
        """A file_id, a JPEG, or None if this message has to do without."""
        if scene is None or self._resting.get(chat, 0) > time.monotonic():
            return None
        if file_id := self._file_ids.get(scene):
            return file_id
        try:
            return await asyncio.shield(self._drawing.get(scene) or self._draw(scene))
        except Exception:
            log.exception("A picture could not be drawn")
            self.rest(chat)
            return None

    def arrived(self, chat: int, scene: Scene, file_id: str | None) -> None:
        self._strikes.pop(chat, None)
        if file_id:
            self._file_ids.remember(scene, file_id)

    def forget(self, scene: Scene) -> None:
        self._file_ids.pop(scene, None)

    def strike(self, chat: int) -> None:
        self._strikes.remember(chat, self._strikes.get(chat, 0) + 1)
        if self._strikes[chat] >= STRIKES:
            self.rest(chat)

    def rest(self, chat: int) -> None:
        self._strikes.pop(chat, None)
        self._resting.remember(chat, time.monotonic() + REST * self._scale)

    def _draw(self, scene: Scene) -> asyncio.Future[bytes]:
        """A table and a hand often want the same picture at the same moment."""
        jpeg = self._drawing[scene] = asyncio.get_running_loop().run_in_executor(self._threads, render, scene)
        jpeg.add_done_callback(lambda _: self._drawing.pop(scene))
        return jpeg

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
