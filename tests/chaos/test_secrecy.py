"""A game with pictures has no cards in its captions, and the audit must not be blind to it."""

from tests.chaos.evidence import Evidence
from tests.chaos.secrecy import WatchedPlayground, label_pictures
from tests.support.home import at_home
from tests.support.processes import eventually
from tgbot.gateway import photos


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
