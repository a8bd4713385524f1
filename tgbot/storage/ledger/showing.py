"""Bringing a game back to the foot of the chat."""

from tgbot.messages import requests
from tgbot.messages.state import RESULT, TABLE, private_hand
from tgbot.storage.ledger.door import act
from tgbot.storage.ledger.finding import is_set_aside
from tgbot.storage.ledger.opening import Visitor
from tgbot.storage.ledger.transaction import Transaction
from tgbot.table import play, seats
from tgbot.table.model import Phase, Table


async def bring_back(tx: Transaction, table: Table, visitor: Visitor) -> None:
    """In private the game becomes the one last used. In a group, asking to see it does not keep it alive."""
    name = RESULT if table.phase is Phase.WON else TABLE
    if table.chat != visitor.key.chat:
        name = private_hand(visitor.user)
    async with act(tx, table, None if visitor.key.in_group else visitor.user):
        table.ending.finale = ""
        if is_set_aside(table):
            play.set_paused(table, visitor.user, False, tx.clock)
        if visitor.has_tapped:
            seats.come_back(table, visitor.user, tx.clock)
    requests.repost(tx.messages(table), name, tx.clock)
