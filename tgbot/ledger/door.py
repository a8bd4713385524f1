"""The one way to change a table, whether a person asks or a deadline passes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tgbot.ledger import results
from tgbot.ledger.draft import Draft
from tgbot.messages import requests
from tgbot.model import Phase, Table


@asynccontextmanager
async def act(draft: Draft, table: Table, user: int | None = None) -> AsyncIterator[None]:
    """Change the table inside this block. `user` is who asked, if anyone did.

    Only here is activity noted, the version raised and a finished game counted. A draft refuses to commit a
    table that was changed elsewhere, and the painter follows from the version.
    """
    yield
    table.version += 1
    if user is not None:
        _note_activity(draft, table, user)
    if table.phase is Phase.WON and not table.counted:
        table.counted = True  # The winning move and the count share a commit, so a game counts exactly once.
        await results.enter(draft, table)


def _note_activity(draft: Draft, table: Table, user: int) -> None:
    now, messages = draft.clock.now, draft.messages(table)
    if table.seats_of(user):  # Onlookers must not keep a table alive that its players have walked away from.
        table.used_at = now
    if phone := table.phone(user):
        phone.tapped_at = now
    messages.waiting_since = messages.waiting_since or now
    requests.unblock(messages)
