"""Ways in which a working store could still lose games, each with its remedy."""

import os
import tempfile
from collections.abc import Mapping
from enum import Enum, auto
from pathlib import Path

from tgbot.common.config import Config
from tgbot.common.host import Phrase, SetupError
from tgbot.storage.store.base import Store
from tgbot.storage.store.redis import RedisStore

_HOSTS_WITHOUT_DISKS = ("DYNO", "K_SERVICE")
_HOSTS_WITH_VOLUMES = ("FLY_APP_NAME", "RAILWAY_ENVIRONMENT", "RENDER", "SLEEPING_QUEENS_IMAGE")


class Disk(Enum):
    LASTS = auto()
    MAY_BE_WIPED = auto()
    """A container's own disk lasts until the container is replaced, and a temporary folder is for a trial."""
    WILL_BE_WIPED = auto()


def require_lasting_disk(config: Config) -> None:
    if not config.redis_url and disk_of(config.data_dir, os.environ, _mounts()) is Disk.WILL_BE_WIPED:
        raise SetupError(Phrase("host-disk-is-wiped", path=config.data_dir))


async def risks(config: Config, store: Store) -> list[Phrase]:
    if not isinstance(store, RedisStore):
        lasts = disk_of(config.data_dir, os.environ, _mounts()) is Disk.LASTS
        return [] if lasts else [Phrase("host-risk-disk", path=config.data_dir)]
    if not (info := await store.info()):
        return [Phrase("host-risk-unknown")]
    found = []
    if not info.get("aof_enabled") and not await store.takes_snapshots():
        found.append(Phrase("host-risk-no-aof"))
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        found.append(Phrase("host-risk-eviction", policy=policy))
    return found


def disk_of(folder: Path, environ: Mapping[str, str], mounts: Mapping[Path, str]) -> Disk:
    """Judge a folder's disk by the host's variables and by the type of each mounted file system."""
    folder, root = folder.resolve(), Path(folder.resolve().anchor)
    mount = next((place for place in (folder, *folder.parents) if place in mounts), root)
    if any(name in environ for name in _HOSTS_WITHOUT_DISKS + _HOSTS_WITH_VOLUMES * (mount == root)):
        return Disk.WILL_BE_WIPED
    if mounts.get(mount) in ("tmpfs", "ramfs"):
        return Disk.MAY_BE_WIPED if folder.is_relative_to(tempfile.gettempdir()) else Disk.WILL_BE_WIPED
    return Disk.MAY_BE_WIPED if mounts.get(mount) == "overlay" else Disk.LASTS


def _mounts() -> dict[Path, str]:
    try:
        lines = Path("/proc/mounts").read_text(errors="replace").splitlines()
    except OSError:
        return {}
    return {Path(place.replace(r"\040", " ")): kind for _, place, kind, *_ in map(str.split, lines)}
