"""The result: where it comes, what brings it back, and what becomes of it."""

from tests.support.players import is_hand
from tests.support.sitting import sit_down

WINS = "Mum wins!"


def results(person, place):
    return [message for message in person.sees(place) if WINS in message.text and message.buttons]


async def test_the_result_is_a_new_message_that_comes_before_the_hands_go(home):
    game = await sit_down(home)
    mum, dad = game.people
    chatter = dad.say(game.place, "Nearly there!")

    await game.win()
    result = await dad.wait_for(game.place, "again")
    await home.painted(game.place)

    assert result.serial > chatter.serial
    assert [message for message in game.place.messages if message.serial > chatter.serial] == [result]
    assert not any(map(is_hand, mum.sees(game.place) + dad.sees(game.place)))
    calls = home.playground.journal.calls
    posted = next(call for call in calls if call.method == "sendMessage" and WINS in call.params["text"])
    removals = [call for call in calls if call.method.startswith("delete") and call.ephemeral]
    assert len(removals) == 2
    assert all(call.time > posted.time for call in removals)


async def test_table_brings_it_back_until_the_next_game_takes_its_rematch_button(home):
    game = await sit_down(home)
    mum, dad = game.people
    await game.win()
    await dad.wait_for(game.place, "again")

    asked = dad.say(game.place, "/table")
    await dad.until(lambda: [each.serial > asked.serial for each in results(dad, game.place)] == [True])
    (result,) = results(dad, game.place)

    await mum.tap(result, "album")
    await mum.wait_for(game.place, text="💤")
    assert game.place.current(result) == result

    mum.say(game.place, "/play")
    await mum.wait_for(game.place, "deal")
    await mum.until(lambda: not mum.find(game.place, "again"))
    assert WINS in game.place.current(result).text


async def test_whoever_plays_in_private_gets_it_there_and_keeps_it(home):
    game = await sit_down(home, in_private=["Dad"])
    mum, dad = game.people
    await game.win()
    own = await dad.wait_for(dad.private, "album", text=WINS)
    assert "Family" in own.text
    assert not own.button("again")

    await home.press(mum, game.place, "again")
    await home.press(mum, game.place, "deal")
    await home.painted(game.place)

    assert results(dad, dad.private) == [own]
    assert not results(mum, mum.private)
