"""Tends each table when it is due: fires its deadlines, then has it painted, under a lease.

The store says what is due. The timers here only spare this worker the wait for the next sweep.
"""

import asyncio
import logging
import secrets
import time
from contextlib import suppress

from tgbot.errands import Errands
from tgbot.ledger import Draft, Ledger, migration, results
from tgbot.metrics import Metrics
from tgbot.painter.painter import Painter
from tgbot.painter.report import Report, enter
from tgbot.records import Phase, Table, TableKey, TooNew
from tgbot.store.base import Lease, Store, StoreUnavailable
from tgbot.table import deadlines, messages

log = logging.getLogger(__name__)

LEASE = 3.0
RENEW_EVERY = 0.8
LEASE_RETRY = 0.1
SWEEP_EVERY = 1.0
SWEEP_SIZE = 200
HEAD_START = 0.5
"""How long a due table is left to the worker that changed it."""
TIMER_HORIZON = 15.0
SET_BACK = 30.0
"""How long a table that cannot be tended is left alone."""


class Keeper:
    def __init__(
        self, store: Store, ledger: Ledger, painter: Painter, metrics: Metrics, errands: Errands
    ) -> None:
        self._store = store
        self._ledger = ledger
        self._painter = painter
        self._metrics = metrics
        self._errands = errands
        self._worker = secrets.token_hex(8)
        self._timers: dict[TableKey, asyncio.TimerHandle] = {}
        self._tending: set[TableKey] = set()
        self._wanted: set[TableKey] = set()
        self._doubted: set[TableKey] = set()
        self._stopped = False
        ledger.watch(self.wake)

    async def run(self) -> None:
        """Find the work that a restart or a dead worker left behind, until cancelled."""
        try:
            while True:
                keys = []
                with suppress(StoreUnavailable):
                    keys = await self._store.due(time.time() - HEAD_START, SWEEP_SIZE)
                for key in map(TableKey.parse, keys):
                    if key not in self._tending:
                        self.wake(key, 0)
                await asyncio.sleep(SWEEP_EVERY if len(keys) < SWEEP_SIZE else LEASE_RETRY)
        finally:
            self._stopped = True
            for timer in self._timers.values():
                timer.cancel()

    def wake(self, key: TableKey, at: float) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()
        delay = at - time.time()
        if self._stopped or delay > TIMER_HORIZON:
            return
        if delay > 0:
            self._timers[key] = asyncio.get_running_loop().call_later(delay, self.wake, key, at)
            return
        self._wanted.add(key)
        if key not in self._tending:
            self._tending.add(key)
            self._errands.start(self._tend_while_wanted(key))

    async def _tend_while_wanted(self, key: TableKey) -> None:
        try:
            while key in self._wanted:
                self._wanted.remove(key)
                await self._tend(key)
        except StoreUnavailable:
            pass  # The table is still due, so a sweep finds it once the store is back.
        except Exception as error:
            if not isinstance(error, TooNew):
                log.exception("%s could not be tended", key)
            await self._store.postpone(str(key), time.time() + SET_BACK)
        finally:
            self._tending.remove(key)
            self._wanted.discard(key)

    async def _tend(self, key: TableKey) -> None:
        lease = await self._store.lease(str(key), self._worker, LEASE)
        if lease is Lease.BUSY:
            self.wake(key, time.time() + LEASE_RETRY)
            return
        if lease is Lease.INHERITED:
            self._doubted.add(key)
        work = asyncio.create_task(self._fire_and_paint(key))
        try:
            while not (await asyncio.wait([work], timeout=RENEW_EVERY))[0]:
                await self._renew(key)
        finally:
            work.cancel()
        work.result()  # After a failure the lease is left to run out, which tells the next holder to doubt.
        await self._store.release(str(key), self._worker)

    async def _renew(self, key: TableKey) -> None:
        with suppress(StoreUnavailable):
            if await self._store.lease(str(key), self._worker, LEASE) is not Lease.INHERITED:
                # Someone else has had the table meanwhile, and our calls may have landed after theirs.
                self._doubted.add(key)
                self._wanted.add(key)

    async def _fire_and_paint(self, key: TableKey) -> None:
        async def fire(draft: Draft) -> Table | None:
            if table := await draft.table(key):
                if key in self._doubted:
                    messages.doubt(table, draft.clock)
                deadlines.fire_due(table, draft.clock)
                await results.count(draft, table)
            return table

        table = await self._ledger.change(fire)
        self._doubted.discard(key)
        if table is None:
            return
        if table.paint_at is not None and table.paint_at <= time.time():
            # Entering the report reads the record afresh, and asks again if need be.
            self._wanted.discard(key)
            await self._enter(await self._painter.paint(table))
        elif (due := deadlines.due(table, self._ledger.clock())) is not None:
            self.wake(key, due)

    async def _enter(self, report: Report) -> None:
        painted = report.table

        async def note(draft: Draft) -> Table | None:
            if (table := await draft.table(painted.key)) is None:
                return None
            enter(table, report, draft.clock)
            if report.moved_to:
                await migration.migrate(draft, table.chat, report.moved_to)
            elif table.paint_at is None and (
                table.phase is Phase.ERASED or (table.is_lesson and not table.is_live)
            ):
                draft.erase(table.key)
            return table

        while True:
            try:
                table = await self._ledger.change(note)
                break
            except StoreUnavailable:
                await asyncio.sleep(SWEEP_EVERY)  # Only we know the ids of the messages just posted.
        if report.failure:
            raise report.failure
        if painted.unpainted_since and table and table.unpainted_since is None:
            self._metrics.painted(time.time() - painted.unpainted_since)
        if table and (due := deadlines.due(table, self._ledger.clock())) is not None:
            self.wake(table.key, due)
