"""The buttons of a running game."""

from tgbot.handlers.table_taps import changes_table
from tgbot.handlers.taps import Tap
from tgbot.screens import buttons
from tgbot.screens.screen import Toast
from tgbot.storage.ledger import Transaction
from tgbot.table import actions, computers, houses, play, seats
from tgbot.table.actions import Choice
from tgbot.table.model import Table
from tgbot.table.refusals import Refused, Why


@changes_table(buttons.Move)
async def move(tap: Tap[buttons.Move], tx: Transaction, table: Table) -> None:
    seat, choice = table.awaited, Choice(tap.command.action, tap.command.argument)
    worked = actions.take(table, tap.user, tap.command.step, choice, tx.clock)
    if worked and seat and not table.is_lesson and (child := (await tx.person(tap.user)).child(seat.child)):
        houses.note(child, seat.adding, worked)


@changes_table(buttons.Hint)
async def hint(tap: Tap[buttons.Hint], _: Transaction, table: Table) -> None:
    actions.ask_for_hint(table, tap.user, tap.command.step)


@changes_table(buttons.React)
async def react(tap: Tap[buttons.React], _: Transaction, table: Table) -> Toast:
    play.react(table, tap.user, tap.command.reaction, tap.command.seat)
    return Toast()


@changes_table(buttons.StandIn)
async def stand_in(tap: Tap[buttons.StandIn], tx: Transaction, table: Table) -> None:
    seats.mind(table, tap.user, tap.command.step, tx.clock)
    computers.move(table, tx.clock)


@changes_table(buttons.ComeBack)
async def come_back(tap: Tap[buttons.ComeBack], _: Transaction, table: Table) -> None:
    play.require_player(table, tap.user)


@changes_table(buttons.Pause)
async def pause(tap: Tap[buttons.Pause], tx: Transaction, table: Table) -> None:
    if not table.in_group and not table.is_lesson:
        raise Refused(Why.STALE)
    play.set_paused(table, tap.user, tap.command.on, tx.clock)
