"""Changing a chat's settings, together with the tables that follow them."""

from tgbot.ledger.door import act
from tgbot.ledger.draft import Draft
from tgbot.model import Family, Settings, is_group
from tgbot.table import presets


async def set_settings(draft: Draft, family: Family, settings: Settings) -> None:
    if not is_group(family.chat) and settings.level is not family.settings.level:
        person = await draft.person(family.chat)
        person.opponents = [settings.level] * len(person.opponents)
    family.settings = settings
    for table in await draft.tables(family):
        if table.is_live:
            async with act(draft, table):
                presets.follow(table, settings)


async def set_language(draft: Draft, family: Family, language: str) -> None:
    family.language = language
    for table in await draft.tables(family):
        if table.is_live:
            async with act(draft, table):
                table.language = language
