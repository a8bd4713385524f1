"""Takes each table that is due under a lease.

The store says what is due. The timers here only spare this worker the wait for the next sweep.
"""

import asyncio
import logging
import secrets
import time
from contextlib import suppress

from tgbot.common.errors import StoreUnavailable
from tgbot.common.metrics import Metrics
from tgbot.common.tasks import Tasks
from tgbot.delivery.gateway import Gateway
from tgbot.delivery.painter import Facts, Painter
from tgbot.delivery.scheduler import rounds
from tgbot.delivery.scheduler.progress import Progress, Showing
from tgbot.delivery.scheduler.rounds import Visit
from tgbot.delivery.scheduler.sweeps import Sweeper
from tgbot.storage.formats import TooNew
from tgbot.storage.ledger import Ledger
from tgbot.storage.store.base import Holder, Lease, Store
from tgbot.table.model import TableKey

log = logging.getLogger(__name__)

LEASE = 3.0
RENEW_EVERY = 0.8
LEASE_RETRY = 0.1
TIMER_HORIZON = 15.0
SET_BACK = 30.0
"""How long a table that cannot be attended to is left alone."""


class Scheduler:
    def __init__(
        self, store: Store, ledger: Ledger, gateway: Gateway, metrics: Metrics, tasks: Tasks
    ) -> None:
        self._store = store
        self._ledger = ledger
        self._gateway = gateway
        self._metrics = metrics
        self._tasks = tasks
        self._worker = secrets.token_hex(8)
        self._timers: dict[TableKey, asyncio.TimerHandle] = {}
        self._visits: dict[TableKey, Visit] = {}
        self._stopped = False
        self._sweeper = Sweeper(store, self._begin_swept)
        self._progress = Progress()
        self._facts = Facts(gateway.bot.id, ledger)
        ledger.watch(self)

    @property
    def is_running(self) -> bool:
        return self._sweeper.is_running

    async def run(self) -> None:
        await self._sweeper.run()

    def stop(self) -> None:
        """Take up no more tables."""
        self._stopped = True
        for timer in self._timers.values():
            timer.cancel()

    def expect(self, key: TableKey) -> None:
        """Begun now, a visit takes its lease and reads the table in the commit's own trip to the store."""
        if not self._stopped and key not in self._visits:
            self._begin(self._visit(key))

    def wake(self, key: TableKey, at: float) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()
        delay = at - time.time()
        visit = self._visits.get(key)
        if self._stopped or delay > TIMER_HORIZON:
            return
        if delay > 0:
            self._timers[key] = asyncio.get_running_loop().call_later(delay, self.wake, key, 0)
        elif visit is None:
            self._begin(self._visit(key))
        elif asyncio.current_task() is not visit.task:  # Its own commits are no news to a visit.
            visit.changed.set()

    async def shown(self, key: TableKey, stamp: tuple[int, int], name: str, within: float = 1.0) -> Showing:
        """Wait until a live message shows the record of that stamp, or until it is clear that it is late."""
        visit = self._visits.get(key)
        if visit is None:
            self.wake(key, 0)
        return await self._progress.wait(key, stamp, name, within, visit.work if visit else None)

    def _begin_swept(self, key: TableKey) -> asyncio.Task[None] | None:
        return None if self._stopped or key in self._visits else self._begin(self._visit(key, swept=True))

    def _visit(self, key: TableKey, *, swept: bool = False) -> Visit:
        return Visit(key, Holder(str(key), self._worker), swept=swept)

    def _begin(self, visit: Visit) -> asyncio.Task[None]:
        self._visits[visit.key] = visit
        self._sweeper.note_activity()
        return self._tasks.start(self._attend_while_changing(visit))

    async def _attend_while_changing(self, visit: Visit) -> None:
        try:
            while True:
                due = await self._attend(visit)
                if not visit.changed.is_set():
                    break
        except StoreUnavailable:
            return  # The table is still due, so a sweep finds it once the store is back.
        except Exception as error:
            if not isinstance(error, TooNew):
                log.exception("%s could not be attended to", visit.key)
            await self._store.postpone(str(visit.key), time.time() + SET_BACK)
            return
        finally:
            del self._visits[visit.key]
        if due is not None:
            self.wake(visit.key, due)

    async def _attend(self, visit: Visit) -> float | None:
        """Returns when to come back."""
        visit.changed.clear()
        lease = await self._lease_and_read(visit)
        if lease is Lease.BUSY:
            return time.time() + LEASE_RETRY
        visit.doubted |= lease is Lease.INHERITED
        painter = Painter(self._gateway, self._facts, self._tasks)
        work = asyncio.create_task(rounds.run(visit, self._ledger, painter, self._metrics, self._progress))
        visit.task = work
        try:
            while not (await asyncio.wait([work], timeout=RENEW_EVERY))[0]:
                await self._renew(visit)
        finally:
            work.cancel()
        return work.result()

    async def _lease_and_read(self, visit: Visit) -> Lease:
        """In that order, so that the read misses nothing of the last holder's."""
        reads = [self._ledger.refresh(visit.key)]
        if visit.key.in_group and self._facts.are_old:
            reads.append(self._facts.refresh())
        reading = asyncio.gather(*reads)
        try:
            return await self._store.lease(*visit.holder, LEASE)
        finally:
            await reading

    async def _renew(self, visit: Visit) -> None:
        if visit.is_leaving:
            return
        with suppress(StoreUnavailable):
            if await self._lease_and_read(visit) is not Lease.INHERITED:
                visit.doubted = True  # Someone else has had the table, and our calls may land after theirs.
        self._sweeper.note_activity()
        visit.changed.set()  # Another worker cannot tell us of a tap, so look.
