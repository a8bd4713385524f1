"""/privacy and /forget. The whole store is searched afterwards."""

import pytest

from tests.support.home import at_home
from tests.support.ledgers import StillLedger
from tests.support.processes import eventually
from tests.support.sitting import Sitting, sit_down, text_group, text_only
from tgbot.common.words import Words
from tgbot.table.deadlines import KEPT_FOR
from tgbot.table.model import Child, Phase, Profile


async def records_holding(home, *traces):
    return [
        entry.key
        async for entry in home.store.entries()
        if any(str(trace).encode() in entry.key.encode() + entry.data for trace in traces)
    ]


async def assert_no_trace(home, *traces):
    """Ids of messages stay for the moment that it takes to delete them."""

    async def is_clean():
        return not await records_holding(home, *traces)

    try:
        await eventually(is_clean, 10)
    finally:
        assert not await records_holding(home, *traces)


async def forget(home, person, place, whose):
    person.say(place, "/forget")
    return await person.tap(await person.wait_for(place, f"forget:{whose}"), f"forget:{whose}")


async def win_with_a_child(home, parent, other, name):
    group, *_ = await text_group(home, parent, other)
    await home.lobby(group, parent, other)
    await home.seat_child(parent, group, stage="reader")
    await home.press(parent, group, "players")
    await home.press(parent, group, "🐸")
    await parent.tap(await parent.wait_for(group, "kid"), "kid")
    parent.say(group, name, reply_to=await parent.wait_for(group, text="child's name"))
    await home.painted(group)
    await home.press(parent, group, f"seat:{(await home.table(group)).game_id}:0", text=name)
    await home.press(parent, group, "deal", text=name)
    game = Sitting(home, group, [parent, other])
    game.game_id = (await home.painted(group)).game_id
    await game.open_hand(parent)
    await game.win()
    await game.caught_up()
    return game


async def test_privacy_names_what_is_stored_and_for_as_long_as_it_is(home, game):
    mum, _ = game.people

    mum.say(game.place, "/privacy")

    text = (await mum.wait_for(game.place, text="What this bot stores")).text
    assert f"A game, for {KEPT_FOR // 86400} days after the last tap" in text
    expiries = {entry.key.partition(":")[0]: entry.expires async for entry in home.store.entries()}
    del expiries["bot"]  # It holds nothing about a person.
    last_tap = (await game.record()).used_at
    assert expiries == {"table": pytest.approx(last_tap + KEPT_FOR, abs=1), "family": None, "person": None}


def test_privacy_names_all_that_a_profile_holds():
    told_as = {"name": "a name", "mascot": "animal", "houses": "sums", "keepsakes": "gifts"}
    told_as |= dict.fromkeys(("reads", "adding"), "choices") | dict.fromkeys(
        ("album", "wakings", "kings"), "album"
    )
    assert set(told_as) == set(Profile.__struct_fields__)
    assert all(word in Words("en")("privacy") for word in (*told_as.values(), "knock", "copies"))


async def test_nothing_else_that_telegram_tells_of_a_person_is_stored(home):
    mum = home.playground.person("Mum", last_name="Featherstone", username="mum_of_two")
    game = await sit_down(home, mum, "Dad")
    mum.say(game.place, "A private remark", reply_to=game.table())

    await game.win()

    assert not await records_holding(home, "Featherstone", "mum_of_two", "private remark")


async def test_forget_erases_a_parent_and_their_child_everywhere(store_url, tmp_path):
    async with at_home(tmp_path, store_url, time_scale=0.05) as home:
        mum, dad = home.playground.person("Philippa"), home.playground.person("Dad")
        finished = await win_with_a_child(home, mum, dad, "Ottilie")
        running = await sit_down(home, dad, mum, in_private=["Philippa"])
        running.place = running.place.upgrade()
        lobby, *_ = await text_group(home, dad, mum)
        await home.lobby(lobby, dad, mum)
        await text_only(home, mum.private)
        mum.say(mum.private, "/start")
        await mum.tap(await mum.wait_for(mum.private, "new:me"), "new:me")
        for button in ("child:", "saved:", "deal"):
            await home.press(mum, mum.private, button)
        mum.say(mum.private, "/learn")
        await mum.tap(await mum.wait_for(mum.private, "learn:1"), "learn:1")
        assert len(await records_holding(home, "Ottilie")) == 5

        assert "erased" in (await forget(home, mum, mum.private, "me")).text

        await assert_no_trace(home, mum.id, "Philippa", "Ottilie")
        assert [fame.user for fame in (await home.family_record(finished.place)).fame] == [dad.id]
        assert "Ottilie" not in (await finished.caught_up()).text
        await running.open_hand(dad)
        await running.move(dad)


async def test_an_admin_erases_the_chat_and_nobody_else_can(store_url, tmp_path):
    async with at_home(tmp_path, store_url, time_scale=0.05) as home:
        mum, dad = home.playground.person("Mum"), home.playground.person("Dad")
        group = (await win_with_a_child(home, mum, dad, "Ottilie")).place
        game = await sit_down(home, mum, dad, place=group, in_private=["Dad"])

        assert "Only an admin" in (await forget(home, dad, group, "chat")).text
        assert (await game.record()).phase is Phase.PLAYING
        dads = mum.find(group, "forget:chat")
        mum.say(group, "/forget")
        own = await mum.until(lambda: (found := mum.find(group, "forget:chat")).id != dads.id and found)
        assert "erased" in (await mum.tap(own, "forget:chat")).text

        await assert_no_trace(home, group.id)
        assert (game.table(), game.hand(mum), game.hand(dad)) == (None, None, None)
        assert (await home.person_record(mum)).children[0].name == "Ottilie"


async def test_erasing_a_chat_takes_its_id_from_the_children_who_sat_there(home, game):
    mum, _ = game.people
    ledger = StillLedger(home.store)

    async def add_child(tx):
        (await tx.person(mum.id)).children = [Child(1, chats=[game.chat.id, -7])]

    await ledger.change(add_child)
    await forget(home, mum, game.place, "chat")

    await assert_no_trace(home, game.chat.id)
    assert (await home.person_record(mum)).children[0].chats == [-7]


async def test_a_cancelled_old_or_forged_answer_erases_nothing(home, game, monkeypatch):
    mum, _ = game.people

    assert "Nothing is erased" in (await forget(home, mum, game.place, "no")).text
    assert "too old" in (await mum.forge(game.table(), f"forget:me:9999999999:{mum.id}")).text
    await game.chat.until(lambda: not mum.find(game.place, "forget"))
    monkeypatch.setattr("tgbot.handlers.privacy.QUESTION_LASTS", -1)
    assert "too old" in (await forget(home, mum, game.place, "me")).text

    assert (await home.person_record(mum)).name == "Mum"
    await game.move(mum)
