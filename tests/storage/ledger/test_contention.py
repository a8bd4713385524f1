"""A flood of commands for one table must not keep the painter from committing."""

import asyncio
from itertools import count

from tgbot.common.metrics import Metrics
from tgbot.storage.ledger import Ledger


async def test_a_change_gets_through_while_another_task_commits_without_a_pause(store):
    ledger, numbers = Ledger(store, Metrics(), 1), count(1)

    async def hammer(tx):
        (await tx.person(1)).children_added = next(numbers)

    async def flood():
        while True:
            await ledger.change(hammer)

    async def rename(tx):
        (await tx.person(1)).name += "a"

    flooding = asyncio.create_task(flood())
    try:
        for _ in range(10):
            await ledger.change(rename)
    finally:
        flooding.cancel()
    person = await ledger.read().person(1)
    assert (person.name, person.children_added > 0) == ("a" * 10, True)
