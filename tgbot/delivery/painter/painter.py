"""Paints one table while its lease is held. Each message goes at its own speed."""

import asyncio
import math

from tgbot.common.tasks import Tasks
from tgbot.delivery.gateway import Gateway
from tgbot.delivery.painter import attempts
from tgbot.delivery.painter.facts import Facts
from tgbot.delivery.painter.merging import Cleared, Painted, merge
from tgbot.delivery.painter.reconciling import Job, Work, reconcile
from tgbot.messages import Posted, group_hand, private_hand, requests
from tgbot.messages.reach import Reach, reach_of
from tgbot.screens import game
from tgbot.screens.game import Wanted
from tgbot.screens.screen import Toast
from tgbot.storage.formats import TableRecord
from tgbot.storage.ledger import Transaction, migration
from tgbot.table.clock import Clock

MERGE_WITHIN = 0.5
"""A finished call waits this long for the others, so that they share a commit: two uploads at 2 Mbit/s."""

_Screens = tuple[tuple[str, int, Reach], dict[str, Wanted]]


class Painter:
    """In each round `merge` and `plan` change a transaction, and after its commit `start` makes the calls."""

    def __init__(self, gateway: Gateway, facts: Facts, tasks: Tasks) -> None:
        self._tasks = tasks
        self._gateway = gateway
        self._facts = facts
        self._calls: dict[str | Posted, asyncio.Task[Painted] | asyncio.Task[Cleared]] = {}
        self._finished: list[Painted | Cleared] = []
        self._planned: _Screens | None = None
        self._committed: _Screens | None = None
        self.failure: Exception | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._calls)

    @property
    def has_news(self) -> bool:
        """Whether it knows something that the record does not, such as the id of a new message."""
        return bool(self._calls or self._finished)

    async def merge(self, tx: Transaction, record: TableRecord) -> None:
        for outcome in self._finished:
            merge(record, outcome, tx.clock)
            if isinstance(outcome, Painted) and outcome.ephemerals_count:
                await self._facts.note_that_ephemerals_count(tx)
            if isinstance(outcome, Painted) and outcome.new and outcome.new.receiver:
                await _claim_id(tx, record, outcome.name, outcome.new)
        moves = [each.moved_to for each in self._finished if isinstance(each, Painted) and each.moved_to]
        if moves:
            await migration.migrate(tx, record.table.chat, moves[0])

    def plan(self, record: TableRecord, clock: Clock) -> Work:
        messages = record.messages
        throttled = record.key.in_group and clock.now < max(
            messages.throttled_until, self._facts.ephemerals_count_until
        )
        self._planned = None
        if self.failure:
            _keep_due(record, clock)
            return Work(record, [], [], dict.fromkeys(messages.live, math.inf), throttled)
        messages.belong_to(self._gateway.bot.id)
        messages.follow(record.table.game_id)
        busy = {name for name in self._calls if isinstance(name, str)}
        work = reconcile(record, self._wanted_by(record), busy, clock, throttled=throttled)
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
        first = _tappers_upload(work)
        is_first_done = asyncio.get_running_loop().create_future()
        # An ephemeral edit brings no file_id, so it is better off sharing another message's upload.
        for job in sorted(work.jobs, key=lambda job: bool(job.wanted.receiver)):
            gives_way = first is not None and job.wanted.screen.scene != first.wanted.screen.scene
            terms = job.terms._replace(behind=is_first_done if gives_way else None)
            call = asyncio.create_task(attempts.paint(self._gateway, work.record, job._replace(terms=terms)))
            self._calls[job.name] = call
            if job is first:
                call.add_done_callback(is_first_done.set_result)
        for stale in work.stale:
            self._calls[stale.message] = asyncio.create_task(attempts.clear(self._gateway, stale))

    async def wait(self, changed: asyncio.Event) -> None:
        """Until there is something to merge, or the record has `changed`."""
        timers = []

        def on_finish(_: object) -> None:
            if all(call.done() for call in self._calls.values()):
                changed.set()
            else:
                timers.append(asyncio.get_running_loop().call_later(MERGE_WITHIN, changed.set))

        if not changed.is_set():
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
            self._finished.append(outcome)
            self.failure = self.failure or outcome.failure

    def cancel(self) -> None:
        for call in self._calls.values():
            call.cancel()

    def _wanted_by(self, record: TableRecord) -> dict[str, Wanted]:
        table = record.table
        basis = (table.game_id, table.version, reach_of(table, record.messages))
        # A transaction that lost its commit may share its version with the winner, so its plan is not reused.
        known = self._committed
        self._planned = known if known and known[0] == basis else (basis, game.wanted(table, basis[2]))
        return self._planned[1]


def _keep_due(record: TableRecord, clock: Clock) -> None:
    """Work is left, and the retry that made the record due may be used up. This worker may not finish it."""
    messages = record.messages
    if messages.painted == record.stamp and (messages.retry_at or math.inf) > clock.now:
        messages.painted = (0, 0)


def _tappers_upload(work: Work) -> Job | None:
    """The hand of whoever has just tapped, if it gets a new picture."""
    phones = work.record.table.phones
    if not (phones and work.record.messages.waiting_since):
        return None
    user = max(phones, key=lambda phone: phone.tapped_at).user
    for job in work.jobs:
        screen = job.wanted.screen
        if job.name in (group_hand(user), private_hand(user)) and screen.scene:
            return None if screen.has_picture_of(job.live.shown) else job
    return None


async def _claim_id(tx: Transaction, record: TableRecord, name: str, hand: Posted) -> None:
    """A forum's topics share their ephemeral ids, and another table may have painted over this hand."""
    others = await tx.tables(await tx.family(record.table.chat))
    contested = [
        each for each in others if each is not record.table and requests.disown(tx.messages(each), hand)
    ]
    if contested and name in record.messages.live:
        record.messages.live[name].shown = ""
