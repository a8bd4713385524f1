import pytest
from telegram.error import BadRequest, NetworkError, TimedOut

from tgbot.playground.faults import Faults


async def test_a_flood_holds_its_own_chat(playground, call, family, mum):
    other = playground.group("Other", mum)
    playground.faults.once("flood", "sendMessage", family.id, retry_after=500)
    assert (await call("sendMessage", chat_id=other.id, text="a"))["ok"]
    assert (await call("sendMessage", chat_id=family.id, text="a"))["parameters"] == {"retry_after": 500}
    assert (await call("sendMessage", chat_id=family.id, text="a"))["error_code"] == 429
    assert [each.fault for each in playground.journal.calls] == [None, "flood", None]
    assert playground.journal.refused() == playground.journal.calls[2:]


async def test_an_outage_spares_polling_unless_named(playground, call):
    playground.faults.once("outage", times=2, status=500)
    replies = [await call(method) for method in ("getUpdates", "getMe", "getMe", "getMe")]
    assert [reply.get("error_code") for reply in replies] == [None, 500, 500, None]


async def test_a_hang_has_no_effect(playground, bot, family, mum):
    playground.faults.once("hang")
    with pytest.raises(TimedOut):
        await bot.send_message(family.id, "Never", read_timeout=0.2)
    assert mum.find(family) is None


async def test_a_lost_reply_has_its_effect(playground, bot, family, mum):
    playground.faults.once("lost_reply")
    with pytest.raises(NetworkError):
        await bot.send_message(family.id, "Arrived")
    assert mum.find(family).text == "Arrived"


async def test_a_slow_call_takes_effect_after_the_bot_has_given_up(playground, bot, family, mum):
    playground.faults.once("slow", seconds=0.6)
    with pytest.raises(TimedOut):
        await bot.send_message(family.id, "Late", read_timeout=0.1)
    assert mum.find(family) is None
    await mum.wait_for(family, text="Late")
    assert playground.journal.calls[-1].held == 0.6


async def test_a_slow_reply_follows_its_effect(playground, bot, family, mum):
    playground.faults.once("slow_reply", seconds=30)
    with pytest.raises(TimedOut):
        await bot.send_message(family.id, "Early", read_timeout=0.2)
    assert await mum.wait_for(family, text="Early")


async def test_a_refusal_says_whatever_it_is_told(playground, bot):
    playground.faults.once("refusal", description="BRAND_NEW")
    with pytest.raises(BadRequest, match="Brand_new"):
        await bot.get_me()


def test_random_faults_follow_their_seed_rates_and_methods():
    def run(seed, method="sendMessage"):
        faults = Faults()
        faults.at_random(seed, {"flood": 0.1, "hang": 0.3}, ["sendMessage"])
        return [fault and fault.kind for fault in (faults.draw(method, 1) for _ in range(2000))]

    assert run(1) == run(1) != run(2)
    assert (run(1).count("flood"), run(1).count("hang")) == pytest.approx((200, 600), rel=0.2)
    assert not any(run(1, "getMe"))


def test_faults_can_be_called_off_and_must_exist():
    faults = Faults()
    faults.once("hang")
    faults.at_random(1, {"outage": 1})
    faults.clear()
    assert faults.draw("getMe", None) is None
    with pytest.raises(ValueError, match="no such fault as 'fire'"):
        faults.once("fire")
