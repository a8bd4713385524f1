"""Changing a chat's settings, together with the tables that follow them."""

from tgbot.messages.state import Messages, private_hand
from tgbot.storage.ledger.door import act
from tgbot.storage.ledger.transaction import Transaction
from tgbot.table import pace, presets
from tgbot.table.model import Family, Phase, Settings, Table, is_group


async def set_settings(tx: Transaction, family: Family, settings: Settings) -> None:
    if not is_group(family.chat) and settings.level is not family.settings.level:
        person = await tx.person(family.chat)
        person.opponents = [settings.level] * len(person.opponents)
    family.settings = settings
    for table in await tx.tables(family):
        if table.is_live:
            async with act(tx, table):
                if table.phase is Phase.PLAYING and settings.pace is not table.settings.pace:
                    pace.before_change(table, _with_private_hand(tx.messages(table), table), tx.clock)
                presets.follow(table, settings)


async def set_language(tx: Transaction, family: Family, language: str) -> None:
    family.language = language
    for table in await tx.tables(family):
        if table.is_live:
            async with act(tx, table):
                table.language = language


def _with_private_hand(messages: Messages, table: Table) -> set[int]:
    hands = {phone.user: private_hand(phone.user) for phone in table.phones}
    return {user for user, name in hands.items() if name in messages.live and not messages.is_blocked(name)}
