"""Gifts, the album's news and good night, through the real handlers."""

import core
from core import Queen, Rule
from core.queens import CLASSIC_QUEENS
from tests.support.offline import DAD, GRAN, GROUP, MUM, Offline
from tests.support.positions import position
from tgbot.screens.pictures.scenes import Dressed, undressed
from tgbot.screens.pictures.scenes.album import GoodNightScene
from tgbot.screens.pictures.scenes.gifts import BoxesScene, GiftScene, NewsScene
from tgbot.table import album, gifts, play
from tgbot.table.model import Child, Seat, Settings, TableKey
from tgbot.table.model.keepsakes import GIFTS, Keepsakes


def child_of(world, number=1):
    return next(person for person in world.people() if person.user == MUM).child(number)


def scene(shown):
    return undressed(shown.screen.scene)


def greens(shown):
    return [button.data for button in shown.buttons if button.style == "success"]


def worn(shown):
    return dict(shown.screen.scene.worn) if isinstance(shown.screen.scene, Dressed) else {}


async def follow_green(world, user, chat):
    """Tap the first green button until it is Play again. Returns the page that each tap brought."""
    pages = [world.main(chat)]
    while not greens(pages[-1])[0].startswith("again"):
        await world.send(user, pages[-1], greens(pages[-1])[0])
        pages.append(world.newest)
    return pages[1:]


async def family_game(*children):
    """Mum with her children, and Dad, in the group."""
    world = Offline()
    await world.lobby(MUM, DAD)
    for sign in children or ["🐸"]:
        await world.add_child(MUM, GROUP, sign)
    await world.press(MUM, GROUP, "deal")
    return world


async def child_wakes(world, queen):
    """The third seat wins with this queen, and nobody else has done anything."""
    others = " ".join([each for each in CLASSIC_QUEENS if each not in (queen, "rose", "cat", "dog")][:4])
    await world.arrange(position("", "", "king", awake=["", "", others], beds=queen, turn=2))

    def wake(table):
        for move in (core.PlayKing(), core.Wake(1)):
            play.make_move(table, move, world.ledger.clock())
        table.ending.finale = ""

    await world.ledger.act(TableKey(GROUP), None, wake)


async def again(world):
    await world.press(MUM, GROUP, "again", "deal")


async def test_every_game_ends_with_a_new_gift_in_three_taps_until_the_child_has_all_24():
    world, got = Offline(), []
    await world.deal_in_private()
    for _ in GIFTS:
        await world.play_out(MUM)
        assert world.main(MUM).data("again")
        pages = await follow_green(world, MUM, MUM)
        assert [type(scene(page)) for page in pages] in (
            [BoxesScene, GiftScene],
            [NewsScene, BoxesScene, GiftScene],
        )
        got.append(scene(pages[-1]).gift)
        assert worn(pages[-1]) == worn(world.main(MUM)) == {"frog": got[-1]}
        assert len(greens(world.main(MUM))) == 1
        await world.tap(MUM, pages[-1], "again")
        assert worn(world.main(MUM)) == {"frog": got[-1]}
    await world.play_out(MUM)

    assert sorted(got) == sorted(GIFTS)
    assert BoxesScene not in [type(scene(page)) for page in await follow_green(world, MUM, MUM)]


async def test_the_three_boxes_hold_different_gifts_and_only_one_opens():
    world = await family_game()
    await child_wakes(world, "moon")
    await world.press(MUM, GROUP, "gift")
    await world.tap(MUM, world.newest, "gift")
    boxes, before, found = world.newest, world.saved(), set()
    for first in greens(boxes):
        world.restore(before)
        for data in (first, *greens(boxes)):
            await world.send(MUM, boxes, data)
        (gift,) = child_of(world).keepsakes.gifts
        found.add(gift)
    assert len(found) == 3


async def test_unopened_gifts_wait_and_one_opened_during_a_game_is_worn_on_every_phone_at_once():
    world = await family_game()
    for _ in range(2):
        await child_wakes(world, "moon")
        await again(world)
    assert child_of(world).keepsakes.boxes == 2

    await world.send(MUM, await world.command(MUM, GROUP, "stats"), "stats:0:1:1")
    for wanted in ("gift", "gift", "box"):
        await world.tap(MUM, world.newest, wanted)
    opened = world.newest
    await world.send(MUM, opened, "box:1:1:0:2")  # A second tap on the boxes that were just opened.

    assert child_of(world).keepsakes.boxes == 1
    assert not opened.data("again")
    assert [worn(shown) for shown in world.everything()] == [{"frog": scene(opened).gift}] * 5


async def test_children_on_one_phone_open_theirs_in_turn_and_nobody_else_can():
    world = await family_game("🐸", "🐰")
    await world.play_out()
    before = world.people()
    assert "someone else's" in await world.press(GRAN, GROUP, "gift")
    assert "someone else's" in await world.send(DAD, world.main(), "box:1:1:0:0")
    assert world.people() == before

    pages = await follow_green(world, MUM, GROUP)
    assert [scene(page).holder for page in pages if isinstance(scene(page), GiftScene)] == ["frog", "bunny"]


async def test_a_grown_up_collects_with_no_box_and_the_wardrobe_puts_a_gift_on_and_takes_it_off():
    world = await family_game()
    await child_wakes(world, "moon")
    assert "New in the wardrobe" in world.main().screen.full_text
    await again(world)
    (gift,) = next(person for person in world.people() if person.user == DAD).keepsakes.gifts
    assert worn(world.main()) == {}

    await world.tap(DAD, await world.command(DAD, GROUP, "stats"), "wardrobe")
    wardrobe = world.newest
    await world.send(DAD, wardrobe, f"wear:2:0:{next(each for each in GIFTS if each != gift)}")
    await world.tap(MUM, wardrobe, f"wear:2:0:{gift}")
    assert worn(world.main()) == {}
    await world.tap(DAD, wardrobe, f"wear:2:0:{gift}")
    assert worn(world.hand(MUM)) == {"bear": gift}
    await world.tap(DAD, wardrobe, "wear:2:0:nothing")
    assert worn(world.hand(MUM)) == {}


async def test_a_queen_and_each_of_her_frames_is_announced_once():
    world, announced = await family_game(), {}
    for game in range(1, 12):
        await child_wakes(world, "moon")
        first, *_ = await follow_green(world, MUM, GROUP)
        if isinstance(scene(first), NewsScene):
            announced[game] = scene(first).queens
        await again(world)
    assert announced == {1: (("moon", "plain"),), 3: (("moon", "silver"),), 10: (("moon", "gold"),)}
    assert child_of(world).keepsakes.medals == {"wakings": 11}


async def test_a_full_album_is_announced_and_offers_the_big_deck():
    world = await family_game()

    async def nearly_full(tx):
        (await tx.person(MUM)).child(1).album = [queen for queen in CLASSIC_QUEENS if queen != "moon"]

    await world.ledger.change(nearly_full)
    await child_wakes(world, "moon")
    await world.press(MUM, GROUP, "gift")
    news = world.newest
    assert (scene(news).is_full, len(scene(news).queens)) == (True, 12)

    await world.tap(MUM, news, "📚")
    await again(world)
    assert Rule.DELUXE in world.table().state.rules
    await world.send(MUM, await world.command(MUM, GROUP, "stats"), "stats:0:1:1")
    assert (len(scene(world.newest).queens), world.newest.data("📚")) == (16, None)


async def test_a_queen_in_the_album_can_be_met_and_a_sleeping_one_cannot():
    world = await family_game()
    await child_wakes(world, "moon")
    await world.press(MUM, GROUP, "album")
    page = world.newest

    assert "still asleep" in await world.tap(DAD, page, "💤")
    await world.tap(DAD, page, "🌙")
    assert (scene(world.newest).queen, scene(world.newest).holder) == (Queen.MOON, "frog")
    assert "She lights all the stars" in world.newest.text
    assert "2 more games for a silver frame" in world.newest.text


async def test_a_gifts_page_loses_its_buttons_to_the_game_that_it_starts():
    world = await family_game()
    await child_wakes(world, "moon")
    *_, gift = await follow_green(world, MUM, GROUP)
    await world.send(MUM, gift, gift.data("again"))
    assert (gift.id, True) in [(each.message.id, each.keep_text) for each in world.record().messages.stale]


async def test_good_night_has_no_play_again_and_locks_nothing():
    world = await family_game()
    await child_wakes(world, "moon")
    await world.press(GRAN, GROUP, "bedtime")
    assert world.main().data("again")

    await world.press(DAD, GROUP, "bedtime")
    assert (scene(world.main()), world.main().buttons) == (GoodNightScene(("frog",), CLASSIC_QUEENS), [])

    await world.command(MUM, GROUP, "play")
    assert world.main().data("deal")
    assert child_of(world).keepsakes.boxes == 1


async def test_a_surprise_opened_after_good_night_offers_no_play_again():
    world = await family_game()
    await child_wakes(world, "moon")
    result = world.main()
    await world.press(MUM, GROUP, "bedtime")
    await world.tap(MUM, result, "gift")
    for wanted in ("gift", "box"):
        await world.tap(MUM, world.newest, wanted)
    assert (type(scene(world.newest)), world.newest.data("again")) == (GiftScene, None)


async def test_trying_gifts_on_redraws_no_result():
    world = await family_game()
    await child_wakes(world, "moon")
    *_, opened = await follow_green(world, MUM, GROUP)
    before = world.table().version
    await world.send(MUM, opened, "wear:1:1:nothing")
    assert (child_of(world).keepsakes.worn, world.table().version) == (None, before)


def test_no_more_boxes_wait_than_there_are_gifts_left():
    child = Child(1, keepsakes=Keepsakes(gifts=list(GIFTS[2:])))
    for _ in range(3):
        gifts.earn(child, Seat(1, "frog", MUM, 1))
    assert child.keepsakes.boxes == 2


def test_an_album_that_was_full_already_is_not_announced_again():
    child = Child(1, album=list(CLASSIC_QUEENS), wakings={"moon": 2})
    album.fill(child, Seat(1, "frog", woken=[Queen.MOON]), "wakings", Settings())
    assert album.take_news(child) == album.News([(Queen.MOON, "silver")], is_full=False)
