"""The result's own button: good night."""

from tgbot.handlers.table_taps import changes_table
from tgbot.handlers.taps import Tap
from tgbot.screens.result import GoodNight
from tgbot.screens.screen import Toast
from tgbot.storage.ledger import Transaction
from tgbot.table import ending
from tgbot.table.model import Table


@changes_table(GoodNight)
async def good_night(tap: Tap[GoodNight], _: Transaction, table: Table) -> Toast:
    ending.say_good_night(table, tap.user)
    return Toast()
