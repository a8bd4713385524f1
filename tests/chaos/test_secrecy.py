"""A game with pictures has no cards in its captions, and the audit must not be blind to it."""

from core import Card
from tests.chaos.evidence import Evidence
from tests.chaos.secrecy import WatchedPlayground, label_pictures
from tests.support.home import at_home
from tests.support.positions import position
from tests.support.processes import eventually
from tests.support.sitting import sit_down
from tgbot.delivery.gateway import photos


async def test_cards_are_read_from_pictures_and_from_buttons(tmp_path, monkeypatch):
    monkeypatch.setattr(photos, "render", photos.render)  # Put back afterwards.
    label_pictures()
    evidence = Evidence()
    async with at_home(tmp_path, kind=WatchedPlayground, evidence=evidence) as home:
        family, mum, dad = home.family("Mum", "Dad")
        table = await home.deal(family, mum, dad)
        for person in (mum, dad):
            await person.tap(table, "hand")
        await eventually(lambda: len(evidence.sightings) == 3)
        first, second = (tuple(sorted(hand)) for hand in (await home.table(family)).state.hands)

    assert {(each.user, each.step, bool(each.mascot), each.cards) for each in evidence.sightings} == {
        (mum.id, 0, True, first),
        (mum.id, 0, False, first),
        (dad.id, None, True, second),
    }
    assert not evidence.failures


async def test_a_hand_that_has_lost_its_buttons_is_still_its_owners(tmp_path):
    evidence = Evidence()
    async with at_home(tmp_path, kind=WatchedPlayground, evidence=evidence) as home:
        family, mum, dad = home.family("Mum", "Dad")
        mum.say(family, "/settings")
        await mum.tap(await mum.wait_for(family, "set:pictures:0"), "set:pictures:0")
        table = await home.deal(family, mum, dad)
        await mum.tap(table, "hand")
        hand = await mum.wait_for(family, "move:")
        home.playground.faults.once("refusal", "deleteEphemeralMessage", description="Bad Request: no")
        await mum.tap(mum.find(family, "dm:"), "hand")
        await eventually(lambda: not family.current(hand).keyboard)

    assert not evidence.failures
    assert {(each.user, each.step) for each in evidence.sightings} == {(mum.id, 0), (mum.id, None)}


async def test_a_picture_that_could_not_be_replaced_is_not_of_the_step_on_the_new_buttons(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(photos, "render", photos.render)
    label_pictures()
    evidence = Evidence()
    async with at_home(tmp_path, kind=WatchedPlayground, evidence=evidence) as home:
        game = await sit_down(home, pictures=True)
        game.chat.set_bot_role("no_photos")
        await game.arrange(position("knight", ""))
        await home.painted(game.place)
        step = (await home.table(game.place)).step

    at_that_step = [each.cards for each in evidence.sightings if each.step == step]
    assert at_that_step
    assert all(Card.KNIGHT in cards for cards in at_that_step)
