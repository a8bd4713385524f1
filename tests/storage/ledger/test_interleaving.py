"""A commit rests on all that it read, and is made again if any of that has changed."""

import pytest

from tests.support.ledgers import StillLedger
from tests.support.tables import GROUP
from tgbot.storage.ledger import erasure, opening, preferences
from tgbot.storage.ledger.opening import Visitor
from tgbot.table.model import TableKey

KEY = TableKey(GROUP)
MUM, DAD = Visitor(KEY, "Family", 1, "Mum", "en"), Visitor(KEY, "Family", 2, "Zebedee", "en")


@pytest.fixture
def ledger(store):
    return StillLedger(store)


async def interleave(ledger, first, second):
    """`second` commits after `first` has read, and before it commits."""
    pending = [second]

    async def interrupted(tx):
        await first(tx)
        if pending:
            await ledger.change(pending.pop())

    await ledger.change(interrupted)


async def join(tx):
    await opening.play_in_group(tx, DAD)


async def forget(tx):
    await erasure.forget_person(tx, DAD.user)


async def keys_that_name_dad(ledger):
    return [key for key, entry in (await ledger.entries()).items() if DAD.name.encode() in entry.data]


@pytest.mark.parametrize("order", [(join, forget), (forget, join)], ids=["during the join", "during /forget"])
async def test_a_join_interleaved_with_forget_leaves_no_name_that_forget_cannot_find(ledger, order):
    await ledger.change(lambda tx: opening.play_in_group(tx, MUM))
    # The chat is in his record already, so the join only reads that; and /forget only reads the table.
    await ledger.change(lambda tx: opening.enrol(tx, DAD, GROUP))

    await interleave(ledger, *order)

    assert bool(await keys_that_name_dad(ledger)) is (order[0] is join)
    await ledger.change(forget)
    assert await keys_that_name_dad(ledger) == []


async def test_a_lobby_opened_while_the_language_changes_speaks_the_new_one(ledger):
    async def choose_russian(tx):
        await preferences.set_language(tx, await tx.family(GROUP), "ru")

    await interleave(ledger, join, choose_russian)

    assert (await ledger.read().table(KEY)).language == "ru"


async def test_a_record_that_was_absent_when_read_counts_too(ledger):
    async def copy_name(tx):
        (await tx.person(MUM.user)).name = (await tx.person(DAD.user)).name or "Nobody"

    await interleave(ledger, copy_name, join)

    assert (await ledger.read().person(MUM.user)).name == DAD.name


async def test_looking_someone_up_stores_nothing(ledger):
    async def look(tx):
        await tx.person(DAD.user)
        await tx.family(GROUP)

    await ledger.change(look)

    assert await ledger.entries() == {}
