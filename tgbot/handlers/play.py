"""The buttons of a running game."""

import core
from tgbot.handlers.taps import Tap, at_table, find_table, refuse
from tgbot.ledger import Draft, opening
from tgbot.records import Table
from tgbot.screens import toasts
from tgbot.screens.screen import Toast
from tgbot.table import comings, computers, play, steps
from tgbot.table.refusals import Refused
from tgbot.table.steps import Action, Step
from tgbot.words import Words


@at_table
async def move(tap: Tap, draft: Draft, table: Table) -> Toast | None:
    step = Step(Action(tap.match["action"]), tap.match["argument"] or "")
    return toasts.cheer(table, steps.take(table, tap.user, tap.number("step"), step, draft.clock))


async def hint(tap: Tap) -> Toast:
    table = await find_table(tap, tap.services.ledger.read())
    try:
        seat = play.require_turn(table, tap.user, tap.number("step"))
    except Refused as refusal:
        return await refuse(tap, table, refusal)
    return toasts.hint(table, core.view(table.state, table.seats.index(seat)))


@at_table
async def stand_in(tap: Tap, draft: Draft, table: Table) -> None:
    computers.stand_in(table, tap.user, tap.number("step"), draft.clock)


@at_table
async def pause(tap: Tap, draft: Draft, table: Table) -> None:
    play.set_paused(table, tap.user, bool(tap.number("on")), draft.clock)


@at_table
async def leave(tap: Tap, draft: Draft, table: Table) -> Toast:
    comings.leave(table, tap.user, draft.clock)
    return Toast(Words(table.language)("toast-left"))


@at_table
async def take_seat(tap: Tap, draft: Draft, table: Table) -> None:
    comings.take_seat(
        table, await opening.enrol(draft, tap.visitor, table.chat), tap.number("seat"), draft.clock
    )


async def again(tap: Tap) -> Toast:
    async def rematch(draft: Draft) -> Toast:
        table = await draft.table(tap.visitor.key)
        if table and table.is_live and table.game_id != tap.address.game_id:
            await opening.offer_seat(draft, table, tap.visitor)  # Someone else tapped a moment sooner.
            return Toast(Words(table.language)("toast-rematch-open"))
        table = await find_table(tap, draft)
        try:
            await opening.rematch(draft, table, tap.visitor)
        except Refused as refusal:
            return toasts.refusal(table, refusal)
        return Toast()

    return await tap.services.ledger.change(rematch)
