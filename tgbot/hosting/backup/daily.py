"""The backups that the bot makes by itself: one for each day on which it runs, the last seven."""

import logging
from contextlib import suppress
from datetime import date
from pathlib import Path

from tgbot.common.config import Config
from tgbot.common.host import Phrase, SetupError
from tgbot.hosting.backup import file
from tgbot.hosting.backup.restoring import Conflicts, write_records
from tgbot.hosting.backup.saving import is_worth_saving, write_backup
from tgbot.hosting.store.owner import bot_id
from tgbot.storage.store.base import ERASURES, OWNER, Store
from tgbot.storage.store.sqlite_copy import BACKUPS, DAMAGED, REPLACED

log = logging.getLogger(__name__)

KEPT = 7
RESTORING = "restoring"
"""The note that stands while a daily backup is being loaded, so that a crash cannot leave half of it."""


class DailyBackups:
    def __init__(self, config: Config, store: Store) -> None:
        self.folder = config.data_dir / BACKUPS
        self._store = store
        # Several bots may run from one folder, each on a Redis database of its own.
        self._whose = f"-redis-{bot_id(config)}" if config.redis_url else ""

    async def bring_back_if_blank(self) -> None:
        if await self._store.note(RESTORING) or (
            await self._store.note(OWNER) is None and await self._is_blank()
        ):
            await self.bring_back()

    async def bring_back(self) -> None:
        """Load the newest good backup. It replaces whatever has been made since the store was lost."""
        for path in self._newest_first():
            with suppress(SetupError):  # The same bad disk may have spoilt it.
                if file.count(path):
                    await self._store.set_note(RESTORING, path.name)
                    await write_records(self._store, file.read(path), Conflicts.OVERWRITE)
                    log.warning(Phrase("host-brought-back-daily", path=path))
                    break
        await self._store.set_note(RESTORING, "")

    async def drop_if_erased(self) -> None:
        """After an erasure, delete every file of the bot's own that may still hold what was erased."""
        mark, erasures = self.folder / f"erasures{self._whose}.txt", await self._store.note(ERASURES) or "0"
        honoured = mark.read_text(errors="replace") if mark.exists() else "0"
        if erasures == honoured:
            return
        if erasures != "0":  # A store that was brought back from a daily backup counts from 0 again.
            for path in (*self.folder.glob("daily-*"), *self._kept_aside()):
                path.unlink(missing_ok=True)
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        mark.write_text(erasures)

    async def make_todays(self) -> None:
        if self._path(date.today()).exists() or await self._is_blank():
            return
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        await write_backup(self._store.entries(), self._path(date.today()))
        for unfinished in self.folder.glob(f"{self._path('????-??-??').name}.*.part"):
            unfinished.unlink(missing_ok=True)
        found = self._newest_first()
        if len(found) >= KEPT:
            # A file that was kept aside holds names too, so it stays no longer than a backup of its day.
            oldest = found[KEPT - 1].stat().st_mtime
            for path in found[KEPT:] + [each for each in self._kept_aside() if each.stat().st_mtime < oldest]:
                path.unlink(missing_ok=True)

    async def _is_blank(self) -> bool:
        async for entry in self._store.entries():
            if is_worth_saving(entry) and not entry.key.startswith("bot:"):
                return False
        return True

    def _path(self, day: date | str) -> Path:
        return self.folder / f"daily-{day}{self._whose}.jsonl"

    def _newest_first(self) -> list[Path]:
        """A backup that is dated in the future, by a clock that had jumped, counts as the oldest."""
        today, found = self._path(date.today()), self.folder.glob(self._path("????-??-??").name)
        return sorted(found, key=lambda path: (path <= today, path), reverse=True)

    def _kept_aside(self) -> list[Path]:
        places = (self.folder.parent, self.folder)
        return [path for place in places for name in (DAMAGED, REPLACED) for path in place.glob(name + "*")]
