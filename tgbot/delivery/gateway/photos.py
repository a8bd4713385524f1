"""Turns scenes into stills and animations, off the event loop, and keeps their bytes for a moment."""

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
"""The bytes are used again by a message that had to wait, and by ephemeral edits, which get no file_id."""
QUIET_FOR = 300
"""Seconds for which the same kind of failure is not logged again."""


class Rendition(NamedTuple):
    """A scene as a still, or as an animation."""

    scene: Scene
    moving: bool = False


def renditions_of(screen: Screen) -> list[Rendition]:
    """The ways to show the screen's scene, the best one first."""
    if (scene := screen.scene) is None:
        return []
    return (
        [Rendition(scene, True), Rendition(scene)]
        if screen.moving and is_animated(scene)
        else [Rendition(scene)]
    )


class Renderer:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(max_workers=2, thread_name_prefix="pictures")
        self._drawing: dict[Rendition, asyncio.Future[bytes]] = {}
        self._drawn: LRUCache[Rendition, bytes] = LRUCache(BYTES_KEPT, getsizeof=len)
        self._logged: TTLCache[type, None] = TTLCache(100, QUIET_FOR)

    async def draw(self, picture: Rendition) -> bytes | None:
        """Returns None if the picture cannot be drawn."""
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

    def _begin(self, picture: Rendition) -> asyncio.Future[bytes]:
        """A table and a hand often want the same picture at the same moment."""
        draw = animate if picture.moving else render
        content = asyncio.get_running_loop().run_in_executor(self._threads, draw, picture.scene)
        self._drawing[picture] = content
        content.add_done_callback(lambda _: self._drawing.pop(picture))
        return content
