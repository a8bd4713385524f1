"""kill -9 of the only worker. tests/chaos does the same at arbitrary moments."""

from core import Rule
from tests.support.home import TIME_SCALE, at_home
from tests.support.players import Player
from tests.support.sitting import sit_down
from tests.support.workers import Worker
from tgbot.table.model import Pace


async def test_a_game_goes_on_across_a_kill_with_the_computers_pending_move(store_url, tmp_path):
    async with at_home(tmp_path / "data", store_url, start=False) as home:
        # At this speed the computer's pause outlasts the first worker.
        home.playground.tap_gap = 1 / TIME_SCALE
        async with Worker(home.settings | {"time_scale": 1}, tmp_path):
            game = await sit_down(home, "Mum", computers=1, rules=(Rule.PEACEFUL,), pace=Pace.SLOW)
            [mum] = game.people
            await game.move(mum)
            before = await home.painted(game.place)
        assert not before.awaited.is_person
        home.playground.tap_gap = 1

        async with Worker(home.settings, tmp_path) as bot:
            result = await Player(mum, game.place).play()

        assert result.button(f"again:{before.game_id}")
        assert "ERROR" not in bot.output


async def test_a_tap_made_while_the_bot_is_dead_counts_after_the_restart(store_url, tmp_path):
    async with at_home(tmp_path / "data", store_url, time_scale=0.1, start=False) as home:
        async with Worker(home.settings, tmp_path):
            game = await sit_down(home)
        mum, _ = game.people
        step = await game.step()
        mum.tap(await game.prompt(mum), "move")

        async with Worker(home.settings, tmp_path):
            assert (await home.painted(game.place)).step == step + 1
            await game.caught_up()
