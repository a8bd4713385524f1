"""Computer players at the table: when they move, and how far."""

import zlib

import core
from core import Level, Move, events
from tgbot.table import lesson, moments, play, story
from tgbot.table.clock import Clock
from tgbot.table.model import Pace, Table

LINGER = {Pace.SLOW: 5.0, Pace.NORMAL: 3.0, Pace.QUICK: 2.0, Pace.ALL_DAY: 3.0}
"""Seconds for which something worth seeing stays on screen before a computer moves."""
BEAT = {Pace.SLOW: 3.0, Pace.NORMAL: 2.0, Pace.QUICK: 1.2, Pace.ALL_DAY: 2.0}
"""Seconds for which a swap stays on screen before a computer moves."""


def pause(table: Table) -> float:
    last = story.latest_move(story.tell(table.events, table.seats))
    if last is None or not (last.is_moment or last.kind == "jester_card"):
        return BEAT[table.settings.pace]
    had_its_next = not table.in_group and any(last.number <= seat.seen for seat in table.seats)
    return (BEAT if had_its_next else LINGER)[table.settings.pace]


def wait_for_next(table: Table) -> bool:
    """Whether a private game shows a moment, which would hide the computer's move.

    A group never waits: its table shows the move, and the edit that brings a Next there may be lost.
    """
    if table.in_group:
        return False
    return bool(moments.held(story.tell(table.events, table.seats), table.seats_of(table.phones[0].user)))


def move(table: Table, clock: Clock) -> None:
    """Make one move to be seen. A King goes with his waking, and an attack with a computer's answer."""
    while (seat := table.awaited) and seat.level:
        happened = play.make_move(table, _choose(table, seat.level), clock)
        if not isinstance(happened[-1], events.KingPlayed | events.Attacked):
            return


def _choose(table: Table, level: Level) -> Move:
    if table.is_lesson:
        return lesson.line(table).move
    people = {index for index, seat in enumerate(table.seats) if seat.is_person}
    view = core.view(table.state, table.seats.index(play.require_game(table)))
    # Luck owes nothing to the secret seed, and a move made again after a crash comes out the same.
    return core.choose(level, view, luck=zlib.crc32(f"{table.game_id}:{table.step}".encode()), people=people)
