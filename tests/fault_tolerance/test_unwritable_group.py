"""A computer waits until the last move has reached some player's screen, not the group's in particular."""

import pytest

from tests.support.home import at_home
from tests.support.processes import eventually
from tests.support.sitting import sit_down
from tgbot.messages.state import TABLE
from tgbot.table.clock import Clock


@pytest.fixture
async def home(tmp_path):
    async with at_home(tmp_path / "data") as home:
        yield home


@pytest.mark.parametrize("role", ["muted", "kicked"])
async def test_computers_go_on_for_a_player_with_cards_in_private(home, role):
    game = await sit_down(home, "Mum", computers=2, in_private=["Mum"])
    (mum,), start = game.people, await game.step()
    game.chat.set_bot_role(role)

    await game.move(mum)

    async def her_turn_again():
        table = await game.record()
        return table.step >= start + 3 and table.awaited.is_person

    await eventually(her_turn_again)
    await game.move(mum)


async def test_computers_wait_while_nobody_can_see_the_game(home):
    game = await sit_down(home, "Mum", computers=1, in_private=["Mum"])
    (mum,), start = game.people, await game.step()
    hand = await game.prompt(mum)
    game.chat.set_bot_role("muted")
    await home.painted(game.place)
    mum.private.deactivated = True  # Her tap is already on its way.

    await mum.tap(hand, "move")

    await home.painted(game.place)
    record = await home.record(game.place)
    assert record.messages.is_blocked(TABLE)
    assert (record.table.step, record.due(Clock(0))) == (start + 1, None)

    game.chat.set_bot_role("member")

    async def computer_has_moved():
        return await game.step() > start + 1

    await eventually(computer_has_moved)
