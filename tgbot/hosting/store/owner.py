"""Which bot a store belongs to. A second bot would send the first one's games, names and all."""

from contextlib import suppress

from tgbot.common.config import Config
from tgbot.common.host import Phrase, SetupError, command_line
from tgbot.hosting.store.reaching import reached_store
from tgbot.storage import formats
from tgbot.storage.store.base import OWNER, Store

TABLES_ASKED = 100


def bot_id(config: Config) -> str:
    return config.bot_token.get_secret_value().partition(":")[0]


async def require_own(config: Config, store: Store) -> None:
    """A SQLite file lies in one bot's folder, so it follows that folder's token."""
    if not (config.redis_url and bot_id(config)):
        return
    noted = await store.note(OWNER)
    owners = await _bots_at_tables(store) if noted is None else {noted} - {""}
    if owners and bot_id(config) not in owners:
        raise SetupError(
            Phrase("host-store-of-another-bot", bot=min(owners), command=command_line("take-over"))
        )


async def claim(config: Config, store: Store) -> None:
    await store.set_note(OWNER, bot_id(config))


async def take_over(config: Config) -> Phrase:
    if not bot_id(config):
        raise SetupError(Phrase("host-no-token"))
    async with reached_store(config) as store:
        await claim(config, store)
    return Phrase("host-store-taken-over", store=config.store_name, bot=bot_id(config))


async def _bots_at_tables(store: Store) -> set[str]:
    """Earlier releases noted no owner, but a table knows which bot sent its messages."""
    bots = []
    async for entry in store.entries():
        if entry.key.startswith("table:"):
            with suppress(formats.Unreadable, formats.TooNew):
                bots.append(formats.decode(formats.TableRecord, entry.key, entry.data).messages.bot)
        if len(bots) == TABLES_ASKED:
            break
    return {str(bot) for bot in bots if bot}
