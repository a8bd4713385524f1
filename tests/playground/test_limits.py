import asyncio
import time

from tests.playground.toy import picture
from tgbot.playground import Playground
from tgbot.playground.errors import ApiError
from tgbot.playground.limits import GroupAllowance, PrivateAllowance
from tgbot.playground.uplink import Uplink


def waits(allowance, *moments):
    """The retry_after of a write at each moment: 0 if it goes through."""
    found = []
    for moment in moments:
        try:
            allowance.spend(moment)
            found.append(0)
        except ApiError as refusal:
            found.append(refusal.parameters["retry_after"])
    return found


def test_a_group_takes_20_writes_in_any_60_seconds():
    assert waits(GroupAllowance(), *range(20), 20, 59.5, 60, 60, 61) == [0] * 20 + [40, 1, 0, 1, 0]


def test_a_private_chat_takes_a_burst_of_10_and_then_one_a_second():
    assert waits(PrivateAllowance(), *[0] * 11, 1, 1.5, 2, *[99] * 11) == [0] * 10 + [1, 0, 1, 0] + [
        0
    ] * 10 + [1]


async def test_edits_count_and_other_chats_do_not_wait(playground, call, family, table, mum):
    for count in range(19):
        assert (await call("editMessageText", chat_id=family.id, message_id=table.id, text=str(count)))["ok"]
    reply = await call("sendMessage", chat_id=family.id, text="One too many")
    assert reply["description"] == f"Too Many Requests: retry after {reply['parameters']['retry_after']}"
    assert (await call("sendMessage", chat_id=playground.group("Other", mum).id, text="Fine"))["ok"]
    playground.rate_limits = False
    assert (await call("sendMessage", chat_id=family.id, text="Lifted"))["ok"]


async def test_retry_after_is_in_unscaled_seconds():
    async with Playground(time_scale=0.01) as playground:
        allowance = GroupAllowance()
        *_, retry_after = waits(allowance, *[playground.scaled_time()] * 21)
        assert retry_after in (60, 61)
        await asyncio.sleep(retry_after * 0.01 + 0.02)
        assert waits(allowance, playground.scaled_time()) == [0]


async def test_a_flood_wait_of_up_to_8_seconds_is_a_slow_call(playground, call, family):
    playground.slow_floods, playground.time_scale = True, 0.02
    family.allowance.held_until = playground.scaled_time() + 8
    assert (await call("sendMessage", chat_id=family.id, text="Slow"))["ok"]
    assert playground.scaled_time() >= family.allowance.held_until
    assert (playground.journal.flood_waits, playground.journal.calls[-1].held > 0) == (1, True)
    family.allowance.held_until = playground.scaled_time() + 500
    assert (await call("sendMessage", chat_id=family.id, text="Refused"))["error_code"] == 429


async def test_the_bot_as_a_whole_has_30_messages_a_second(playground, call, mum):
    playground.time_scale = 1000
    groups = [playground.group("Another", mum) for _ in range(31)]

    async def sent():
        return [(await call("sendMessage", chat_id=group.id, text="Hi"))["ok"] for group in groups]

    assert await sent() == [True] * 31
    playground.bot_wide_limit = True
    assert await sent() == [True] * 30 + [False]


async def test_requests_share_the_uplink_and_a_short_one_is_not_held_up():
    uplink, finished, start = Uplink(), [], time.monotonic()

    async def carry(size):
        await uplink.carry(size, 8_000_000)
        finished.append(size)

    await asyncio.gather(carry(100_000), carry(100_000), carry(500))
    assert finished[0] == 500
    assert time.monotonic() - start >= 0.2


async def test_uploads_take_their_time_and_are_counted_unrecorded(playground, bot, family):
    size, journal, start = len(picture()), playground.journal, time.monotonic()
    playground.uplink = 8 * size / 0.1
    sent = await bot.send_photo(family.id, picture())
    assert time.monotonic() - start >= 0.1
    assert journal.calls[-1].uploaded == size
    playground.record, playground.uplink = False, None
    await bot.send_photo(family.id, sent.photo[-1].file_id)
    await bot.send_photo(family.id, picture())
    assert journal.received > journal.uploaded == 2 * size
