"""The one way to change a table, whether a person asks or a deadline passes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tgbot.messages import requests
from tgbot.storage.ledger import results
from tgbot.storage.ledger.transaction import Transaction
from tgbot.table.model import Phase, Table


@asynccontextmanager
async def act(tx: Transaction, table: Table, user: int | None = None) -> AsyncIterator[None]:
    """Change the table inside this block. `user` is who asked, if anyone did.

    Only here is activity noted, the version raised and a finished game counted. A transaction refuses to
    commit a table that was changed elsewhere, and the painter follows from the version.
    """
    yield
    table.version += 1
    if user is not None:
        _note_activity(tx, table, user)
    if table.phase is Phase.WON and not table.ending.counted:
        # The winning move and the count share a commit, so a game counts exactly once.
        table.ending.counted = True
        await results.enter(tx, table)


def _note_activity(tx: Transaction, table: Table, user: int) -> None:
    now, messages = tx.clock.now, tx.messages(table)
    if table.seats_of(user):  # Onlookers must not keep a table alive that its players have walked away from.
        table.used_at = now
    if phone := table.phone(user):
        phone.tapped_at = now
    messages.waiting_since = messages.waiting_since or now
    requests.unblock(messages)
