import asyncio

from tgbot.playground import Playground
from tgbot.playground.errors import ApiError
from tgbot.playground.limits import GroupAllowance, PrivateAllowance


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
