import re

from core import Card, Rule
from tests.support.home import at_home, key_of
from tests.support.players import Player, play_out
from tests.support.processes import Process
from tests.support.sitting import text_group
from tgbot.screens.labels import CARDS
from tgbot.storage.store.base import Write


async def test_logs_at_debug_hold_no_token_name_or_hand_through_a_game_with_faults(tmp_path):
    async with at_home(tmp_path / "data", start=False) as home:
        playground = home.playground
        with Process.bot("run", cwd=tmp_path, LOG_LEVEL="DEBUG", **home.environment) as bot:
            await bot.says("Ready to play")
            mum = playground.person("Philippa", last_name="Featherstone", username="philippa_f")
            group, _, dad = await text_group(
                home, mum, "Bartholomew", title="Wombats", rules=(Rule.PEACEFUL,)
            )
            await home.deal(group, mum, dad)
            players = [Player(mum, group), Player(dad, group)]
            for player in players:
                await player.open_hand()

            playground.updates.push({"message": {"from": mum.as_json(), "chat": "Wombats"}})
            playground.faults.once("outage", "getUpdates")
            edits = ["editMessageText", "editEphemeralMessageText"]
            playground.faults.at_random(1, {"flood": 0.03, "outage": 0.1, "lost_reply": 0.1}, edits)
            await play_out(*players)

            await home.painted(group)
            stored = await home.store.get(key := str(key_of(group)))
            assert await home.store.commit([Write(key, stored.revision, stored.data[:-1])])
            mum.say(group, "/table")
            await mum.wait_for(group, text="no game")
            assert await bot.terminate() == 0

    for trouble in (
        "WARNING Telegram refused to edit",
        "cannot be parsed",
        "connection to Telegram is lost",
        "kept aside",
    ):
        assert trouble in bot.output
    secrets = [playground.token.partition(":")[2], "Philippa", "Featherstone", "Bartholomew", "Wombats"]
    cards = [*CARDS.values(), *(rf"\b{card}\b" for card in Card if not card.number), r"\d\W*,\W*\d+\W*,\W*\d"]
    assert not re.findall("|".join(secrets + cards), bot.output.replace(str(tmp_path), ""), re.IGNORECASE)
