"""The lobby's buttons."""

from msgspec.structs import replace

from core import Rule
from tgbot.handlers import questions
from tgbot.handlers.table_taps import changes_table
from tgbot.handlers.taps import Tap
from tgbot.messages import requests
from tgbot.messages.state import UNSEATED
from tgbot.screens import buttons
from tgbot.storage.ledger import Transaction, erasure, opening, preferences
from tgbot.table import children, lobby, presets
from tgbot.table.model import Adding, Settings, Table
from tgbot.table.presets import Preset


@changes_table(buttons.Join)
async def join(tap: Tap[buttons.Join], tx: Transaction, table: Table) -> None:
    lobby.join(table, await opening.enrol(tx, tap.visitor, table.chat))


@changes_table(buttons.AddComputer)
async def add_computer(tap: Tap[buttons.AddComputer], _: Transaction, table: Table) -> None:
    lobby.add_computer(table, tap.user, tap.command.number)


@changes_table(buttons.SetLevel)
async def set_level(tap: Tap[buttons.SetLevel], _: Transaction, table: Table) -> None:
    lobby.set_level(table, tap.user, tap.command.seat, tap.command.level)


@changes_table(buttons.AddChild)
async def add_child(tap: Tap[buttons.AddChild], tx: Transaction, table: Table) -> None:
    parent = await opening.enrol(tx, tap.visitor, table.chat)
    children.add(table, parent, tap.command.number, children.known_to(await tx.family(table.chat), parent))


@changes_table(buttons.MoreChildren)
async def more_children(tap: Tap[buttons.MoreChildren], tx: Transaction, table: Table) -> None:
    children.turn_page(table, await tx.person(tap.user), tap.command.seat, tap.command.page)


@changes_table(buttons.PickSavedChild)
async def pick_saved_child(tap: Tap[buttons.PickSavedChild], tx: Transaction, table: Table) -> None:
    children.pick_saved(table, await tx.person(tap.user), tap.command.seat, tap.command.child)


@changes_table(buttons.PickMascot)
async def pick_mascot(tap: Tap[buttons.PickMascot], tx: Transaction, table: Table) -> None:
    children.pick_mascot(table, await tx.person(tap.user), tap.command.seat, tap.command.mascot)


@changes_table(buttons.SetStage)
async def set_stage(tap: Tap[buttons.SetStage], tx: Transaction, table: Table) -> None:
    children.set_stage(table, await tx.person(tap.user), tap.command.seat, tap.command.stage)


@changes_table(buttons.SetAdding)
async def set_adding(tap: Tap[buttons.SetAdding], tx: Transaction, table: Table) -> None:
    children.set_adding(table, await tx.person(tap.user), tap.command.seat, tap.command.step)


@changes_table(buttons.SetOwnSums)
async def set_own_sums(tap: Tap[buttons.SetOwnSums], tx: Transaction, table: Table) -> None:
    step = Adding.ALONE if tap.command.on else Adding.WATCH
    children.set_adding(table, await tx.person(tap.user), tap.command.seat, step)


@changes_table(buttons.SetSecretCards)
async def set_secret_cards(tap: Tap[buttons.SetSecretCards], tx: Transaction, table: Table) -> None:
    children.set_secret_cards(table, await tx.person(tap.user), tap.command.seat, tap.command.on)


@changes_table(buttons.EditPlayers)
async def list_seats(tap: Tap[buttons.EditPlayers], _: Transaction, table: Table) -> None:
    lobby.list_seats(table, tap.user)


@changes_table(buttons.EditSeat)
async def open_seat(tap: Tap[buttons.EditSeat], _: Transaction, table: Table) -> None:
    lobby.open_seat(table, tap.user, tap.command.seat)


@changes_table(buttons.EditChild)
async def edit_child(tap: Tap[buttons.EditChild], tx: Transaction, table: Table) -> None:
    parent, seat_id = await tx.person(tap.user), tap.command.seat
    match tap.command.what:
        case "name":
            questions.ask(tx, table, children.ask_name(table, parent, seat_id, tx.clock))
        case "unname":
            children.clear_name(table, parent, seat_id)
        case "erase":
            if child := children.confirm_forgetting(table, parent, seat_id):
                await erasure.forget_child(tx, parent, child)
        case page:
            children.open_page(table, parent, seat_id, page)


@changes_table(buttons.Unseat)
async def unseat(tap: Tap[buttons.Unseat], tx: Transaction, table: Table) -> None:
    if lobby.remove(table, tap.user, tap.command.seat) in table.lobby.unseated:
        requests.repost(tx.messages(table), UNSEATED, tx.clock)  # An edit would not notify them.


@changes_table(buttons.LittleOnes)
async def choose_little_ones(tap: Tap[buttons.LittleOnes], tx: Transaction, table: Table) -> None:
    await _choose(tx, table, tap.user, presets.with_preset(table.settings, Preset.LITTLE_ONES))


@changes_table(buttons.PlayTogether)
async def play_together(tap: Tap[buttons.PlayTogether], tx: Transaction, table: Table) -> None:
    await _choose(tx, table, tap.user, presets.with_rule(table.settings, Rule.TOGETHER, tap.command.on))


@changes_table(buttons.ChooseNight)
async def choose_night(tap: Tap[buttons.ChooseNight], tx: Transaction, table: Table) -> None:
    await _choose(tx, table, tap.user, replace(table.settings, night=tap.command.night))


@changes_table(buttons.Deal)
async def deal(tap: Tap[buttons.Deal], tx: Transaction, table: Table) -> None:
    await opening.deal(tx, table, tap.user)


async def _choose(tx: Transaction, table: Table, user: int, settings: Settings) -> None:
    """A setting that is chosen in the lobby is the chat's from then on, as one in /settings is."""
    lobby.require_host(table, user)
    await preferences.set_settings(tx, await tx.family(table.chat), settings)
