"""The hall of fame: what it counts, whose album opens, and which names a chat sees."""

import json
from pathlib import Path

import pytest

import core
from core import Card
from tests.games.test_gifts import again, child_wakes, family_game, scene
from tests.support.offline import DAD, GRAN, GROUP, MUM, Offline
from tests.support.positions import position
from tgbot.storage.ledger import erasure, results
from tgbot.storage.store.base import Stored
from tgbot.table import deeds, play
from tgbot.table.model import Fame, Family, Seat, TableKey

SUM = core.Discard((Card.ONE, Card.TWO, Card.THREE))


def test_every_count_is_added_to_and_only_for_its_own_player():
    family = Family(GROUP)
    for child in (0, 1, 0):
        results.add(family, Fame(MUM, child, games=1, wins=2, sums=3, team_wins=4))
    counts = [(each.child, each.games, each.wins, each.sums, each.team_wins) for each in family.fame]
    assert counts == [(0, 2, 4, 6, 8), (1, 1, 2, 3, 4)]


async def test_worked_out_sums_add_up_from_game_to_game_and_ready_made_ones_do_not_count():
    def add(table):
        for worked in (False, False, True):
            play.make_move(table, SUM, world.ledger.clock(), worked=worked)

    world = await family_game()
    for _ in range(2):
        await world.arrange(position(*["1 2 3"] * 3))
        await world.ledger.act(TableKey(GROUP), None, add)
        await child_wakes(world, "moon")
        assert [each.place.character for each in scene(world.main()).standings if each.medal == "sums"] == [
            "frog"
        ]
        await again(world)

    listed = (await world.command(DAD, GROUP, "stats")).text.splitlines()[1:4]
    assert [line.endswith("2 sums") if "Frog" in line else "sum" in line for line in listed] == [
        False,
        False,
        True,
    ]


def test_the_medal_for_sums_goes_to_a_child_before_a_grown_up_who_worked_out_more():
    parent = Seat(1, "fox", MUM, deeds={"sums": 5, "swaps": 1})
    child = Seat(2, "frog", MUM, 1, deeds={"sums": 1, "dragon": 2})
    assert deeds.medals([parent, child]) == ["swaps", "sums"]


@pytest.mark.parametrize(("tapper", "animal"), [(MUM, "frog"), (DAD, "bear"), (GRAN, "frog")])
async def test_album_under_a_result_opens_the_tappers_or_their_childs(tapper, animal):
    world = await family_game()
    await world.play_out()
    await world.press(tapper, GROUP, "album")
    assert scene(world.newest).holder == animal


async def test_an_album_in_private_has_the_animal_that_its_owner_played_in_the_group():
    world = await family_game()
    await world.play_out()
    assert scene(await world.command(DAD, DAD, "stats")).holder == "bear"


async def test_a_child_with_no_finished_game_has_an_album_that_leads_to_the_houses_and_back():
    world = Offline()
    await world.deal_in_private()
    page = await world.command(MUM, MUM, "stats")
    await world.tap(MUM, page, "houses:1:1")
    await world.tap(MUM, world.newest, "stats:0:1:1")
    assert world.newest.screen == page.screen
    assert "0" not in page.screen.full_text


async def test_a_group_is_not_shown_a_child_who_has_had_no_seat_there():
    world = Offline()
    await world.deal_in_private()
    await world.play_out(MUM)
    page = await world.command(MUM, GROUP, "stats")
    for data in ("stats:0:1:1", "gift", "gift:1:1", "wardrobe:1:1", "album:1:1"):
        await world.send(MUM, page, data)
    assert [
        shown.text for shown in world.pages.values() if shown.chat == GROUP and "Frog" in shown.text
    ] == []


async def rename(world, mum, child):
    async def change(tx):
        person = await tx.person(MUM)
        person.name, person.child(1).name = mum, child

    await world.ledger.change(change)


async def seen_by_dad(world):
    page = await world.command(DAD, GROUP, "stats")
    texts = [page.text]
    for data in ("stats:0:1:1", "wardrobe:1:0", "houses:1:1"):
        await world.send(DAD, page, data)
        texts.append(world.newest.text + str(world.newest.buttons))
    return "\n".join(texts)


@pytest.mark.parametrize("is_an_old_record", [False, True])
async def test_a_group_that_i_have_left_keeps_the_names_that_it_last_saw_until_i_am_forgotten(
    is_an_old_record,
):
    async def without_names(tx):
        for fame in (await tx.family(GROUP)).fame:
            fame.name = None

    world = await family_game()
    await world.play_out()
    await rename(world, "Mum", "Masha")
    assert "Masha" in (await world.command(MUM, GROUP, "stats")).text
    if is_an_old_record:
        await world.ledger.change(without_names)

    await world.leave_group(MUM)
    await rename(world, "Anna", "Sonya")
    seen = await seen_by_dad(world)
    assert [name for name in ("Mum", "Masha", "Anna", "Sonya") if name in seen] == ["Mum", "Masha"]
    assert "Sonya" in (await world.command(MUM, MUM, "stats")).text

    await world.ledger.change(lambda tx: erasure.forget_person(tx, MUM))
    assert [
        key for key, stored in world.records.items() if b"Masha" in stored.data or b"Mum" in stored.data
    ] == []


async def test_looking_at_the_hall_of_fame_stores_nothing_of_a_stranger():
    world = Offline()
    await world.command(GRAN, GROUP, "stats")
    assert world.records == {}


async def test_an_album_of_format_2_opens_as_it_was_and_has_nothing_to_announce():
    world, stored = (
        Offline(),
        (Path(__file__).parents[1] / "storage/formats/format_2/person.json").read_bytes(),
    )
    was = json.loads(stored)["record"]
    world.records[f"person:{was['user']}"] = Stored(stored, 1)

    page = await world.command(was["user"], was["user"], "stats")

    frames = {queen: frame for queen, frame in scene(page).queens if frame != "asleep"}
    wakings = {queen: was["wakings"].get(queen, 0) for queen in was["album"]}
    assert (
        frames
        == {queen: ["plain", "silver", "gold"][(n >= 3) + (n >= 10)] for queen, n in wakings.items()}
        != {}
    )
    assert not page.data("gift")


async def test_a_game_is_not_counted_for_someone_who_left_it():
    world = await family_game()
    await world.leave(DAD)
    await child_wakes(world, "moon")
    assert [(each.user, each.child) for each in world.families()[0].fame] == [(MUM, 0), (MUM, 1)]
    assert [person.user for person in world.people() if person.keepsakes.gifts] == [MUM]
