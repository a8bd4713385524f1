"""A newcomer or a new group knocks, and the people who are listed by their own id answer."""

import pytest

from tests.fault_tolerance.test_forgetting import assert_no_trace, forget
from tests.support.home import at_home
from tests.support.processes import eventually

HEARD = "If they let you in"


@pytest.fixture
async def home(tmp_path):
    async with at_home(tmp_path, time_scale=0.02, start=False) as home:
        yield home


async def listed(home, *languages):
    people = [home.playground.person(f"Parent {code}", code) for code in languages]
    await home.start_bot(allowed_chats={person.id for person in people})
    for person in people:
        person.say(person.private, "/start")
        await person.wait_for(person.private, "new")
    return people


async def knock(home, name, **details):
    person = home.playground.person(name, **details)
    person.say(person.private, "/start")
    await person.wait_for(person.private, text=HEARD)
    return person


async def say_and_be_turned_away(person, place, command="/play"):
    heard = sum(HEARD in message.text for message in person.sees(place))

    def is_told_again():
        person.say(place, command)  # A chat is told only once a minute.
        return sum(HEARD in message.text for message in person.sees(place)) > heard

    await eventually(is_told_again)


def questions(person):
    return [message for message in person.sees(person.private) if message.button("knock:")]


async def test_each_listed_person_is_asked_once_in_their_language_and_a_yes_outlasts_a_restart(home):
    mum, gran = await listed(home, "en", "ru")
    dad = await knock(home, "Dad", username="dad_here")
    await say_and_be_turned_away(dad, dad.private)
    await gran.wait_for(gran.private, "Впустить", text="Стучится Dad (@dad_here)")
    assert len(questions(mum)) == len(questions(gran)) == 1

    await home.press(mum, mum.private, "Let in", text="Dad (@dad_here) is knocking")

    await dad.wait_for(dad.private, "new")
    await home.stop_bot()
    await home.start_bot(allowed_chats={mum.id})
    await home.deal_solo(dad)


async def test_a_new_group_is_let_in_with_its_members_and_can_be_shut_out_again(home):
    (mum,) = await listed(home, "en")
    group, ann, bob = home.family("Ann", "Bob")
    await ann.wait_for(group, text=HEARD)
    await home.press(mum, mum.private, "Let in", text="Ann is asking")
    await ann.wait_for(group, "new")
    supergroup = group.upgrade()
    await home.lobby(supergroup, ann, bob)
    solo = await home.deal_solo(bob)

    mum.say(mum.private, "/guests")
    await home.press(mum, mum.private, "✅ 👪 Family", text="Guests")

    await say_and_be_turned_away(ann, supergroup)
    assert HEARD in (await bob.tap(solo, "move")).text


async def test_a_refused_stranger_learns_nothing_and_cannot_ask_again_even_by_forget(home):
    (mum,) = await listed(home, "en")
    stranger = await knock(home, "Zebedee")
    question = await mum.wait_for(mum.private, "knock:in")
    await stranger.forge(stranger.find(stranger.private, text=HEARD), question.button("knock:in").data)
    await home.press(mum, mum.private, "knock:no")
    await say_and_be_turned_away(stranger, stranger.private, "/guests")
    assert len({message.text for message in stranger.sees(stranger.private) if message.sender.is_bot}) == 1

    await forget(home, stranger, stranger.private, "me")

    await assert_no_trace(home, stranger.id, "Zebedee")
    await say_and_be_turned_away(stranger, stranger.private)
    assert len(questions(mum)) == 1
    await home.press(mum, mum.private, "Let in")
    assert mum.find(mum.private, text="no longer waiting")


async def test_a_guest_cannot_let_others_in(home):
    (mum,) = await listed(home, "en")
    dad = await knock(home, "Dad")
    await home.press(mum, mum.private, "Let in")
    stranger = await knock(home, "Zebedee")

    await dad.forge(await dad.wait_for(dad.private, "new"), f"knock:in:{stranger.id}")

    await say_and_be_turned_away(stranger, stranger.private)


async def test_a_knock_that_reached_nobody_can_be_repeated(home):
    (mum,) = await listed(home, "en")
    mum.block_bot()
    dad = await knock(home, "Dad")
    await assert_no_trace(home, dad.id)

    mum.unblock_bot()
    dad.say(dad.private, "/start")

    await mum.wait_for(mum.private, "Let in", text="Dad")


async def test_with_no_person_listed_the_answers_do_not_count(home):
    (mum,) = await listed(home, "en")
    dad = await knock(home, "Dad")
    await home.press(mum, mum.private, "Let in")
    await home.stop_bot()
    await home.start_bot(allowed_chats={-5})

    assert "ALLOWED_CHATS" in (await dad.tap(await dad.wait_for(dad.private, "new"), "new")).text
