"""A family or a person is never set aside for a value that this version does not know."""

import json
from pathlib import Path

import pytest

from core import Level, Queen, Rule
from tests.support.screens import main_screen
from tests.support.tables import GROUP
from tgbot.storage import formats
from tgbot.storage.ledger import opening
from tgbot.storage.ledger.opening import Visitor
from tgbot.storage.store.base import ABSENT, Write
from tgbot.table.model import Settings, TableKey

RELEASED = Path(__file__).parents[1] / "formats" / "format_1"
FAMILY, PERSON = f"family:{GROUP}", "person:1"
UNKNOWN = {
    "language": (FAMILY, ["language"], "de"),
    "pace": (FAMILY, ["settings", "pace"], "glacial"),
    "level": (FAMILY, ["settings", "level"], "grandmaster"),
    "rule": (FAMILY, ["settings", "rules", 0], "upside_down"),
    "setting": (FAMILY, ["settings", "music"], True),
    "animal in the hall of fame": (FAMILY, ["fame", 1, "mascot"], "axolotl"),
    "animal": (PERSON, ["mascot"], "axolotl"),
    "child's animal": (PERSON, ["children", 0, "mascot"], "axolotl"),
    "queen": (PERSON, ["album"], ["moon", "volcano", "cake"]),
    "child's queen": (PERSON, ["children", 0, "album"], ["volcano", "cat"]),
    "opponent": (PERSON, ["opponents"], ["grandmaster", "gentle"]),
}


def released(key):
    return json.loads((RELEASED / f"{key.partition(':')[0]}.json").read_bytes())


async def store_with(ledger, *changes):
    stored = {key: released(key) for key in (FAMILY, PERSON)}
    for key, (*path, last), value in changes:
        place = stored[key]["record"]
        for step in path:
            place = place[step]
        place[last] = value
    assert await ledger.store.commit([Write(key, ABSENT, json.dumps(stored[key]).encode()) for key in stored])


@pytest.mark.parametrize("change", UNKNOWN.values(), ids=UNKNOWN)
async def test_the_hall_of_fame_and_the_albums_outlive_an_unknown_value_and_a_game_opens(ledger, change):
    await store_with(ledger, change)
    for key, entry in (await ledger.entries()).items():
        formats.check(key, entry.data)
    visitor = Visitor(TableKey(GROUP), "Family", 1, "Renamed", "en")

    await ledger.change(lambda tx: opening.play_in_group(tx, visitor))

    tx = ledger.read()
    family, person = await tx.family(GROUP), await tx.person(1)
    assert [(each.user, each.games, each.wins) for each in family.fame] == [
        (each["user"], each["games"], each["wins"]) for each in released(FAMILY)["record"]["fame"]
    ]
    album = ["moon", "cake"] if change is UNKNOWN["queen"] else released(PERSON)["record"]["album"]
    assert (person.album, person.child(1).album) == (album, [Queen.CAT])
    assert main_screen(await tx.table(visitor.key)).keyboard
    assert set(await ledger.entries()) == {FAMILY, PERSON, str(visitor.key)}


async def test_known_values_beside_unknown_ones_stand(ledger):
    await store_with(ledger, UNKNOWN["pace"], UNKNOWN["rule"], UNKNOWN["opponent"])

    settings = (await ledger.read().family(GROUP)).settings

    assert (settings.pace, settings.rules, settings.level) == (
        Settings().pace,
        (Rule.QUEENS_ONLY,),
        Level.GENTLE,
    )
    assert (await ledger.read().person(1)).opponents == [Level.GENTLE]


async def test_a_record_that_is_only_read_keeps_its_unknown_values(ledger):
    await store_with(ledger, *UNKNOWN.values())
    before = await ledger.entries()

    async def look(tx):
        await tx.family(GROUP)
        await tx.person(1)

    await ledger.change(look)

    assert await ledger.entries() == before


async def test_a_malformed_record_is_still_set_aside_whole(ledger):
    await store_with(ledger, (FAMILY, ["fame", 0, "games"], "many"))
    data = (await ledger.entries())[FAMILY].data

    assert (await ledger.read().family(GROUP)).fame == []

    assert [entry.data for key, entry in (await ledger.entries()).items() if key != PERSON] == [data]
