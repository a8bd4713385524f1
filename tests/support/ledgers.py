"""A ledger on a real store, whose clock the test sets."""

import time
from contextlib import asynccontextmanager

from tests.support.stores import opened_store
from tgbot.common.metrics import Metrics
from tgbot.storage.ledger import Ledger, act
from tgbot.table.clock import Clock


class StillLedger(Ledger):
    """Its time starts at the present, since the store expires records by the real clock."""

    def __init__(self, store):
        super().__init__(store, Metrics(), 1)
        self.store, self.now, self.scale = store, float(int(time.time())), 1

    def clock(self):
        return Clock(self.now, self.scale)

    async def put(self, table):
        """Store a table that was built by hand (see tables.py), and return its key."""

        async def open_it(tx):
            await tx.table(table.key)
            tx.open(table)
            async with act(tx, table):
                table.opened_at = table.used_at = table.waiting.asked_at = self.now
                for phone in table.phones:
                    phone.tapped_at = self.now

        await self.change(open_it)
        return table.key

    async def act(self, key, user=None, change=lambda _: None):
        """Take `change` through the door, and return the table as it is then stored."""

        async def edit(tx):
            table = await tx.table(key)
            async with act(tx, table, user):
                change(table)

        await self.change(edit)
        return await self.read().table(key)

    async def entries(self):
        return {entry.key: entry async for entry in self.store.entries()}


@asynccontextmanager
async def still_ledger(data_dir):
    async with opened_store(None, data_dir) as store:
        yield StillLedger(store)
