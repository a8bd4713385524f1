import asyncio
from functools import partial

import pytest

from tests.support.processes import eventually
from tgbot.common.metrics import Metrics
from tgbot.intake import lanes
from tgbot.intake.polling import polling


@pytest.fixture
def poller(bot, app, health):
    return partial(polling, bot, app, ["message", "callback_query"], Metrics(), health)


async def more_fetches(playground, count=2):
    goal = len(playground.journal.of("getUpdates")) + count
    await eventually(lambda: len(playground.journal.of("getUpdates")) >= goal)


async def test_a_slow_update_holds_up_its_own_chat_and_the_offset_but_no_other_chat(
    playground, poller, app, send
):
    async with poller():
        send("before")
        slow = send("slow")
        send("after")
        await eventually(lambda: "slow" in app.started)
        send("elsewhere", chat=2)
        await more_fetches(playground, 3)
        assert app.committed == ["before", "elsewhere"]
        assert next(iter(playground.updates.pending)) == slow.id
        app.gates["slow"].set()
        await playground.updates.drained()
    assert app.committed == ["before", "elsewhere", "slow", "after"]


async def test_the_next_fetch_waits_for_the_oldest_update_only(playground, poller, app, send, monkeypatch):
    monkeypatch.setattr("tgbot.intake.polling.LOOK_AGAIN", 3600)
    send("quick")
    slow = send("slow", chat=2)
    async with poller():
        await eventually(lambda: list(playground.updates.pending) == [slow.id])
        app.gates["slow"].set()
        await playground.updates.drained()
    assert app.committed == ["quick", "slow"]


async def test_an_answer_that_leaves_updates_out_does_not_make_them_run_again(playground, poller, app, send):
    async with poller():
        send("slow")
        send("elsewhere", chat=2)
        await eventually(lambda: app.committed)
        playground.faults.once("outage", "getUpdates")  # The retry comes so soon that it gets one update.
        await more_fetches(playground, 3)
        app.gates["slow"].set()
        await playground.updates.drained()
    assert app.committed == ["elsewhere", "slow"]


async def test_a_backlog_of_many_batches_runs_once_and_in_order(playground, poller, app, send):
    labels = [str(n) for n in range(350)]
    for label in labels:
        send(label)
    async with poller():
        await playground.updates.drained()
    assert app.committed == labels


async def test_updates_that_cannot_be_parsed_or_handled_are_passed_over(
    playground, poller, app, send, caplog
):
    playground.updates.push({"message": {"text": "Mashenka"}})
    playground.updates.push({"callback_query": "Mashenka"})
    send("bug")
    send("fine")
    async with poller():
        await playground.updates.drained()
    assert app.committed == ["fine"]
    assert caplog.text.count("Passed over") == 3
    assert "Mashenka" not in caplog.text


async def test_ids_may_start_again_anywhere(playground, poller, app, send):
    async with poller():
        send("high")
        await playground.updates.jump_to(7)
        send("low")
        await playground.updates.drained()
    assert app.committed == ["high", "low"]


async def test_while_the_store_is_away_taps_are_refused_once_and_messages_wait(playground, poller, app, send):
    async with poller():
        await more_fetches(playground, 1)
        app.store_is_away = True
        send("message")
        send("tap behind")
        await eventually(lambda: app.refused)
        send("tap later")
        send("second message")
        send("tap elsewhere", chat=2)
        await more_fetches(playground, 3)
        assert len(playground.updates.pending) == 5
        app.store_is_away = False
        await playground.updates.drained()
        send("tap at last")
        await playground.updates.drained()
    assert app.refused == ["tap behind", "tap later", "tap elsewhere"]
    assert app.committed == ["message", "second message", "tap at last"]


async def test_after_a_restart_taps_that_may_have_been_refused_are_not_applied(playground, poller, app, send):
    send("tap ahead")
    send("message")
    send("tap behind", chat=2)
    async with poller():
        await playground.updates.drained()
        send("new message")
        send("tap that is new")
        await playground.updates.drained()
    assert app.refused == ["tap behind"]
    assert app.committed == ["tap ahead", "message", "new message", "tap that is new"]


async def test_a_tap_that_waited_too_long_for_its_turn_is_refused(playground, poller, app, send, monkeypatch):
    monkeypatch.setattr(lanes, "TAP_PATIENCE", 0.3)
    send("slow tap")
    send("tap")
    async with poller():
        await more_fetches(playground, 4)
        app.gates["slow tap"].set()
        await playground.updates.drained()
    assert (app.committed, app.refused) == (["slow tap"], ["tap"])


async def test_stopping_acknowledges_what_finished_and_nothing_else(
    playground, poller, app, send, monkeypatch
):
    monkeypatch.setattr(lanes, "GRACE", 0.3)
    send("slow but in time")
    stuck = send("slow for good")
    async with poller():
        await eventually(lambda: app.started)
        asyncio.get_running_loop().call_later(0.05, app.gates["slow but in time"].set)
    assert list(playground.updates.pending) == [stuck.id]


@pytest.mark.parametrize("fault", ["outage", "lost_reply", "flood"])
async def test_polling_outlasts_a_failure_and_repeats_nothing(playground, poller, app, send, fault):
    struck = playground.faults.once(fault, "getUpdates", retry_after=1)
    send("once")
    async with poller():
        await playground.updates.drained()
    assert (struck.times, app.committed) == (0, ["once"])


async def test_a_second_poller_is_named_and_outlived(playground, poller, app, send, caplog):
    async with poller():
        async with poller():
            await eventually(lambda: "A second copy" in caplog.text)
        send("still here")
        await playground.updates.drained()
    assert app.committed == ["still here"]


async def test_the_late_request_of_a_copy_that_was_killed_is_no_second_poller(
    playground, poller, app, bot, send, caplog
):
    async with poller():
        send("before")
        await playground.updates.drained()  # By the long poll that is now open.
        await bot.get_updates()
        send("still here")
        await playground.updates.drained()
    assert app.committed == ["before", "still here"]
    assert [call for call in playground.journal.calls if call.status == 409]
    assert "second copy" not in caplog.text


async def test_a_webhook_set_by_another_copy_is_named_and_left_alone(playground, poller, bot, caplog):
    async with poller():
        await bot.set_webhook(f"{playground.url}/elsewhere")
        await eventually(lambda: "has set a webhook" in caplog.text)
    assert playground.webhook


async def test_no_update_of_a_flood_is_acknowledged_before_its_turn(playground, poller, app, send):
    flood = ["/slow", *(f"/play {n}" for n in range(300))]
    for label in flood:
        send(label)
    async with poller():
        await more_fetches(playground, 3)
        assert len(playground.updates.pending) == len(flood)
        app.gates["/slow"].set()
        await playground.updates.drained()
    assert app.committed == flood


async def test_polling_that_dies_is_unhealthy_logged_and_started_again(
    playground, poller, app, send, health, monkeypatch, caplog
):
    with monkeypatch.context() as broken:
        broken.setattr("tgbot.intake.polling.parse", lambda *_: 1 / 0)
        send("waiting")
        async with poller():
            await eventually(lambda: "Polling stopped" in caplog.text)
            assert await health.failing() == ["polling"]
            broken.undo()
            await playground.updates.drained()
            assert await health.failing() == []
    assert app.committed == ["waiting"]


async def test_polling_is_unhealthy_while_one_update_keeps_all_new_ones_out_of_sight(
    playground, poller, app, send, health, monkeypatch
):
    monkeypatch.setattr("tgbot.intake.polling.STUCK_AFTER", 0)
    send("slow")
    async with poller():
        await eventually(lambda: app.started)
        assert await health.failing() == []
        for n in range(100):
            send(str(n), chat=2)
        assert await eventually(health.failing) == ["polling"]
        app.gates["slow"].set()
        await playground.updates.drained()
