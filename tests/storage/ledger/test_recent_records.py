"""A worker remembers the records that it has seen, and no outcome rests on a memory that is out of date."""

import pytest

from tests.support.ledgers import StillLedger
from tests.support.tables import GROUP
from tgbot.storage.ledger import act, opening
from tgbot.storage.ledger.opening import Visitor
from tgbot.table.model import TableKey

KEY = TableKey(GROUP)


class StillCalledFamily(Exception):
    pass


@pytest.fixture
async def ledger(store):
    """It opened a lobby, which another worker has renamed since."""
    ledger = StillLedger(store)
    await ledger.change(lambda tx: opening.play_in_group(tx, Visitor(KEY, "Family", 1, "Mum", "en")))
    await StillLedger(store).act(KEY, change=lambda table: setattr(table, "title", "Cousins"))
    return ledger


async def title(tx):
    return (await tx.table(KEY)).title


async def test_a_change_builds_on_the_other_workers(ledger):
    async def exclaim(tx):
        async with act(tx, table := await tx.table(KEY)):
            table.title += "!"

    await ledger.change(exclaim)

    assert await title(ledger.read()) == "Cousins!"


async def test_a_change_that_writes_nothing_has_seen_the_other_workers(ledger):
    assert await ledger.change(title) == "Cousins"


async def test_a_refusal_is_not_made_from_memory(ledger):
    async def refuse_family(tx):
        if await title(tx) == "Family":
            raise StillCalledFamily
        return "granted"

    assert await ledger.change(refuse_family) == "granted"


async def test_a_table_that_another_worker_erased_stays_erased(ledger, store):
    async def erase(tx):
        await tx.table(KEY)
        tx.erase(KEY)

    async def touch(tx):
        if table := await tx.table(KEY):
            async with act(tx, table):
                pass

    await StillLedger(store).change(erase)
    await ledger.change(touch)

    assert await store.get(str(KEY)) is None


async def test_a_change_that_fails_leaves_no_trace_in_memory(ledger):
    async def rename_and_fail(tx):
        (await tx.table(KEY)).seats[0].name = "Gran"
        raise StillCalledFamily

    with pytest.raises(StillCalledFamily):
        await ledger.change(rename_and_fail)

    assert (await ledger.act(KEY)).seats[0].name == "Mum"


async def test_a_table_that_is_touched_after_its_commit_is_remembered_as_it_was_stored(ledger):
    async def touch(tx):
        async with act(tx, table := await tx.table(KEY)):
            return table

    (await ledger.change(touch)).seats[0].name = "Gran"

    assert (await ledger.act(KEY)).seats[0].name == "Mum"


@pytest.mark.parametrize("refreshed", [False, True])
async def test_a_person_is_not_judged_from_memory_either(ledger, store, refreshed):
    async def name(tx):
        await tx.table(KEY)
        return (await tx.person(1)).name

    async def rename(tx):
        (await tx.person(1)).name = "Gran"

    assert await ledger.change(name) == "Mum"
    await StillLedger(store).change(rename)

    assert await ledger.change(name, refreshed=refreshed) == "Gran"
