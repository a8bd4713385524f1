"""Ways in which a working store could still lose games, each with its remedy."""

import os
from collections.abc import Mapping
from pathlib import Path

from tgbot.store.base import Store, StoreUnavailable
from tgbot.store.redis import RedisStore

_HOSTS_WITHOUT_DISKS = ("DYNO", "K_SERVICE")
_HOSTS_WITH_VOLUMES = ("FLY_APP_NAME", "RAILWAY_ENVIRONMENT", "RENDER", "KUBERNETES_SERVICE_HOST")
_PASSING_FILE_SYSTEMS = ("tmpfs", "ramfs", "overlay")


async def risks(store: Store, data_dir: Path) -> list[str]:
    if isinstance(store, RedisStore):
        try:
            return _redis_risks(await store.info())
        except StoreUnavailable:
            return ["Redis does not tell its settings. Check that it has appendonly yes and noeviction."]
    if disk_lasts(data_dir, os.environ, _mounts()):
        return []
    return [
        f"DATA_DIR ({data_dir}) is on a disk that does not last, so a restart of this host can lose every "
        "game. Set REDIS_URL, or put DATA_DIR on a persistent volume."
    ]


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


def _redis_risks(info: Mapping[str, str]) -> list[str]:
    found = []
    if info.get("aof_enabled") == "0":
        found.append("Redis keeps no append-only file, so its restart can lose games. Set appendonly yes.")
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        found.append(f"Redis may evict games when it is full ({policy}). Set maxmemory-policy noeviction.")
    return found
