"""Changing a chat's settings, together with the tables that follow them."""

from tgbot.ledger.draft import Draft
from tgbot.records import Family, Language, Settings
from tgbot.table import messages, presets


async def set_settings(draft: Draft, family: Family, settings: Settings) -> None:
    if family.chat > 0 and settings.level is not family.settings.level:
        person = await draft.person(family.chat)
        person.opponents = [settings.level] * len(person.opponents)
    family.settings = settings
    for table in await draft.tables(family):
        if table.is_live:
            presets.follow(table, settings)
            messages.repaint(table, draft.clock)


async def set_language(draft: Draft, family: Family, language: Language) -> None:
    family.language = language
    for table in await draft.tables(family):
        table.language = language
        if table.is_live:
            messages.repaint(table, draft.clock)
