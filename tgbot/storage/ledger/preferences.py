"""Changing a chat's settings, together with the tables that follow them."""

from tgbot.storage.ledger.door import act
from tgbot.storage.ledger.transaction import Transaction
from tgbot.table import presets
from tgbot.table.model import Family, Settings, is_group


async def set_settings(tx: Transaction, family: Family, settings: Settings) -> None:
    if not is_group(family.chat) and settings.level is not family.settings.level:
        person = await tx.person(family.chat)
        person.opponents = [settings.level] * len(person.opponents)
    family.settings = settings
    for table in await tx.tables(family):
        if table.is_live:
            async with act(tx, table):
                presets.follow(table, settings)


async def set_language(tx: Transaction, family: Family, language: str) -> None:
    family.language = language
    for table in await tx.tables(family):
        if table.is_live:
            async with act(tx, table):
                table.language = language
