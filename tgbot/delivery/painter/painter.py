"""Paints one table while its lease is held. Each message goes at its own speed."""

import asyncio
import math
import time

from tgbot.common.tasks import Tasks
from tgbot.delivery.gateway import Gateway
from tgbot.delivery.painter import attempts
from tgbot.delivery.painter.merging import Cleared, Painted, merge
from tgbot.delivery.painter.reconciling import Job, Work, giving_way, reconcile
from tgbot.messages import requests
from tgbot.messages.reach import Reach, reach_of
from tgbot.messages.state import Posted
from tgbot.screens import game
from tgbot.screens.game import Wanted
from tgbot.screens.screen import Toast
from tgbot.storage.formats import TableRecord
from tgbot.storage.ledger import Transaction, migration
from tgbot.table.clock import Clock
from tgbot.table.model import Table

MERGE_WITHIN = 0.5
"""Seconds for which a finished call waits to share a commit with others, unless a message waits for it."""
GIVE_WAY_FOR = 1.2
"""Seconds for which pictures wait for those of a better rank. A slow call holds up no message for longer."""

_Screens = tuple[tuple[str, int, Reach], dict[str, Wanted]]


class Painter:
    """In each round `merge` and `plan` change a transaction, and after its commit `start` makes the calls."""

    def __init__(self, gateway: Gateway, tasks: Tasks) -> None:
        self._tasks = tasks
        self._gateway = gateway
        self._calls: dict[str | Posted, asyncio.Task[Painted] | asyncio.Task[Cleared]] = {}
        self._jobs: dict[str, Job] = {}
        self._held_since: float | None = None
        self._is_awaited = False
        """A message is out of date, and nothing is done about it until a call finishes."""
        self._finished: list[Painted | Cleared] = []
        self._planned: _Screens | None = None
        self._committed: _Screens | None = None
        self.failure: Exception | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._calls)

    @property
    def has_news(self) -> bool:
        """Whether the painter knows something that the record does not, such as the id of a new message."""
        return bool(self._calls or self._finished)

    async def merge(self, tx: Transaction, record: TableRecord) -> None:
        for outcome in self._finished:
            merge(record, outcome, tx.clock)
            if isinstance(outcome, Painted) and outcome.ephemerals_count:
                await self._gateway.facts.note_that_ephemerals_count(tx)
            if isinstance(outcome, Painted) and outcome.new and outcome.new.receiver:
                await _claim_id(tx, record, outcome.name, outcome.new)
        moves = [each.moved_to for each in self._finished if isinstance(each, Painted) and each.moved_to]
        if moves:
            await migration.migrate(tx, record.table.chat, moves[0])

    def plan(self, record: TableRecord, clock: Clock) -> Work:
        messages = record.messages
        throttled = record.key.in_group and clock.now < max(
            messages.throttled_until, self._gateway.facts.known.ephemerals_count_until
        )
        self._planned = None
        if self.failure:
            _keep_due(record, clock)
            return Work(record, [], [], dict.fromkeys(messages.live, math.inf), throttled)
        messages.belong_to(self._gateway.bot.id)
        messages.follow(record.table.game_id)
        work = reconcile(record, self._wanted_by(record), self._jobs, clock, throttled=throttled)
        work = work._replace(stale=[each for each in work.stale if each.message not in self._calls])
        if work.jobs or work.stale or self._calls:
            _keep_due(record, clock)
        else:
            messages.painted = record.stamp
        return work

    def start(self, work: Work | None) -> None:
        self._finished.clear()
        self._committed = self._planned if work else None
        if work is None:
            return
        for tap_id in work.unanswered:
            self._tasks.start(self._gateway.toast(tap_id, Toast()))
        held = self._hold_back(work.jobs)
        self._is_awaited = bool(held) or any(job.stamp != work.record.stamp for job in self._jobs.values())
        # An ephemeral edit brings no file_id, so it is better off sharing another message's upload.
        for job in sorted(work.jobs, key=lambda job: bool(job.wanted.receiver)):
            if job.name not in held:
                self._jobs[job.name] = job
                self._calls[job.name] = asyncio.create_task(attempts.paint(self._gateway, work.record, job))
        for stale in work.stale:
            clearing = attempts.clear(self._gateway, work.record.key, stale)
            self._calls[stale.message] = asyncio.create_task(clearing)

    async def wait(self, changed: asyncio.Event) -> None:
        """Wait until there is something to merge, or the record has `changed`."""
        loop, timers = asyncio.get_running_loop(), []

        def on_finish(_: object) -> None:
            if self._is_awaited or all(call.done() for call in self._calls.values()):
                changed.set()
            else:
                timers.append(loop.call_later(MERGE_WITHIN, changed.set))

        if not changed.is_set():
            if self._held_since:
                timers.append(
                    loop.call_later(self._held_since + GIVE_WAY_FOR - time.monotonic(), changed.set)
                )
            for call in self._calls.values():
                call.add_done_callback(on_finish)
            try:
                await changed.wait()
            finally:
                for call in self._calls.values():
                    call.remove_done_callback(on_finish)
                for timer in timers:
                    timer.cancel()
        for name in [name for name, call in self._calls.items() if call.done()]:
            outcome = self._calls.pop(name).result()
            if isinstance(outcome, Painted):
                del self._jobs[outcome.name]
            self._finished.append(outcome)
            self.failure = self.failure or outcome.failure

    def cancel(self) -> None:
        for call in self._calls.values():
            call.cancel()

    def _hold_back(self, jobs: list[Job]) -> set[str]:
        """A job that is held back is planned afresh in the next round, so it shows the newest move."""
        held, since = giving_way(jobs, self._jobs.values()), self._held_since or time.monotonic()
        self._held_since = since if held and time.monotonic() < since + GIVE_WAY_FOR else None
        return {job.name for job in held} if self._held_since else set()

    def _wanted_by(self, record: TableRecord) -> dict[str, Wanted]:
        table = record.table
        basis = (table.game_id, table.version, reach_of(table, record.messages))
        # A transaction that lost its commit may share its version with the winner, so its plan is not reused.
        known = self._committed
        self._planned = known if known and known[0] == basis else (basis, _screens(table, basis[2]))
        return self._planned[1]


def _screens(table: Table, reach: Reach) -> dict[str, Wanted]:
    """A damaged game cannot be shown, but its question about /stop can, so that the family is rid of it."""
    try:
        return game.wanted(table, reach)
    except (LookupError, ValueError):
        if not table.questions:
            raise
        return game.asked(table)


def _keep_due(record: TableRecord, clock: Clock) -> None:
    """Keep a record due while it has work left, since this worker may die before that is done."""
    messages = record.messages
    if messages.painted == record.stamp and (messages.retry_at or math.inf) > clock.now:
        messages.painted = (0, 0)


async def _claim_id(tx: Transaction, record: TableRecord, name: str, hand: Posted) -> None:
    """A forum's topics share their ephemeral ids, and another table may have painted over this hand."""
    others = await tx.tables(await tx.family(record.table.chat))
    contested = [
        each for each in others if each is not record.table and requests.disown(tx.messages(each), hand)
    ]
    if contested and name in record.messages.live:
        record.messages.live[name].shown = ""
