"""The private chat: /start, the computer's levels, the hint and the lesson."""

import asyncio

from core import Level
from tests.support.positions import play, position
from tests.support.sitting import text_only
from tgbot.common.words import Words
from tgbot.screens.screen import escape, plain
from tgbot.table.model import Phase

EN = Words("en")


async def test_start_offers_the_lesson_and_a_group_and_two_taps_deal(home):
    mum = home.playground.person("Mum")
    mum.say(mum.private, "/start")
    welcome = await mum.wait_for(mum.private, "learn")
    assert "startgroup" in welcome.button(EN("button-add-to-group")).url

    await asyncio.gather(mum.tap(welcome, "new"), mum.tap(welcome, "new"))
    await mum.tap(await mum.wait_for(mum.private, "deal"), "deal")

    assert len((await mum.wait_for(mum.private, "hint")).keyboard[0]) == 5
    assert [seat.level for seat in (await home.table(mum.private)).seats] == [None, Level.NORMAL]


async def test_start_during_a_game_offers_continue_and_a_new_game_against_the_last_opponents(home):
    mum = home.playground.person("Mum")
    chat = mum.private
    mum.say(chat, "/play")
    await home.press(mum, chat, EN("level-strong"))
    await home.press(mum, chat, "bot")
    await home.press(mum, chat, "deal")
    first = await home.painted(chat)

    said = mum.say(chat, "/start")
    assert (await mum.wait_for(chat, "show")).button("learn") is None
    await home.press(mum, chat, "show")
    assert (await home.painted(chat)).game == first.game
    assert mum.find(chat, "hint").serial > said.serial

    mum.say(chat, "/start")
    welcome = await mum.wait_for(chat, EN("button-new-game"))
    await mum.tap(welcome, "new")
    await home.press(mum, chat, EN("button-give-up-game"))
    await home.press(mum, chat, "deal")
    second = await home.painted(chat)
    assert second.game_id != first.game_id
    assert [seat.level for seat in second.seats] == [None, Level.STRONG, Level.NORMAL]

    await mum.tap(welcome, "new")  # It gave up the first game, and cannot give up this one.
    assert (await home.painted(chat)).game_id == second.game_id


async def test_the_hint_lights_its_button_and_gives_the_true_reason(home):
    mum = home.playground.person("Mum")
    await home.deal_solo(mum)
    asleep_again = position("king", "potion", awake=["heart", ""], turn=1)
    await home.arrange(mum.private, play(asleep_again, "potion heart", "allow", "king"))
    before = await home.table(mum.private)

    toast = await home.press(mum, mum.private, "hint")

    hand = mum.find(mum.private, "hint")
    assert [button.text for button in hand.buttons if button.style == "success"] == ["12"]
    assert EN("hint-known_bed", bed=12, queen="heart", queen_sign="💖") in hand.text
    assert not toast.alert
    assert (await home.table(mum.private)).game == before.game


async def tap_the_green_button(home, person):
    def lit():
        screen = person.find(person.private)
        green = [button for button in screen.buttons if button.style == "success"] if screen else []
        return green and (screen, green[0])

    screen, button = await person.until(lit)
    if button == screen.button("new"):  # The lesson is over, and green leads to a real game.
        return None
    await person.tap(screen, button)
    await person.until(lambda: person.private.current(screen) != screen)
    return button


async def test_the_lesson_shows_every_card_is_won_and_disturbs_nothing(home):
    words, person = Words("ru"), home.playground.person("Маша", "ru")
    await text_only(home, person.private)
    await home.deal_solo(person)
    running = await home.painted(person.private)

    person.say(person.private, "/learn")
    await home.press(person, person.private, "➡️", text=words("lesson-goal"))
    screen = await person.wait_for(person.private, text=words("lesson-king"))
    assert (await person.tap(screen, "3")).text == words("refused-follow_the_lesson")
    while await tap_the_green_button(home, person):
        pass

    assert words("result-winners", count=1, who="🦊\xa0Маша") in person.find(person.private).text
    seen = "\n".join(shown.text for shown in person.shown)
    steps = ("king", "sum", "dragon", "knight", "potion", "wand", "jester", "rose", "rivals", "won")
    places = [seen.index(plain(escape(words(f"lesson-{step}")))) for step in steps]
    assert places == sorted(places)
    assert await home.table(person.private) == running
    assert (await home.family_record(person.private)).fame == []
    assert (await home.person_record(person)).album == []


async def test_the_lesson_can_be_left_and_a_group_is_sent_to_the_private_chat_for_it(home):
    group, mum = home.family("Mum")
    mum.say(group, "/learn")
    invitation = await mum.wait_for(group, EN("button-learn"))

    mum.follow(invitation.buttons[0].url)
    for step in ("➡️", "👑", EN("button-leave-lesson")):
        await home.press(mum, mum.private, step)

    await mum.wait_for(mum.private, text=EN("lesson-left"))
    await home.press(mum, mum.private, "new")
    assert (await home.painted(mum.private)).phase is Phase.LOBBY


async def test_leaving_the_lesson_keeps_the_place_and_table_then_means_the_real_game(home):
    mum = home.playground.person("Mum")
    chat = mum.private
    await text_only(home, chat)
    await home.deal_solo(mum)
    game_id = (await home.painted(chat)).game_id

    async def brought_by(command):
        said = mum.say(chat, command)
        return await mum.until(
            lambda: (last := mum.find(chat, "move")) and last.serial > said.serial and last
        )

    await brought_by("/learn")
    for step in ("➡️", "👑"):
        await home.press(mum, chat, step)
    assert EN("lesson-bed") in (await brought_by("/table")).text

    await home.press(mum, chat, EN("button-leave-lesson"))
    assert game_id in (await brought_by("/table")).buttons[0].data
    assert EN("lesson-bed") in (await brought_by("/learn")).text


async def test_a_parent_is_asked_who_is_learning(home):
    mum = home.playground.person("Mum")
    chat = mum.private
    await text_only(home, chat)
    mum.say(chat, "/play")
    await home.seat_child(mum, chat, "owl")

    mum.say(chat, "/learn")
    question = await mum.wait_for(chat, text=EN("lesson-who"))
    assert [button.text for button in question.buttons] == ["🦉\xa0Owl", EN("button-me")]
    await mum.tap(question, "🦉")

    assert (await mum.wait_for(chat, text=EN("lesson-goal"))).buttons[0].text == "🦉 ➡️"
    for step in ("➡️", "👑", "3"):
        await home.press(mum, chat, step)
    assert "🦉\xa0Owl and the" in (await mum.wait_for(chat, "➡️")).text


async def test_saying_hello_brings_the_welcome(home):
    mum = home.playground.person("Mum")
    mum.say(mum.private, "hello?")
    assert EN("welcome-title") in (await mum.wait_for(mum.private, "new")).text
