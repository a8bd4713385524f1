"""A double tap is one tap, in real time. Every case runs at once, each in a chat of its own."""

import asyncio
from itertools import product
from typing import NamedTuple

import pytest

import core
from tests.support.home import at_home
from tests.support.phones import family
from tests.support.positions import play, position
from tests.support.sitting import NEARLY_WON
from tgbot.common.metrics import Metrics
from tgbot.storage.ledger import Ledger, act
from tgbot.table import actions
from tgbot.table.actions import Action, Choice
from tgbot.table.clock import Clock
from tgbot.table.model import Phase, Stage

GAPS = (0.15, 0.4, 0.65)


class Slip(NamedTuple):
    state: core.State
    first: str
    """The label of the button that is meant."""
    second: str
    """The label of the one that comes under the finger."""
    moves: int = 1
    """How many the two taps should make."""
    ticked: tuple[int, ...] = ()
    stage: Stage = Stage.READER
    secret: bool = False


KNIGHT = position("knight", "dragon", awake=["", "moon"])
SLIPS = {
    "gives a queen away despite a Dragon": Slip(KNIGHT, "🌙", "Let her go"),
    "lifts a sibling's curtain": Slip(position("2", "king"), "2", "It's me", secret=True),
    "plays the next player's King": Slip(position("2", "king"), "2", "👑"),
    "unticks the card": Slip(position("1 2 3", ""), "2", "✓2", 0, (1,), Stage.SUMS),
    "discards the ticked card": Slip(position("1 2 3", ""), "2", "Swap 2", 0, (1,), Stage.SUMS),
    "is meant: it ticks another card": Slip(position("1 2 3", ""), "2", "3", 0, (1, 2), Stage.SUMS),
}


async def seated(home, slip):
    """Two children on one phone, with the first tap's button on screen."""
    parent = home.playground.person("Mum")
    parent.say(parent.private, "/help")
    table = family(
        slip.stage, Stage.READER, chat=parent.id, secret=slip.secret, state=slip.state, pictures=False
    )
    for each in (*table.seats, *table.phones):
        each.user = parent.id
    for choice in [Choice(Action.PEEK), *([Choice(Action.CARD, "0")] if slip.state is KNIGHT else [])]:
        actions.take(table, parent.id, 0, choice, Clock(0))

    async def open_it(tx):
        await tx.table(table.key)
        tx.open(table)
        async with act(tx, table, parent.id):
            table.waiting.asked_at = tx.clock.now

    await Ledger(home.store, Metrics(), 1).change(open_it)
    parent.say(parent.private, "/table")
    await parent.wait_for(parent.private, "move", within=20)
    return parent


def labelled(person, label):
    hand = person.find(person.private, "move")
    return next(((hand, button) for button in hand.buttons if label in button.text), None)


async def tap_twice(parent, slip, gap, delay):
    """The second tap lands on the next screen if that has come, and on the same button if not."""
    await asyncio.sleep(delay)
    meant = labelled(parent, slip.first)
    first = parent.tap(*meant)
    await asyncio.sleep(gap)
    landed = labelled(parent, slip.second)
    await asyncio.gather(first, parent.tap(*(landed or meant)))
    return bool(landed)


@pytest.mark.parametrize("latency", [0, 0.15])
async def test_the_second_of_two_taps_does_nothing_unless_it_ticks_another_card(latency, tmp_path):
    cases = list(product(SLIPS, GAPS))
    async with at_home(tmp_path, time_scale=1, tap_gap=0) as home:
        parents = await asyncio.gather(*(seated(home, SLIPS[name]) for name, _ in cases))
        await asyncio.gather(*(home.painted(parent.private) for parent in parents))
        home.playground.latency = latency

        landed = await asyncio.gather(
            *(
                tap_twice(parent, SLIPS[name], gap, delay=1 + number / 10)
                for number, (parent, (name, gap)) in enumerate(zip(parents, cases, strict=True))
            )
        )

        for parent, (name, gap) in zip(parents, cases, strict=True):
            table, slip = await home.table(parent.private), SLIPS[name]
            assert (table.step, table.choosing.ticked) == (slip.moves, slip.ticked), (name, gap)
            assert not (slip.secret and table.choosing.unveiled), (name, gap)
        assert {name for (name, _), hit in zip(cases, landed, strict=True) if hit} == set(SLIPS)


async def test_a_double_tap_on_the_last_bed_does_not_open_the_next_game(tmp_path):
    last_bed = Slip(play(position("king", "", awake=[NEARLY_WON]), "king"), "1", "Play again")
    async with at_home(tmp_path, time_scale=10, tap_gap=0) as home:
        parent = await seated(home, last_bed)

        parent.tap(*labelled(parent, last_bed.first))
        result = await parent.wait_for(parent.private, last_bed.second)
        await parent.tap(result, last_bed.second)
        await parent.tap(result, "Change players")

        assert (await home.table(parent.private)).phase is Phase.WON
