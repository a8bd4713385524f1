"""The buttons of a running game."""

import core
from tgbot import buttons
from tgbot.handlers.taps import Tap, changes_table, find_table, handles, refuse
from tgbot.ledger import Draft, opening
from tgbot.model import Table
from tgbot.screens import toasts
from tgbot.screens.screen import Toast
from tgbot.table import actions, computers, play, seats
from tgbot.table.actions import Choice
from tgbot.table.refusals import Refused
from tgbot.words import Words


@changes_table(buttons.Move)
async def move(tap: Tap[buttons.Move], draft: Draft, table: Table) -> Toast | None:
    choice = Choice(tap.command.action, tap.command.argument)
    return toasts.cheer(table, actions.take(table, tap.user, tap.command.step, choice, draft.clock))


@handles(buttons.Hint)
async def hint(tap: Tap[buttons.Hint]) -> Toast:
    table = await find_table(tap, tap.services.ledger.read())
    try:
        seat = play.require_turn(table, tap.user, tap.command.step)
    except Refused as refusal:
        return await refuse(tap, refusal)
    return toasts.hint(table, core.view(table.state, table.seats.index(seat)))


@changes_table(buttons.StandIn)
async def stand_in(tap: Tap[buttons.StandIn], draft: Draft, table: Table) -> None:
    computers.stand_in(table, tap.user, tap.command.step, draft.clock)


@changes_table(buttons.Pause)
async def pause(tap: Tap[buttons.Pause], draft: Draft, table: Table) -> None:
    play.set_paused(table, tap.user, tap.command.on, draft.clock)


@changes_table(buttons.Leave)
async def leave(tap: Tap[buttons.Leave], draft: Draft, table: Table) -> Toast:
    seats.leave(table, tap.user, draft.clock)
    return Toast(Words(table.language)("toast-left"))


@changes_table(buttons.TakeSeat)
async def take_seat(tap: Tap[buttons.TakeSeat], draft: Draft, table: Table) -> None:
    seats.take_seat(table, await opening.enrol(draft, tap.visitor, table.chat), tap.command.seat, draft.clock)


@handles(buttons.Rematch)
async def again(tap: Tap[buttons.Rematch]) -> Toast:
    async def rematch(draft: Draft) -> Toast:
        table = await draft.table(tap.visitor.key)
        if table and table.is_live and table.game_id != tap.command.game.game_id:
            await opening.offer_seat(draft, table, tap.visitor)  # Someone else tapped a moment sooner.
            return Toast(Words(table.language)("toast-rematch-open"))
        table = await find_table(tap, draft)
        try:
            await opening.rematch(draft, table, tap.visitor)
        except Refused as refusal:
            return toasts.refusal(table, refusal)
        return Toast()

    return await tap.services.ledger.change(rematch)
