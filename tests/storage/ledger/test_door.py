"""What every change to a table brings with it, whether a tap or a deadline makes it."""

import pytest

import core
from core import Level, Queen
from tests.support.positions import cards, play, position
from tests.support.tables import GROUP, dealt, lobby_of
from tgbot.delivery.scheduler.rounds import fire_deadlines
from tgbot.messages.state import TABLE, LiveMessage
from tgbot.storage.ledger import act
from tgbot.table import lobby, seats
from tgbot.table.model import LESSON, Phase
from tgbot.table.play import make_move
from tgbot.table.refusals import Refused, Why

MUM, DAD, ONLOOKER = 1, 2, 9
DAY = 24 * 3600
FOUR_QUEENS = "cake rainbow starfish ladybug"


def one_bed_from_winning(seat):
    """Any bed will do, since neither rival is in the way."""
    hands, awake = ["", ""], ["", ""]
    hands[seat], awake[seat] = "king", FOUR_QUEENS
    return play(position(*hands, awake=awake, beds="heart", turn=seat), "king")


async def fame(ledger):
    return {each.user: (each.games, each.wins) for each in (await ledger.read().family(GROUP)).fame}


async def pass_time(ledger, key, seconds, *, shown=True):
    """Let the scheduler look at the table this long after its last move was shown."""

    async def fire(tx):
        record = await tx.record(key)
        if shown:
            record.messages.shown_step, record.messages.shown_at = record.table.step, ledger.now - seconds
        await fire_deadlines(tx, record)

    ledger.now += seconds
    await ledger.change(fire)
    return await ledger.read().table(key)


@pytest.mark.parametrize("user", [MUM, None], ids=["a tap", "a deadline"])
async def test_a_change_raises_the_version_and_makes_the_table_due_for_painting(ledger, user):
    key = await ledger.put(lobby_of("Mum"))

    async def finish_painting(tx):
        record = await tx.record(key)
        record.messages.painted = record.stamp
        return record.table.version

    before = await ledger.change(finish_painting)
    assert (await ledger.entries())[str(key)].due is None

    assert (await ledger.act(key, user)).version == before + 1
    assert (await ledger.entries())[str(key)].due == ledger.now


async def test_the_version_runs_on_from_one_game_to_the_next(ledger):
    key = await ledger.put(lobby_of("Mum"))
    last = (await ledger.act(key)).version
    await ledger.put(lobby_of("Dad"))
    assert (await ledger.read().table(key)).version > last


async def test_a_tap_is_activity_of_the_table_and_of_that_phone_alone(ledger):
    key, start = await ledger.put(dealt(lobby_of("Mum", "Dad"))), ledger.now
    ledger.now += 50

    table = await ledger.act(key, DAD)

    assert table.used_at == start + 50
    assert [phone.tapped_at for phone in table.phones] == [start, start + 50]


async def test_a_reminder_is_a_change_but_no_activity(ledger):
    key, start = await ledger.put(dealt(lobby_of("Mum", "Dad"))), ledger.now
    before = await ledger.read().table(key)

    table = await pass_time(ledger, key, 3600)

    assert table.version > before.version
    assert (table.used_at, table.phones) == (start, before.phones)


@pytest.mark.parametrize(("user", "gives_way"), [(ONLOOKER, True), (MUM, False)], ids=["onlooker", "seated"])
async def test_only_someone_with_a_seat_keeps_a_lobby_alive(ledger, user, gives_way):
    key = await ledger.put(lobby_of("Mum"))
    ledger.now += DAY

    table = await ledger.act(key, user)

    assert lobby.gives_way(table, ONLOOKER, ledger.clock()) is gives_way


@pytest.mark.parametrize("scale", [1, 0.01, 100])
async def test_a_game_is_kept_for_thirty_days_from_the_last_tap_at_any_time_scale(ledger, scale):
    ledger.scale = scale
    key = await ledger.put(dealt(lobby_of("Mum", "Dad")))
    ledger.now += 10 * DAY
    tapped_at = ledger.now
    await ledger.act(key, MUM)

    await pass_time(ledger, key, 10 * DAY)

    assert (await ledger.entries())[str(key)].expires == tapped_at + 30 * DAY


@pytest.mark.parametrize(("user", "blocked"), [(MUM, False), (None, True)], ids=["a tap", "a deadline"])
async def test_only_a_tap_has_a_blocked_table_tried_again(ledger, user, blocked):
    key = await ledger.put(lobby_of("Mum"))

    async def block(tx):
        (await tx.record(key)).messages.live[TABLE] = LiveMessage(blocked=True)

    await ledger.change(block)
    await ledger.act(key, user)

    assert (await ledger.read().record(key)).messages.is_blocked(TABLE) is blocked


async def test_a_finished_game_is_counted_once(ledger):
    key = await ledger.put(dealt(lobby_of("Mum", "Dad"), one_bed_from_winning(0)))
    assert await fame(ledger) == {}

    await ledger.act(key, MUM, lambda table: make_move(table, core.Wake(1), ledger.clock()))
    assert await fame(ledger) == {MUM: (1, 1), DAD: (1, 0)}

    await ledger.act(key, DAD)
    await pass_time(ledger, key, DAY)
    assert await fame(ledger) == {MUM: (1, 1), DAD: (1, 0)}
    assert (await ledger.read().person(MUM)).album == [Queen.HEART]


async def test_a_game_that_a_computers_move_ends_is_counted_once(ledger):
    key = await ledger.put(dealt(lobby_of("Mum", Level.NORMAL), one_bed_from_winning(1)))

    assert (await pass_time(ledger, key, 60)).phase is Phase.WON
    assert await fame(ledger) == {MUM: (1, 0)}

    await pass_time(ledger, key, 60)
    await ledger.act(key, MUM)
    assert await fame(ledger) == {MUM: (1, 0)}


async def test_a_win_that_has_to_be_committed_again_is_counted_once(ledger):
    key = await ledger.put(dealt(lobby_of("Mum", "Dad"), one_bed_from_winning(0)))
    attempts = []

    async def win(tx):
        table = await tx.table(key)
        async with act(tx, table, MUM):
            make_move(table, core.Wake(1), tx.clock)
        attempts.append(table)
        if len(attempts) == 1:
            await ledger.act(key, DAD)

    await ledger.change(win)

    assert (len(attempts), await fame(ledger)) == (2, {MUM: (1, 1), DAD: (1, 0)})


async def test_a_lesson_is_not_counted(ledger):
    table = dealt(lobby_of("Mum", Level.GENTLE, chat=MUM), one_bed_from_winning(0))
    table.topic = LESSON
    key = await ledger.put(table)

    table = await ledger.act(key, MUM, lambda table: make_move(table, core.Wake(1), ledger.clock()))

    assert (table.phase, list(await ledger.entries())) == (Phase.WON, [str(key)])


async def test_a_computer_waits_for_the_last_move_to_be_shown_each_time(ledger):
    state = position("", "king", "king", beds="heart moon", turn=1)
    key = await ledger.put(dealt(lobby_of("Mum", Level.NORMAL, Level.NORMAL), state))

    assert (await pass_time(ledger, key, DAY, shown=False)).step == 0
    moved = await pass_time(ledger, key, DAY)
    assert moved.step > 0
    assert not moved.awaited.is_person
    assert (await pass_time(ledger, key, DAY, shown=False)).step == moved.step


async def test_a_stale_let_the_computer_move_is_refused(ledger):
    """The offer stands again, but the button is from the turn before."""
    key = await ledger.put(dealt(lobby_of("Mum", "Dad"), position("1", "2")))
    old_step = (await ledger.read().table(key)).step
    await ledger.act(key, MUM, lambda table: make_move(table, core.Discard(cards("1")), ledger.clock()))
    await pass_time(ledger, key, 3600)
    offered = await pass_time(ledger, key, 3600)

    def stand_in(step):
        return ledger.act(key, MUM, lambda table: seats.mind(table, MUM, step, ledger.clock()))

    with pytest.raises(Refused) as refusal:
        await stand_in(old_step)
    assert refusal.value.why is Why.STALE
    assert (await stand_in(offered.step)).awaited.is_minded


async def test_a_refused_change_writes_nothing(ledger):
    key = await ledger.put(lobby_of("Mum"))
    before = await ledger.entries()
    ledger.now += 50

    def change_then_refuse(table):
        table.title = "Changed"
        raise Refused(Why.STALE)

    with pytest.raises(Refused):
        await ledger.act(key, MUM, change_then_refuse)
    assert await ledger.entries() == before


async def test_a_table_changed_outside_the_door_is_refused_with_all_that_came_with_it(ledger):
    key = await ledger.put(lobby_of("Mum"))
    before = await ledger.entries()

    async def change(tx):
        (await tx.person(MUM)).name = "Mother"
        (await tx.table(key)).seats[0].name = "Mother"

    with pytest.raises(RuntimeError):
        await ledger.change(change)
    assert await ledger.entries() == before
