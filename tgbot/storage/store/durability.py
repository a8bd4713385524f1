"""Ways in which a working store could still lose games, each with its remedy."""

import os
from collections.abc import Mapping
from pathlib import Path

from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase
from tgbot.storage.store.base import Store
from tgbot.storage.store.redis import RedisStore

_HOSTS_WITHOUT_DISKS = ("DYNO", "K_SERVICE")
_HOSTS_WITH_VOLUMES = ("FLY_APP_NAME", "RAILWAY_ENVIRONMENT", "RENDER", "KUBERNETES_SERVICE_HOST")
_PASSING_FILE_SYSTEMS = ("tmpfs", "ramfs", "overlay")


async def risks(store: Store, data_dir: Path) -> list[Phrase]:
    if isinstance(store, RedisStore):
        try:
            return _redis_risks(await store.info())
        except StoreUnavailable:
            return _redis_risks({})
    return [] if disk_lasts(data_dir, os.environ, _mounts()) else [Phrase("host-risk-disk", path=data_dir)]


def disk_lasts(folder: Path, environ: Mapping[str, str], mounts: Mapping[Path, str]) -> bool:
    """As far as can be told from the host's variables and the type of each mounted file system."""
    folder = folder.resolve()
    mount = next((place for place in (folder, *folder.parents) if place in mounts), Path(folder.anchor))
    if mounts.get(mount) in _PASSING_FILE_SYSTEMS or any(name in environ for name in _HOSTS_WITHOUT_DISKS):
        return False
    return mount != Path(folder.anchor) or not any(name in environ for name in _HOSTS_WITH_VOLUMES)


def _mounts() -> dict[Path, str]:
    try:
        lines = Path("/proc/mounts").read_text(errors="replace").splitlines()
    except OSError:
        return {}
    return {Path(place.replace(r"\040", " ")): kind for _, place, kind, *_ in map(str.split, lines)}


def _redis_risks(info: Mapping[str, str]) -> list[Phrase]:
    if not info:
        return [Phrase("host-risk-unknown")]
    found = []
    if info.get("aof_enabled") == "0":
        found.append(Phrase("host-risk-no-aof"))
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        found.append(Phrase("host-risk-eviction", policy=policy))
    return found
