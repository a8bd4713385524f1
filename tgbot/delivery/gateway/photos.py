"""Photos and animations as bytes: drawn off the event loop, and kept for a moment."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from cachetools import LRUCache, TTLCache

from tgbot.screens.pictures import animate, is_animated, render
from tgbot.screens.pictures.scenes import Scene
from tgbot.screens.screen import Screen

log = logging.getLogger(__name__)

BYTES_KEPT = 2_000_000
"""For a message that had to wait, and for ephemeral ones, whose edits bring no file_id."""
QUIET_FOR = 300
"""Seconds for which the same kind of failure is not logged again."""


class Picture(NamedTuple):
    scene: Scene
    moving: bool = False


def pictures_for(screen: Screen) -> list[Picture]:
    """The best first."""
    if (scene := screen.scene) is None:
        return []
    return (
        [Picture(scene, True), Picture(scene)] if screen.moving and is_animated(scene) else [Picture(scene)]
    )


class Photos:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(max_workers=2, thread_name_prefix="pictures")
        self._drawing: dict[Picture, asyncio.Future[bytes]] = {}
        self._drawn: LRUCache[Picture, bytes] = LRUCache(BYTES_KEPT, getsizeof=len)
        self._logged: TTLCache[type, None] = TTLCache(100, QUIET_FOR)

    async def draw(self, picture: Picture) -> bytes | None:
        """None if it cannot be drawn."""
        try:
            if (content := self._drawn.get(picture)) is None:
                content = await asyncio.shield(self._drawing.get(picture) or self._begin(picture))
                self._drawn[picture] = content
        except Exception as error:
            if type(error) not in self._logged:
                self._logged[type(error)] = None
                log.exception("A picture could not be drawn")
            return None
        return content

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _begin(self, picture: Picture) -> asyncio.Future[bytes]:
        """A table and a hand often want the same picture at the same moment."""
        draw = animate if picture.moving else render
        content = asyncio.get_running_loop().run_in_executor(self._threads, draw, picture.scene)
        self._drawing[picture] = content
        content.add_done_callback(lambda _: self._drawing.pop(picture))
        return content
