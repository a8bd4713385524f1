"""A picture is never what stops a game."""

from tests.support.conformance import assert_conforms
from tests.support.positions import position
from tests.support.sitting import sit_down


async def is_next_greeting_uploaded(home):
    group, mum = home.family("Mum")
    assert (await mum.wait_for(group, "new")).photo
    mum.say(group, "/help")  # By its answer, the bot has read the reply that holds the file_id.
    await mum.wait_for(group, text="/rules")
    return home.playground.journal.of("sendPhoto")[-1].params["photo"].startswith("attach://")


async def assert_goes_on_in_text(game):
    for person in game.people:
        await game.move(person)
    assert not (await game.caught_up()).photo


async def test_a_repeated_picture_goes_by_file_id_and_a_forgotten_one_is_uploaded_again(home):
    assert await is_next_greeting_uploaded(home)
    assert not await is_next_greeting_uploaded(home)

    home.playground.album.forget()

    assert await is_next_greeting_uploaded(home)
    assert not await is_next_greeting_uploaded(home)


async def test_a_picture_that_stays_the_same_is_not_sent_again(home):
    game = await sit_down(home, pictures=True)
    table = game.table()
    home.playground.journal.clear()

    await game.people[0].tap(table, "pause")
    await home.painted(game.place)

    assert game.table().text != table.text
    assert game.table().photo == table.photo
    assert not home.playground.journal.of("editMessageMedia")
    assert_conforms(home.playground)


async def test_the_game_goes_on_in_text_when_a_picture_cannot_be_drawn(home, monkeypatch, expected_errors):
    monkeypatch.setattr("tgbot.delivery.gateway.photos.render", lambda scene: 1 / 0)
    expected_errors.append("could not be drawn")

    await assert_goes_on_in_text(await sit_down(home, pictures=True))


async def test_the_game_goes_on_in_text_when_the_bot_loses_the_right_to_send_photos(home):
    game = await sit_down(home, pictures=True)
    mum, dad = game.people
    assert game.table().photo

    game.chat.set_bot_role("no_photos")
    await game.arrange(position("", "", awake=["cat", ""]))

    assert not (await game.caught_up()).photo
    for person in (mum, dad):  # A picture cannot turn into text, so each hand is fetched again.
        assert not (await game.open_hand(person)).photo
        await game.move(person)


async def test_the_game_goes_on_in_text_when_uploads_keep_failing(home):
    for method in ("sendPhoto", "editMessageMedia", "editEphemeralMessageMedia"):
        home.playground.faults.once("outage", method, times=1000)

    await assert_goes_on_in_text(await sit_down(home, pictures=True))
