"""Takes each table that is due under a lease.

The store says what is due. The timers here only spare this worker the wait for the next sweep.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress

from tgbot.common.errors import StoreUnavailable
from tgbot.common.metrics import Metrics
from tgbot.common.tasks import Tasks
from tgbot.delivery.gateway import Gateway
from tgbot.delivery.painter import Painter
from tgbot.delivery.scheduler import rounds
from tgbot.delivery.scheduler.progress import Progress, Showing
from tgbot.delivery.scheduler.rounds import LeasedTable
from tgbot.delivery.scheduler.sweeps import Sweeper
from tgbot.delivery.scheduler.uptime import Uptime
from tgbot.storage.formats import TooNew
from tgbot.storage.ledger import Ledger
from tgbot.storage.store.base import Lease, Store
from tgbot.table.deadlines import KEPT_FOR
from tgbot.table.downtime import DAY
from tgbot.table.model import TableKey

log = logging.getLogger(__name__)

LEASE = 3.0
RENEW_EVERY = 0.8
LEASE_RETRY = 0.1
TIMER_HORIZON = 15.0
MOST_WOKEN = 4
"""If one commit makes more tables due than this, they are a backlog, and wait for a sweep."""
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
        self._leased: dict[TableKey, LeasedTable] = {}
        self._stopped = False
        self._sweeper = Sweeper(store, self._begin_swept)
        self._progress = Progress()
        self._uptime = Uptime(
            store, gateway.facts, gateway.time_scale, lambda: tasks.start(self._wake_played())
        )
        ledger.on_due = self._note_due

    @property
    def is_running(self) -> bool:
        return self._sweeper.is_running

    async def run(self) -> None:
        await self._sweeper.run()

    async def keep_time(self) -> None:
        await self._uptime.run()

    def note_link(self, *, is_up: bool) -> None:
        if self._uptime.note_link(is_up=is_up):
            self._tasks.start(self._uptime.check(fresh_for=0))

    def stop(self) -> None:
        """Take up no more tables."""
        self._stopped = True
        for timer in self._timers.values():
            timer.cancel()

    def _note_due(self, tables: Mapping[TableKey, float]) -> None:
        for key, at in tables.items():
            if len(tables) <= MOST_WOKEN or key in self._leased:
                self._wake(key, at)
            else:
                self._sweeper.note_activity()

    def _wake(self, key: TableKey, at: float) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()
        delay = at - time.time()
        leased = self._leased.get(key)
        if self._stopped or delay > TIMER_HORIZON:
            return
        if delay > 0:
            self._timers[key] = asyncio.get_running_loop().call_later(delay, self._wake, key, 0)
        elif leased is None:
            self._begin(LeasedTable(key))
        elif asyncio.current_task() is not leased.task:  # A table's own rounds bring it no news.
            leased.changed.set()

    async def shown(self, key: TableKey, stamp: tuple[int, int], name: str, within: float = 1.0) -> Showing:
        """Wait until a live message shows the record of that stamp, or until it is clear that it is late."""
        leased = self._leased.get(key)
        if leased is None:
            self._wake(key, 0)
        return await self._progress.wait(key, stamp, name, within, leased.work if leased else None)

    async def _wake_played(self) -> None:
        """After downtime, the tables of the last day may have a tap that was never answered."""
        names = await self._store.expiring_after(time.time() - DAY + KEPT_FOR)
        await self._sweeper.take_in_turn([name for name in names if name.startswith("table:")])

    def _begin_swept(self, key: TableKey) -> asyncio.Task[None] | None:
        return None if self._stopped or key in self._leased else self._begin(LeasedTable(key, swept=True))

    def _begin(self, leased: LeasedTable) -> asyncio.Task[None]:
        self._leased[leased.key] = leased
        self._sweeper.note_activity()
        return self._tasks.start(self._attend_while_changing(leased))

    async def _attend_while_changing(self, leased: LeasedTable) -> None:
        try:
            while True:
                due = await self._attend(leased)
                if not leased.changed.is_set():
                    break
        except StoreUnavailable:
            return  # The table is still due, so a sweep finds it once the store is back.
        except Exception as error:
            if not isinstance(error, TooNew):
                log.exception("%s could not be attended to", leased.key)
            await self._store.postpone(str(leased.key), time.time() + SET_BACK)
            return
        finally:
            del self._leased[leased.key]
        if due is not None:
            self._wake(leased.key, due)

    async def _attend(self, leased: LeasedTable) -> float | None:
        """Returns when to come back.

        After a failure the lease is left to run out, which tells its next holder to paint everything again.
        """
        await self._uptime.check()
        leased.changed.clear()
        lease = await self._lease(leased)
        if lease is Lease.BUSY:
            return time.time() + LEASE_RETRY
        leased.is_invalid |= lease is Lease.INHERITED
        painter = Painter(self._gateway, self._tasks)
        work = asyncio.create_task(
            rounds.run(leased, self._ledger, painter, self._gateway.facts, self._metrics, self._progress)
        )
        leased.task = work
        try:
            while not (await asyncio.wait([work], timeout=RENEW_EVERY))[0]:
                await self._renew(leased)
        finally:
            work.cancel()
        due = work.result()
        await self._store.release(str(leased.key), self._worker)
        return due

    async def _lease(self, leased: LeasedTable) -> Lease:
        return await self._store.lease(str(leased.key), self._worker, LEASE)

    async def _renew(self, leased: LeasedTable) -> None:
        with suppress(StoreUnavailable):
            if await self._lease(leased) is not Lease.INHERITED:
                leased.is_invalid = True  # Another worker has had the table, and our calls may land last.
        self._sweeper.note_activity()
        leased.changed.set()  # Another worker cannot tell us of a tap, so the record is read again.
