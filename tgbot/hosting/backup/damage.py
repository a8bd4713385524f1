"""What `doctor` says of damage to the SQLite file: what it is, what it has cost, and the command to run."""

import math
import sqlite3
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from tgbot.common.host import Phrase, SetupError, command_line
from tgbot.hosting.backup import daily, file
from tgbot.hosting.backup.saving import named
from tgbot.storage.store.sqlite_file import unusable
from tgbot.storage.store.sqlite_repair import DAMAGED_COPIES, fault_in
from tgbot.storage.store.sqlite_salvage import Losses, Salvage, reading
from tgbot.storage.store.sqlite_schema import FILE_NAME


class Damage(NamedTuple):
    report: Phrase
    needs_action: bool = True


def find_damage(data_dir: Path) -> Damage | None:
    """Changes no record and mends nothing."""
    path = data_dir.absolute() / FILE_NAME
    try:
        return (_present(path) or _past(path)) if path.is_file() else None
    except (sqlite3.Error, OSError) as error:
        raise SetupError(Phrase("host-store-check-folder", cause=unusable(path, error))) from None


def _present(path: Path) -> Damage | None:
    fault = fault_in(path)
    readable, losses = _survey(path)
    if fault is None and not losses:
        return None
    if backup := _newest_backup(path.parent):
        remedy = Phrase("host-remedy-restore", command=command_line("restore", "--missing", backup))
    elif readable:
        rescued = f"rescued-{date.today()}.jsonl"
        save, load = command_line("backup", rescued), command_line("restore", "--overwrite", rescued)
        remedy = Phrase("host-remedy-rescue", first=save, then=load)
    else:
        remedy = Phrase("host-remedy-own-backup", command=command_line("restore", "--missing", "FILE"))
    cause = fault or Phrase("host-fault-records")
    return Damage(Phrase("host-damage-found", path=path, cause=cause, losses=named(losses), remedy=remedy))


def _past(path: Path) -> Damage | None:
    """The bot has rebuilt the file by itself, and what was lost has not been restored since."""
    if (copy := min(path.parent.glob(DAMAGED_COPIES), default=None)) is None:
        return None
    if backup := _newest_backup(path.parent, before=copy.stat().st_mtime):
        remedy = Phrase("host-remedy-restore", command=command_line("restore", "--missing", backup))
    else:
        remedy = Phrase(
            "host-remedy-own-backup-or-accept",
            command=command_line("restore", "--missing", "FILE"),
            copy=copy,
        )
    report = Phrase("host-damage-past", path=path, losses=named(_survey(copy)[1]), remedy=remedy)
    return Damage(report, needs_action=backup is not None)


def _survey(path: Path) -> tuple[int, Losses]:
    """SQLite checks its own structure only, so damage inside a record shows when that is decoded."""
    readable, corrupt = 0, []
    with reading(path) as db:
        salvage = Salvage(db)
        for entry, _ in salvage:
            if file.is_corrupt(entry):
                corrupt.append(entry.key)
            else:
                readable += 1
    return readable, salvage.losses._replace(keys=sorted(salvage.losses.keys + corrupt))


def _newest_backup(data_dir: Path, before: float = math.inf) -> Path | None:
    for backup in daily.backups(data_dir):
        with suppress(SetupError):  # The same bad disk may have spoilt it.
            if backup.stat().st_mtime < before and len([entry.key for entry in file.read(backup)]):
                return backup
    return None
