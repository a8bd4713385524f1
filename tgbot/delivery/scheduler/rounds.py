"""What is done for a table while its lease is held."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass, field

from tgbot.common.errors import StoreUnavailable
from tgbot.common.metrics import Metrics
from tgbot.delivery.gateway.facts import Facts
from tgbot.delivery.painter import Painter, Work
from tgbot.delivery.scheduler.progress import Progress
from tgbot.messages import requests
from tgbot.storage.formats import BotFacts, TableRecord
from tgbot.storage.ledger import Ledger, Transaction, act
from tgbot.table import deadlines, downtime
from tgbot.table.model import Phase, TableKey

STORE_RETRY = 1.0
CALLS_HELD_FOR = 10
"""Telegram may sleep on a call for 8 s, and then makes it even if its caller is gone."""


@dataclass
class LeasedTable:
    """A table that this worker attends to, and what the worker has learnt about it."""

    key: TableKey
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    is_invalid: bool = False
    """Someone else may have changed the messages without noting it."""
    swept: bool = False
    """The due index named the table. The index may be wrong, and only a write puts it right."""
    work: Work | None = None
    """What the last round planned."""
    task: asyncio.Task[float | None] | None = None


async def run(
    leased: LeasedTable, ledger: Ledger, painter: Painter, facts: Facts, metrics: Metrics, progress: Progress
) -> float | None:
    """Fire deadlines and paint until nothing is left to do now. Returns when the table is next due."""
    try:
        while True:
            work = leased.work = await _commit_round(leased, ledger, painter, facts, metrics)
            leased.swept = False
            painter.start(work)
            progress.report(leased.key, work)
            if not painter.is_busy:
                break
            await painter.wait(leased.changed)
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


async def _commit_round(
    leased: LeasedTable, ledger: Ledger, painter: Painter, facts: Facts, metrics: Metrics
) -> Work | None:
    is_invalid, leased.is_invalid = leased.is_invalid, False
    waiting_since = 0.0

    async def advance(tx: Transaction) -> Work | None:
        nonlocal waiting_since
        if record := await tx.record(leased.key):
            await painter.merge(tx, record)
        if (record := await tx.record(leased.key)) is None:  # Merging may find that the group has moved.
            return None
        if leased.swept:
            record.written_at = tx.clock.now
        if is_invalid or 0 < record.messages.repaint_at <= tx.clock.now:
            requests.invalidate(record.messages)
            record.messages.repaint_at = tx.clock.after(tx.clock.now, CALLS_HELD_FOR) if is_invalid else 0
        await _resume(tx, record, facts.known)
        await fire_deadlines(tx, record)
        work = painter.plan(record, tx.clock)
        waiting_since = record.messages.waiting_since if record.is_painted else 0
        if record.is_painted:
            record.messages.waiting_since = 0
            if _is_over(record):
                tx.erase(leased.key)
        return work

    while True:
        leased.changed.clear()
        try:
            work = await ledger.change(advance)
        except StoreUnavailable:
            if not painter.has_news:
                raise
            await asyncio.sleep(STORE_RETRY)  # Only we know the ids of the messages just posted.
        else:
            if waiting_since:
                metrics.painted(time.time() - waiting_since)
            return work


async def _resume(tx: Transaction, record: TableRecord, facts: BotFacts) -> None:
    """A game makes up for a downtime once, unless a player has tapped since."""
    table, messages = record.table, record.messages
    if table.phase is Phase.PLAYING and max(messages.back_at, table.used_at) < facts.back_at <= tx.clock.now:
        messages.back_at = facts.back_at
        async with act(tx, table):
            downtime.resume(table, facts.off_at, facts.back_at)


def _is_over(record: TableRecord) -> bool:
    table = record.table
    return table.phase is Phase.ERASED or (table.is_lesson and not table.is_live and not table.ending.finale)
