"""The buttons of a running game."""

from tgbot import buttons
from tgbot.handlers.table_taps import Granted, change_table, changes_table
from tgbot.handlers.taps import Tap, handles
from tgbot.ledger import Draft, opening
from tgbot.messages import requests
from tgbot.model import Question, Table
from tgbot.screens import questions as asking
from tgbot.screens import toasts
from tgbot.screens.screen import Toast
from tgbot.table import actions, computers, play, questions, seats
from tgbot.table.actions import Choice
from tgbot.table.refusals import Refused, Why
from tgbot.words import Words


@changes_table(buttons.Move)
async def move(tap: Tap[buttons.Move], draft: Draft, table: Table) -> Toast | None:
    choice = Choice(tap.command.action, tap.command.argument)
    return toasts.cheer(table, actions.take(table, tap.user, tap.command.step, choice, draft.clock))


@changes_table(buttons.Hint)
async def hint(tap: Tap[buttons.Hint], _: Draft, table: Table) -> None:
    actions.ask_for_hint(table, tap.user, tap.command.step)


@changes_table(buttons.React)
async def react(tap: Tap[buttons.React], _: Draft, table: Table) -> Toast:
    play.react(table, tap.user, tap.command.reaction)
    return Toast()


@changes_table(buttons.StandIn)
async def stand_in(tap: Tap[buttons.StandIn], draft: Draft, table: Table) -> None:
    seats.mind(table, tap.user, tap.command.step, draft.clock)
    computers.move(table, draft.clock)


@changes_table(buttons.ComeBack)
async def come_back(tap: Tap[buttons.ComeBack], _: Draft, table: Table) -> None:
    play.require_player(table, tap.user)


@changes_table(buttons.Pause)
async def pause(tap: Tap[buttons.Pause], draft: Draft, table: Table) -> None:
    if not table.in_group and not table.is_lesson:
        raise Refused(Why.STALE)
    play.set_paused(table, tap.user, tap.command.on, draft.clock)


@handles(buttons.Leave)
async def ask_to_leave(tap: Tap[buttons.Leave]) -> Toast:
    async def ask(tap: Tap[buttons.Leave], draft: Draft, table: Table) -> None:
        if not table.in_group:
            raise Refused(Why.STALE)
        seats.require_seat(table, tap.user)
        questions.ask(table, Question("leave", tap.user, draft.clock.now))

    outcome = await change_table(tap, ask)
    if not isinstance(outcome, Granted):
        return outcome
    tap.say(asking.leave(outcome.table, tap.user), f"leave:{tap.user}")
    return outcome.toast or Toast(Words(outcome.table.language)("toast-asked"))


@changes_table(buttons.AnswerLeave)
async def leave(tap: Tap[buttons.AnswerLeave], draft: Draft, table: Table) -> Toast:
    words, asked = Words(table.language), questions.answer(table, "leave", tap.user, draft.clock)
    if tap.is_genuine:
        requests.discard(draft.messages(table), tap.message)
    if asked is None or not table.is_live:
        return Toast(words("toast-question-over"))
    if not tap.command.yes:
        return Toast(words("toast-stayed"))
    seats.leave(table, tap.user, draft.clock)
    return Toast(words("toast-left"))


@changes_table(buttons.TakeSeat)
async def take_seat(tap: Tap[buttons.TakeSeat], draft: Draft, table: Table) -> None:
    seats.take_seat(table, await opening.enrol(draft, tap.visitor, table.chat), tap.command.seat, draft.clock)
