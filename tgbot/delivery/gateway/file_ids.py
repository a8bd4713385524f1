"""Telegram's ids for the pictures that it has. Those of scenes that recur are stored, for all workers."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
from cachetools import LRUCache
from telegram import Bot, Message

from tgbot.common.errors import StoreUnavailable
from tgbot.common.tasks import Tasks
from tgbot.delivery import received
from tgbot.delivery.gateway.photos import Rendition
from tgbot.messages.state import Posted
from tgbot.screens import pictures
from tgbot.screens.pictures.scenes import undressed
from tgbot.screens.pictures.scenes.play import CurtainScene, LobbyScene, Moment, RulesScene
from tgbot.screens.screen import Screen, plain
from tgbot.storage import formats
from tgbot.storage.formats import KnownPicture
from tgbot.storage.store.base import ABSENT, Store, Write

MOST_IN_MEMORY = 2000
SLOTS = 16_384
"""A picture's digest picks its slot in the store, so their number is bounded with nothing to evict."""

_Look = tuple[int, int, int, str, tuple[object, ...]]
"""An ephemeral message with a certain caption and buttons."""


class FileIds:
    def __init__(self, bot: Bot, store: Store, tasks: Tasks) -> None:
        self._bot = bot
        self._store = store
        self._tasks = tasks
        self._ids: LRUCache[Rendition, str | None] = LRUCache(MOST_IN_MEMORY)
        self._untold: LRUCache[_Look, Rendition] = LRUCache(MOST_IN_MEMORY)

    def has(self, picture: Rendition) -> bool:
        return self._ids.get(picture) is not None

    async def find(self, picture: Rendition) -> str | None:
        if picture not in self._ids and _recurs(picture):
            wanted = self._record(picture, "")
            with suppress(StoreUnavailable, formats.Unreadable, formats.TooNew):
                stored = await self._store.get(wanted.key)
                known = stored and formats.decode(KnownPicture, wanted.key, stored.data)
                if known and known.digest == wanted.digest:
                    self._ids[picture] = known.file_id
        return self._ids.get(picture)

    def note(self, picture: Rendition, message: Message) -> None:
        """Take the picture's id from a message that shows it."""
        photo = message.photo[-1] if message.photo else None
        if file := message.animation if picture.moving else photo:
            self._ids[picture] = file.file_id
            if _recurs(picture):
                self._tasks.start(self._save(self._record(picture, file.file_id)))

    def forget(self, picture: Rendition) -> None:
        self._ids[picture] = None  # So the stored one is not tried again either.

    def expect(self, picture: Rendition, message: Posted, screen: Screen) -> None:
        """An ephemeral edit has uploaded the picture. Only a tap on that message will tell its id.

        Only a page with one button, such as Next, is told by its buttons. A waiting hand keeps the same
        buttons under one picture after another.
        """
        buttons = [button.data for row in screen.keyboard for button in row]
        if _recurs(picture) and len(buttons) == 1:
            self._untold[_look(message, plain(screen.caption), buttons)] = picture

    def note_tapped(self, message: Message) -> None:
        """The message may have been edited again since, so its caption and its buttons have to match."""
        if not (self._untold and message.caption):
            return
        picture = self._untold.pop(
            _look(received.posted(message), message.caption, received.button_data(message)), None
        )
        if picture and not self.has(picture):
            self.note(picture, message)

    async def _save(self, known: KnownPicture) -> None:
        write = Write(known.key, ABSENT, formats.encode(known))
        with suppress(StoreUnavailable):
            if not await self._store.commit([write]) and (old := await self._store.get(known.key)):
                await self._store.commit([write._replace(revision=old.revision)])

    def _record(self, picture: Rendition, file_id: str) -> KnownPicture:
        """An id is good for one bot, and for one edition of the art."""
        subject = msgspec.json.encode((self._bot.id, art_edition(), picture))
        digest = hashlib.blake2b(subject, digest_size=16).hexdigest()
        return KnownPicture(int(digest, 16) % SLOTS, digest, file_id)


@cache
def art_edition() -> str:
    """A digest that changes with any drawing, and with any code that arranges the drawings."""
    digest = hashlib.blake2b(digest_size=16)
    for path in sorted(Path(pictures.__file__).parent.rglob("*")):
        if path.suffix in (".py", ".svg"):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def _recurs(picture: Rendition) -> bool:
    """Whether other games will show the very same scene."""
    scene: object = undressed(picture.scene)
    is_poster = scene == LobbyScene() or pictures.is_animated(picture.scene)
    return is_poster or isinstance(scene, Moment | CurtainScene | RulesScene)


def _look(message: Posted, caption: str, buttons: Iterable[object]) -> _Look:
    return message.chat, message.id, message.receiver, caption.strip(), tuple(buttons)
