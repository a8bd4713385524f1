"""What is done for a table while its lease is held."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass, field

from tgbot.common.errors import StoreUnavailable
from tgbot.common.metrics import Metrics
from tgbot.delivery.painter import Painter, Work
from tgbot.delivery.scheduler.progress import Progress
from tgbot.messages import requests
from tgbot.storage.formats import TableRecord
from tgbot.storage.ledger import Ledger, Transaction, act
from tgbot.storage.store.base import Holder
from tgbot.table import deadlines
from tgbot.table.model import Phase, TableKey

STORE_RETRY = 1.0
CALLS_HELD_FOR = 10
"""Telegram may sleep on a call for 8 s, and then makes it even if its caller is gone."""


@dataclass
class Visit:
    """What the scheduler learns about a table while it attends to it."""

    key: TableKey
    holder: Holder
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    doubted: bool = False
    """Someone else may have changed the messages without noting it."""
    swept: bool = False
    """The due index named it, and may be wrong: only a write puts that right."""
    is_leaving: bool = False
    """The commit under way releases the lease."""
    work: Work | None = None
    """Of the last round."""
    task: asyncio.Task[float | None] | None = None


async def run(
    visit: Visit, ledger: Ledger, painter: Painter, metrics: Metrics, progress: Progress
) -> float | None:
    """Fire deadlines and paint until nothing is left to do now. Returns when the table is next due.

    The last round releases the lease. After a failure it is left to run out, which tells the next holder to
    doubt.
    """
    try:
        while True:
            work = visit.work = await _commit_round(visit, ledger, painter, metrics)
            visit.swept = False
            painter.start(work)
            progress.report(visit.key, work)
            if not painter.is_busy:
                break
            await painter.wait(visit.changed)
    finally:
        painter.cancel()
    if painter.failure:
        raise painter.failure
    return work.record.due(ledger.clock()) if work else None


async def fire_deadlines(tx: Transaction, record: TableRecord) -> None:
    table, clock = record.table, tx.clock
    while (deadline := deadlines.upcoming(table, record.shown_at, clock)) and deadline.at <= clock.now:
        async with act(tx, table):
            deadline.fire(table, clock)


async def _commit_round(visit: Visit, ledger: Ledger, painter: Painter, metrics: Metrics) -> Work | None:
    doubted, visit.doubted = visit.doubted, False
    waiting_since = 0.0

    async def change(tx: Transaction) -> Work | None:
        visit.is_leaving = False
        work = await advance(tx)
        visit.is_leaving = painter.is_done_with(work)
        tx.release = visit.holder if visit.is_leaving else None
        return work

    async def advance(tx: Transaction) -> Work | None:
        nonlocal waiting_since
        if record := await tx.record(visit.key):
            await painter.merge(tx, record)
        if (record := await tx.record(visit.key)) is None:  # Merging may find that the group has moved.
            return None
        if visit.swept:
            record.written_at = tx.clock.now
        if doubted or 0 < record.messages.doubt_at <= tx.clock.now:
            requests.doubt(record.messages)
            record.messages.doubt_at = tx.clock.after(tx.clock.now, CALLS_HELD_FOR) if doubted else 0
        await fire_deadlines(tx, record)
        work = painter.plan(record, tx.clock)
        waiting_since = record.messages.waiting_since if record.is_painted else 0
        if record.is_painted:
            record.messages.waiting_since = 0
            if _is_over(record):
                tx.erase(visit.key)
        return work

    while True:
        visit.changed.clear()
        try:
            work = await ledger.change(change, refreshed=True)
        except StoreUnavailable:
            visit.is_leaving = False
            if not painter.has_news:
                raise
            await asyncio.sleep(STORE_RETRY)  # Only we know the ids of the messages just posted.
        else:
            if waiting_since:
                metrics.painted(time.time() - waiting_since)
            return work


def _is_over(record: TableRecord) -> bool:
    table = record.table
    return table.phase is Phase.ERASED or (table.is_lesson and not table.is_live and not table.ending.finale)
