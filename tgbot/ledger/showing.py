"""Bringing a game back to the foot of the chat."""

from tgbot.ledger.door import act
from tgbot.ledger.draft import Draft
from tgbot.ledger.finding import is_set_aside
from tgbot.ledger.opening import Visitor
from tgbot.messages import RESULT, TABLE, private_hand, requests
from tgbot.model import Phase, Table
from tgbot.table import double_taps, play, seats


async def bring_back(draft: Draft, table: Table, visitor: Visitor) -> None:
    """In private it becomes the game last used. In a group, asking to see a game does not keep it alive."""
    name = RESULT if table.phase is Phase.WON else TABLE
    if table.chat != visitor.key.chat:
        name = private_hand(visitor.user)
    async with act(draft, table, None if visitor.key.in_group else visitor.user):
        table.finale = ""
        if is_set_aside(table):
            play.set_paused(table, visitor.user, False, draft.clock)
        if visitor.has_tapped:
            seats.come_back(table, visitor.user, draft.clock)
            double_taps.note(table, visitor.user, draft.clock)
    requests.repost(draft.messages(table), name, draft.clock)
