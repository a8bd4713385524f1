"""A waking and a win move, with the real art."""

from tests.support.positions import position
from tests.support.sitting import NEARLY_WON, text_only
from tgbot.delivery.gateway import photos
from tgbot.table import kings

MOST_BYTES = 150_000


async def wake_the_heart_queen(home, name, awake="", **settings):
    parent = home.playground.person(name)
    chat = parent.private
    await text_only(home, chat, pictures=True, **settings)
    parent.say(chat, "/play")
    await home.seat_child(parent, chat)
    await home.press(parent, chat, "deal")
    await home.arrange(chat, position("king", "", "", awake=[awake], beds="heart"))
    await home.press(parent, chat, "👑")
    await parent.tap(parent.find(chat, "move"), "move")
    return parent


async def her_moment(home, name, **settings):
    """The phone is shared, so it waits for Next."""
    parent = await wake_the_heart_queen(home, name, **settings)
    return await parent.wait_for(parent.private, "➡️", within=20)


async def test_a_waking_is_made_once_and_then_goes_by_file_id_even_after_a_restart(home, monkeypatch):
    made, animate = [], photos.animate
    monkeypatch.setattr(kings, "face", lambda *_: "chess")  # Her King is in the picture.
    monkeypatch.setattr(photos, "animate", lambda scene: made.append(scene) or animate(scene))

    first = await her_moment(home, "Mum")
    await home.stop_bot()
    await home.start_bot()
    second = await her_moment(home, "Dad")

    assert first.animation.data.startswith(b"GIF")
    assert len(first.animation.data) <= MOST_BYTES
    assert first.caption_above
    assert second.animation.file_id == first.animation.file_id
    assert [scene.queen for scene in made] == ["heart"]


async def test_the_winner_dances_between_the_last_waking_and_the_result(home):
    mum = await wake_the_heart_queen(home, "Mum", awake=NEARLY_WON)
    for page in ("Heart Queen", "wins"):  # The child on her lap cannot read, so each page waits.
        await mum.tap(await mum.wait_for(mum.private, "➡️", text=page, within=20), "➡️")
    result = await mum.wait_for(mum.private, "again", within=20)
    moving = [shown for shown in mum.shown if getattr(shown, "animation", None)]
    assert ["Heart Queen" in moving[0].text, "wins" in moving[-1].text] == [True, True]
    assert moving[0].animation != moving[-1].animation
    assert result.photo


async def test_a_setting_makes_them_still(home):
    assert (await her_moment(home, "Mum", animations=False)).photo


async def test_one_that_cannot_be_made_falls_back_to_the_still(home, monkeypatch, caplog):
    def fail(_):
        raise MemoryError

    monkeypatch.setattr(photos, "animate", fail)
    assert (await her_moment(home, "Mum")).photo
    assert [record.message for record in caplog.records if record.exc_info] == [
        "A picture could not be drawn"
    ]
    caplog.clear()


async def test_one_that_telegram_refuses_falls_back_to_the_still(home, monkeypatch):
    monkeypatch.setattr(photos, "animate", lambda _: b"not a GIF")
    assert (await her_moment(home, "Mum")).photo
    assert home.playground.journal.refused()
