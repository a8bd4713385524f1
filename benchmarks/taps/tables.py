"""Table records made by the table logic alone: to fill a store, and to find how large one can grow."""

import time
from collections.abc import AsyncIterator, Iterator, Sequence
from random import Random

import core
from benchmarks.taps.plan import Plan, Row
from core import Rule
from core.rules import MAX_PLAYERS
from tgbot.handlers.context import LONGEST_TITLE
from tgbot.messages.state import MOST_STALE, TABLE, LiveMessage, Messages, Posted, group_hand
from tgbot.storage import formats
from tgbot.storage.formats import TableRecord
from tgbot.table import lobby, names, play
from tgbot.table.clock import Clock
from tgbot.table.model import Person, Settings, Table

LARGEST_KB = 8
SUPERGROUP = -1_002_000_000_000
FIRST_USER = 8_000_000_000


def played(people: Sequence[str], seed: int, settings: Settings, stall_for: int = 0) -> Iterator[TableRecord]:
    """One table after each move of a random game, whose first `stall_for` moves bring no win nearer."""
    clock, luck = Clock(time.time()), Random(seed)
    table = Table(SUPERGROUP, 0, "AbC123", "ru", settings, clock.now, clock.now, "Family")
    for user, name in enumerate(people, start=FIRST_USER):
        lobby.join(table, Person(user, name=name))
    play.deal(table, FIRST_USER, luck.getrandbits(63), (), clock)
    hands = {group_hand(phone.user): _live(phone.user, clock) for phone in table.phones}
    messages = Messages(table.game_id, {TABLE: _live(0, clock), **hands}, painted=(table.version, 0))
    while table.awaited:
        moves = list(core.legal_moves(table.state))
        discards = [move for move in moves if isinstance(move, core.Discard)]
        play.make_move(table, luck.choice(discards if table.step < stall_for else moves), clock)
        yield TableRecord(table, messages)


async def size(plan: Plan) -> AsyncIterator[Row]:
    usual = [len(formats.encode(record)) for record in played(["Mum", "Dad", "Gran"], 1, Settings())]
    yield Row("Stored size of a game of three", f"{max(usual) / 1000:.1f} KB at most")

    longest_names = ["👸" * names.LONGEST] * MAX_PLAYERS
    settings = Settings(
        rules=tuple(rule for rule in Rule if rule not in (Rule.PEACEFUL, Rule.TOGETHER)), always_ask=True
    )
    largest = 0
    for seed in range(plan.longest_game_moves // 100):
        for record in played(longest_names, seed, settings, stall_for=0 if seed else plan.longest_game_moves):
            record.table.title = "👸" * LONGEST_TITLE
            while (stale := len(record.messages.stale)) < MOST_STALE:
                record.messages.discard(Posted(SUPERGROUP, 100_001 + stale, FIRST_USER, True))
            largest = max(largest, len(formats.encode(record)))
    yield Row(
        f"The same at worst: five long names, house rules, up to {plan.longest_game_moves:,} moves",
        f"{largest / 1000:.2f} KB",
        f"at most {LARGEST_KB} KB",
        largest <= LARGEST_KB * 1000,
    )


def _live(receiver: int, clock: Clock) -> LiveMessage:
    return LiveMessage(
        Posted(SUPERGROUP, 100_000, receiver, photo=True), shown="0" * 24, posted_at=int(clock.now)
    )
