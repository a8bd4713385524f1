"""Computer players at the table: when they move, and how far."""

import zlib

import core
from core import Level, Move, events
from tgbot.table import lesson, moments, play, story
from tgbot.table.clock import Clock
from tgbot.table.model import Adding, Pace, Table

LINGER = {Pace.SLOW: 5.0, Pace.NORMAL: 3.0, Pace.QUICK: 2.0, Pace.ALL_DAY: 3.0}
"""Seconds for which something worth seeing stays on screen before a computer moves."""
BEAT = {Pace.SLOW: 3.0, Pace.NORMAL: 1.5, Pace.QUICK: 0.7, Pace.ALL_DAY: 1.5}

_WORTH_SEEING = (
    events.QueenWoke,
    events.QueenSleptOn,
    events.Defended,
    events.QueenStolen,
    events.QueenPutToSleep,
    events.JesterPlayed,
)


def pause(table: Table) -> float:
    last = table.events[-1].what if table.events else None
    is_worth_seeing = isinstance(last, _WORTH_SEEING)
    if isinstance(last, events.Discarded):  # So is a sum that a player has found alone.
        is_worth_seeing = len(last.cards) > 2 and table.seats[last.seat].adding is Adding.ALONE
    return (LINGER if is_worth_seeing else BEAT)[table.settings.pace]


def wait_for_next(table: Table) -> bool:
    """Whether the table's only phone shows a moment, which would hide the computer's move."""
    if len(table.phones) != 1:
        return False
    return bool(moments.held(story.tell(table.events, table.seats), table.seats_of(table.phones[0].user)))


def move(table: Table, clock: Clock) -> None:
    """Move for the awaited computer, up to the next thing that people should see.

    A group's table can be edited only so often, so plain discards there share an edit with what follows.
    """
    while (seat := table.awaited) and seat.level:
        happened = play.make_move(table, _choose(table, seat.level), clock)
        if any(isinstance(event, _WORTH_SEEING) for event in happened):
            return
        if not table.in_group and table.awaited is not seat:
            return


def _choose(table: Table, level: Level) -> Move:
    if table.is_lesson:
        return lesson.line(table).move
    people = {index for index, seat in enumerate(table.seats) if seat.is_person}
    view = core.view(table.state, table.seats.index(play.require_game(table)))
    # Luck owes nothing to the secret seed, and a move made again after a crash comes out the same.
    return core.choose(level, view, luck=zlib.crc32(f"{table.game_id}:{table.step}".encode()), people=people)
