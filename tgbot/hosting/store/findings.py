"""What `doctor` finds in the store."""

from tgbot.common.config import Config
from tgbot.common.host import Phrase
from tgbot.hosting.store import durability, owner
from tgbot.hosting.store.reaching import reached_store
from tgbot.storage.store.sqlite_copy import DAMAGED


async def store_warnings(config: Config) -> list[Phrase]:
    """Raises SetupError where `run` would not start. Like any use, it brings a bad SQLite file back."""
    durability.require_lasting_disk(config)
    async with reached_store(config) as store:
        await owner.require_own(config, store)
        found = await durability.risks(config, store)
    return found + [Phrase("host-damage-past", path=kept) for kept in config.data_dir.glob(DAMAGED)]
