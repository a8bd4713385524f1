"""Table records made by the table logic alone: to fill a store, and to find how large one can grow."""

import time
from collections.abc import AsyncIterator, Iterator, Sequence
from random import Random

import core
from benchmarks.taps.plan import Plan, Row
from core import Rule
from core.rules import MAX_PLAYERS
from tgbot import records
from tgbot.handlers.context import LONGEST_TITLE
from tgbot.records import Canvas, Person, Posted, Settings, Table
from tgbot.table import lobby, messages, names, play
from tgbot.table.clock import Clock

LARGEST_KB = 8
SUPERGROUP = -1_002_000_000_000
FIRST_USER = 8_000_000_000


def played(people: Sequence[str], seed: int, settings: Settings, stall_for: int = 0) -> Iterator[Table]:
    """One table after each move of a random game, whose first `stall_for` moves bring no win nearer."""
    clock, luck = Clock(time.time()), Random(seed)
    table = Table(SUPERGROUP, 0, "AbC123", "ru", settings, clock.now, clock.now, "Family")
    for user, name in enumerate(people, start=FIRST_USER):
        lobby.join(table, Person(user, name))
    play.deal(table, FIRST_USER, luck.getrandbits(63), (), clock)
    table.canvas = _canvas(0, clock)
    for phone in table.phones:
        phone.hand = _canvas(phone.user, clock)
    while table.awaited:
        moves = list(core.legal_moves(table.state))
        discards = [move for move in moves if isinstance(move, core.Discard)]
        play.make_move(table, luck.choice(discards if table.step < stall_for else moves), clock)
        yield table


async def size(plan: Plan) -> AsyncIterator[Row]:
    usual = [len(records.encode(table)) for table in played(["Mum", "Dad", "Gran"], 1, Settings())]
    yield Row("Stored size of a game of three", f"{max(usual) / 1000:.1f} KB at most")

    longest_names = ["👸" * names.LONGEST] * MAX_PLAYERS
    settings = Settings(rules=tuple(rule for rule in Rule if rule is not Rule.PEACEFUL), always_ask=True)
    largest = 0
    for seed in range(plan.longest_game // 100):
        for table in played(longest_names, seed, settings, stall_for=0 if seed else plan.longest_game):
            table.title = "👸" * LONGEST_TITLE
            while len(table.litter) < messages.MOST_LITTER:
                messages.throw_away(table, Posted(table.chat, 100_001 + len(table.litter), FIRST_USER, True))
            largest = max(largest, len(records.encode(table)))
    yield Row(
        f"The same at worst: five long names, house rules, up to {plan.longest_game:,} moves",
        f"{largest / 1000:.1f} KB",
        f"at most {LARGEST_KB} KB",
        largest <= LARGEST_KB * 1000,
    )


def _canvas(receiver: int, clock: Clock) -> Canvas:
    return Canvas(Posted(SUPERGROUP, 100_000, receiver, photo=True), shown="0" * 24, posted_at=clock.now)
