"""Pictures and animations on their way to Telegram, sent by the gateway alone."""

import asyncio
from contextlib import asynccontextmanager
from io import BytesIO

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image

from tests.support.conformance import assert_conforms
from tests.support.home import at_home
from tests.support.processes import eventually
from tgbot.common.config import Config
from tgbot.common.metrics import Metrics
from tgbot.common.tasks import Tasks
from tgbot.delivery.gateway import Gateway, Replies, file_ids, photos, profile
from tgbot.delivery.gateway.budgets import Charge, Terms
from tgbot.delivery.gateway.errors import Blocked, Glitch, Gone, Rejected
from tgbot.delivery.gateway.facts import Facts
from tgbot.delivery.gateway.uploads import STRIKES
from tgbot.delivery.transport import make_bot
from tgbot.intake.lanes import parse
from tgbot.screens.pictures.scenes.play import RulesScene
from tgbot.screens.screen import Button, Screen, lines
from tgbot.storage.ledger import Ledger
from tgbot.table.model import TableKey

FREE = Terms(Charge.FREE)
KING, KNIGHT = (
    Screen(lines(page), [[Button("Next", page)]], RulesScene(page)) for page in ("king", "knight")
)
MOVING = replace(KING, moving=True)


def blank(kind):
    file = BytesIO()
    Image.new("RGB", (800, 450)).save(file, kind)
    return file.getvalue()


@pytest.fixture(autouse=True)
def animations_made(monkeypatch):
    made = []
    monkeypatch.setattr(photos, "render", lambda scene: blank("JPEG"))
    monkeypatch.setattr(photos, "animate", lambda scene: made.append(scene) or blank("GIF"))
    monkeypatch.setattr(photos, "is_animated", lambda scene: scene == KING.scene)
    return made


@pytest.fixture
async def home(tmp_path):
    async with at_home(tmp_path, time_scale=0.1, start=False) as home:
        home.group, home.mum, home.dad = home.family("Mum", "Dad")
        home.key = TableKey(home.group.id)
        yield home


@asynccontextmanager
async def worker(home, **settings):
    config, tasks = Config(**home.settings | settings), Tasks()
    async with make_bot(config) as bot:
        facts = Facts(bot.id, Ledger(home.store, Metrics(), config.time_scale))
        await facts.change(lambda *_: None)
        gateway = Gateway(bot, home.store, facts, config, Metrics(), tasks)
        gateway.replies = Replies(gateway, tasks)
        yield gateway
        await tasks.finish(2)
        gateway.close()


@pytest.fixture
async def gateway(home):
    async with worker(home) as gateway:
        yield gateway


async def hand_of(person, home, gateway):
    home.group.set_bot_role("administrator")
    return await gateway.send_ephemeral(home.key, person.id, "", KNIGHT, FREE)


def newest(home):
    return home.mum.sees(home.group)[-1]


async def tap_on_newest(home, gateway):
    """The message as the tap's update carries it."""
    home.mum.tap(newest(home), "Next")
    update = await eventually(
        lambda: "callback_query" in (last := home.playground.journal.updates[-1]) and last
    )
    return parse(msgspec.to_builtins(update), gateway.bot).callback_query.message


async def is_uploaded(home, screen, **settings):
    before = home.playground.album.uploads
    async with worker(home, **settings) as gateway:
        await gateway.send(home.key, screen, FREE)
    return home.playground.album.uploads > before


@pytest.mark.parametrize("ephemeral", [False, True])
async def test_a_photo_and_an_animation_turn_into_each_other_under_their_caption(
    home, gateway, animations_made, ephemeral
):
    message = await (hand_of(home.mum, home, gateway) if ephemeral else gateway.send(home.key, KNIGHT, FREE))
    assert newest(home).caption_above

    for screen in (MOVING, KING, MOVING, replace(KNIGHT, moving=True)):
        message = await gateway.edit(message, screen, FREE)
        assert newest(home).caption_above
        assert bool(newest(home).animation) == (screen is MOVING)
    await gateway.edit_caption(message, KING, FREE)

    assert newest(home).caption_above
    assert len(animations_made) == 1
    assert_conforms(home.playground)


@pytest.mark.parametrize("failure", ["refused", "forbidden", "not made", "outage"])
async def test_an_animation_that_fails_gives_way_to_its_still(
    home, gateway, failure, monkeypatch, expected_errors
):
    if failure == "refused":
        home.playground.animations = "refused"
    elif failure == "forbidden":
        home.group.set_bot_role("no_animations")
    elif failure == "not made":
        monkeypatch.setattr(photos, "animate", lambda scene: 1 / 0)
        expected_errors.append("could not be drawn")
    else:
        home.playground.faults.once("outage", "sendAnimation", times=100)

    assert await gateway.replies.say(home.key, MOVING, "page").shown(within=10)

    assert newest(home).photo


@pytest.mark.parametrize("ephemeral", [False, True])
async def test_once_an_animation_comes_back_shrunk_every_worker_sends_stills(home, ephemeral):
    home.playground.animations = "shrunk"
    async with worker(home) as gateway:
        if ephemeral:
            await gateway.edit(await hand_of(home.mum, home, gateway), MOVING, FREE)
            gateway.note_tapped(await tap_on_newest(home, gateway))
        else:
            await gateway.send(home.key, MOVING, FREE)
        assert newest(home).animation
        await gateway.send(home.key, MOVING, FREE)
        assert newest(home).photo

    async with worker(home) as gateway:
        await gateway.send(home.key, MOVING, FREE)
    assert newest(home).photo


async def test_a_file_id_outlives_its_worker_but_not_the_art_or_the_bot(home, monkeypatch):
    assert await is_uploaded(home, MOVING)
    assert not await is_uploaded(home, MOVING)

    monkeypatch.setattr(file_ids, "art_edition", lambda: "redrawn")
    assert await is_uploaded(home, MOVING)
    assert await is_uploaded(home, MOVING, bot_token=await home.playground.replace_bot())
    assert not home.playground.journal.refused()


async def test_pictures_that_share_a_slot_are_not_mistaken_for_each_other(home, monkeypatch):
    monkeypatch.setattr(file_ids, "SLOTS", 1)
    assert await is_uploaded(home, KING)
    assert await is_uploaded(home, KNIGHT)
    assert len([entry async for entry in home.store.entries()]) == 1


async def test_a_stored_file_id_that_telegram_has_forgotten_is_replaced(home):
    await is_uploaded(home, KING)
    home.playground.album.forget()
    assert await is_uploaded(home, KING)
    assert not await is_uploaded(home, KING)


async def test_messages_that_want_the_same_new_picture_upload_it_once(home, gateway):
    hand, before = await hand_of(home.dad, home, gateway), home.playground.album.uploads

    await asyncio.gather(
        gateway.send(home.key, KING, FREE), gateway.edit(hand, KING, FREE), gateway.send(home.key, KING, FREE)
    )

    assert home.playground.album.uploads == before + 1


@pytest.mark.parametrize("is_replaced", [False, True])
async def test_a_tap_brings_the_file_id_of_the_picture_that_the_hand_still_has(home, gateway, is_replaced):
    hand = await hand_of(home.mum, home, gateway)
    await gateway.edit(hand, KING, FREE)
    if is_replaced:
        await gateway.edit(hand, KNIGHT, FREE)
    before = home.playground.album.uploads

    gateway.note_tapped(await tap_on_newest(home, gateway))
    await gateway.send(home.key, KING, FREE)

    assert home.playground.album.uploads - before == is_replaced


async def test_a_vanished_hand_takes_no_picture_from_any_message(home, gateway):
    hand = await hand_of(home.mum, home, gateway)
    home.group.expire_ephemerals()

    with pytest.raises(Rejected):
        await gateway.edit(hand, MOVING, FREE)

    assert (await hand_of(home.mum, home, gateway)).photo
    await gateway.send(home.key, MOVING, FREE)
    assert newest(home).animation


async def test_a_picture_that_one_hand_cannot_take_stays_on_the_table_and_other_hands(home, gateway):
    hand = await hand_of(home.mum, home, gateway)
    home.playground.faults.once("refusal", "editEphemeralMessageMedia", description="MEDIA_NEW_INVALID")

    with pytest.raises(Gone):
        await gateway.edit(hand, KING, FREE)

    assert not (await hand_of(home.mum, home, gateway)).photo
    assert (await hand_of(home.dad, home, gateway)).photo
    assert (await gateway.send(home.key, KING, FREE)).photo


async def test_an_outage_or_a_mute_is_not_blamed_on_pictures(home, gateway):
    home.playground.faults.once("outage", times=100)
    for _ in range(STRIKES + 1):
        with pytest.raises(Glitch):
            await gateway.send(home.key, KING, FREE)
    home.playground.faults.clear()
    home.group.set_bot_role("muted")
    with pytest.raises(Blocked):
        await gateway.send(home.key, KING, FREE)
    home.group.set_bot_role("member")

    assert (await gateway.send(home.key, KING, FREE)).photo


async def test_each_kind_of_refusal_is_logged_once_without_what_it_quotes(home, gateway, caplog):
    quoting = 'can\'t parse entities: Unsupported start tag "{}" at byte offset {}'
    for description in ("BRAND_NEW", quoting.format("Philippa", 7), "BRAND_NEW", quoting.format("Bob", 12)):
        home.playground.faults.once("refusal", "sendMessage", description=description)
        with pytest.raises(Rejected):
            await gateway.send(home.key, Screen(lines("text")), FREE)

    code, quotation = (each.getMessage() for each in caplog.records if each.levelname == "WARNING")
    assert "BRAND_NEW" in code
    assert "start tag" in quotation
    assert "Philippa" not in quotation


async def test_a_page_that_has_to_wait_says_so_at_once_and_comes_later(home, gateway):
    page = await gateway.send(home.key, KING, FREE)
    home.playground.faults.once("flood", "editMessageMedia", retry_after=10)

    delivery = gateway.replies.update(page, 0, KNIGHT)

    assert not await delivery.shown(within=0.9)
    assert await delivery.shown(within=10)
    assert newest(home).text == KNIGHT.text


async def test_the_bot_sets_a_square_profile_picture_only_if_it_has_none(home, gateway):
    await profile.set_picture(gateway)
    picture = home.playground.profile.photo
    await profile.set_picture(gateway)

    assert picture.width == picture.height
    assert home.playground.profile.photo is picture
    assert_conforms(home.playground)
