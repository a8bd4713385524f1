"""What a pass of the painter did, and how that goes into a record which may have moved on meanwhile."""

from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from tgbot.records import Canvas, Litter, Posted, Table
from tgbot.table import messages
from tgbot.table.clock import Clock


class Stroke(NamedTuple):
    user: int
    """Whose hand it is; 0 for the table."""
    before: Posted | None
    after: Canvas


@dataclass
class Report:
    table: Table
    """The record as it was painted."""
    strokes: list[Stroke] = field(default_factory=list)
    swept: list[Litter] = field(default_factory=list)
    unswept: list[Litter] = field(default_factory=list)
    sweep_again_at: list[float] = field(default_factory=list)
    throttled: bool = False
    moved_to: int = 0
    failure: BaseException | None = None
    """Cut part of the pass short. The rest is entered all the same, so that no posted message is lost."""


def enter(table: Table, report: Report, clock: Clock) -> None:
    unchanged = (table.game_id, table.changes) == (report.table.game_id, report.table.changes)
    table.litter = [
        replace(litter, failures=litter.failures + 1) if litter in report.unswept else litter
        for litter in table.litter
        if litter not in report.swept
    ]
    if unchanged and report.failure is None:
        retries = [stroke.after.retry_at for stroke in report.strokes if stroke.after.retry_at]
        table.paint_at = min(retries + report.sweep_again_at, default=None)
        if not retries:
            table.unpainted_since = None
    if report.throttled:
        messages.be_frugal(table, clock)
    for stroke in report.strokes:
        _enter_stroke(table, report.table, stroke, unchanged, clock)


def _enter_stroke(table: Table, painted: Table, stroke: Stroke, unchanged: bool, clock: Clock) -> None:
    phone, after = table.phone(stroke.user), stroke.after
    canvas = phone.hand if phone else table.canvas
    is_new = after.message is not None and not after.message.is_same(stroke.before)
    if table.game_id != painted.game_id or (stroke.user and not phone) or canvas.message != stroke.before:
        if after.message and is_new:
            _discard(table, after.message, clock)
        return
    if stroke.before and stroke.before.receiver and canvas.edition != after.edition:
        canvas.shown = ""  # A new hand has come under the old one's id, and we may have painted over it.
        return

    if stroke.before and not stroke.before.is_same(after.message):
        _discard(table, stroke.before, clock)
    # Whatever changed the record meanwhile may also have lifted the block.
    merged = replace(after, edition=canvas.edition, blocked=after.blocked and unchanged)
    if phone is None:
        table.canvas = merged
        same_moment = (table.phase, table.step) == (painted.phase, painted.step)
        if same_moment and table.shown_at is None and not after.retry_at:
            table.shown_at = clock.now
        return
    if merged.blocked != canvas.blocked:
        messages.repaint(table, clock)  # The table says whom the bot cannot reach.
    phone.hand = merged
    if not after.retry_at:
        phone.prompting = messages.is_prompted(painted, phone)


def _discard(table: Table, message: Posted, clock: Clock) -> None:
    messages.throw_away(table, message)
    messages.repaint(table, clock)
