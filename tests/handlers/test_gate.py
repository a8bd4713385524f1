"""ALLOWED_CHATS keeps a family's own bot to that family."""

import pytest

from tests.fault_tolerance.test_forgetting import forget
from tests.support.home import at_home


@pytest.fixture
async def home(tmp_path):
    async with at_home(tmp_path, time_scale=0.1, start=False) as home:
        yield home


@pytest.fixture
async def family(home):
    group, mum, dad = home.family("Mum", "Dad")
    await home.start_bot(allowed_chats={group.id})
    await mum.wait_for(group, "new")
    return group, mum, dad


async def refusal(person, place):
    return await person.wait_for(place, text=f"ALLOWED_CHATS: {place.id}")


async def test_another_group_is_told_its_id_once_and_nothing_is_stored(home, family):
    group, ann = home.family("Ann")
    message = await refusal(ann, group)

    ann.say(group, "/play")

    assert str(group.id) in (await ann.forge(message, "new:me")).text
    assert [each for each in group.messages if each.sender.is_bot] == [message]
    assert not [
        entry async for entry in home.store.entries() if not entry.key.startswith(("picture:", "bot:"))
    ]


async def test_a_stranger_is_told_the_id_of_their_private_chat(home, family):
    ann = home.playground.person("Ann")

    ann.say(ann.private, "/play")

    await refusal(ann, ann.private)
    assert not [
        entry async for entry in home.store.entries() if not entry.key.startswith(("picture:", "bot:"))
    ]


async def test_a_private_chat_can_be_allowed_by_its_id(home):
    gran = home.playground.person("Gran")
    await home.start_bot(allowed_chats={gran.id})

    await home.deal_solo(gran)


async def test_a_member_may_use_the_private_chat_until_they_leave_the_group(home, family):
    group, _, dad = family
    home.playground.hide_members = False
    solo = await home.deal_solo(dad)

    group.leave(dad)
    await home.playground.updates.drained()

    assert "ALLOWED_CHATS" in (await dad.tap(solo, "move")).text


async def test_when_telegram_hides_members_admins_and_those_who_have_sat_down_are_let_in(home, family):
    group, mum, dad = family
    await home.deal_solo(mum)
    dad.say(dad.private, "/start")
    await refusal(dad, dad.private)

    await home.lobby(group, mum, dad)

    await home.deal_solo(dad)


async def test_a_player_who_is_seen_to_leave_loses_access_though_telegram_hides_members(home, family):
    group, mum, dad = family
    await home.lobby(group, mum, dad)
    solo = await home.deal_solo(dad)

    group.leave(dad)
    await home.playground.updates.drained()

    assert "ALLOWED_CHATS" in (await dad.tap(solo, "move")).text
    group.join(dad)
    await home.press(dad, group, "join")
    assert "ALLOWED_CHATS" not in (await dad.tap(solo, "move")).text


async def test_someone_who_has_lost_access_can_still_erase_their_data(home, family):
    group, mum, dad = family
    await home.lobby(group, mum, dad)
    group.leave(dad)
    await home.playground.updates.drained()

    assert "erased" in (await forget(home, dad, dad.private, "me")).text

    assert await home.person_record(dad) is None
    dad.say(dad.private, "/forget")
    await refusal(dad, dad.private)


async def test_a_member_is_asked_to_try_again_when_telegram_cannot_vouch_for_them(home, family):
    _, _, dad = family
    home.playground.hide_members = False
    home.playground.faults.once("outage", "getChatMember", times=3)

    dad.say(dad.private, "/start")

    await dad.wait_for(dad.private, text="try again")
    await home.deal_solo(dad)


async def test_the_permission_follows_a_migration_and_outlives_forget(home, family):
    group, mum, dad = family
    supergroup = group.upgrade()
    mum.say(supergroup, "/forget")
    await home.press(mum, supergroup, "forget:chat")
    await home.stop_bot()
    await home.start_bot(allowed_chats={group.id})

    await home.lobby(supergroup, mum, dad)
    await home.deal_solo(dad)
