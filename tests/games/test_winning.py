"""The result: where it comes, what brings it back, and what becomes of it."""

from core import Rule
from tests.support.players import PATIENCE, is_hand, verb
from tests.support.positions import position
from tests.support.sitting import sit_down, text_only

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
    await mum.wait_for(game.place, "meet", text="Album")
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


async def tap_green(home, person, until):
    """Tap the first green button of the newest message, until that button has this verb."""
    chat = person.private

    def newest():
        messages = person.sees(chat)
        return messages and any(key.style == "success" for key in messages[-1].buttons) and messages[-1]

    while True:
        message = await person.until(newest, PATIENCE)
        key = next(key for key in message.buttons if key.style == "success")
        if verb(key) == until:
            return message
        toast = await person.tap(message, key)
        await person.until(lambda message=message, toast=toast: toast.text or newest() != message, PATIENCE)


async def test_a_child_who_taps_only_green_plays_together_wears_a_gift_and_is_wished_good_night(home):
    mum = home.playground.person("Mum")
    chat = mum.private
    await text_only(home, chat, pictures=True, animations=False, rules=(Rule.TOGETHER,))
    mum.say(chat, "/play")
    await home.seat_child(mum, chat)
    await home.press(mum, chat, "deal")
    awake = ["cake rainbow starfish moon sunflower cat", "ladybug peacock pancake dog rose"]
    await home.arrange(chat, position("", "king", "", awake=awake, rules=(Rule.TOGETHER,), turn=1, candles=3))

    await tap_green(home, mum, until="box")
    assert mum.find(chat, "again", text="We did it together!")
    gift = await tap_green(home, mum, until="again")
    assert "Frog, you get" in gift.text
    (child,) = (await home.person_record(mum)).children
    assert [seat.gift for seat in (await home.painted(chat)).seats if seat.child] == child.keepsakes.gifts

    await mum.tap(gift, "bedtime")
    night = await mum.wait_for(chat, text="Good night")
    await home.painted(chat)
    await mum.until(lambda: not mum.find(chat, "again"))
    assert (mum.sees(chat)[-1], bool(night.picture)) == (night, True)
