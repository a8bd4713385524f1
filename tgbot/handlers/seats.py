"""Leaving a game, and taking a seat that someone has left. Both are asked first."""

from tgbot.common.words import Words
from tgbot.handlers import questions
from tgbot.handlers.table_taps import changes_table
from tgbot.handlers.taps import Tap
from tgbot.screens import buttons
from tgbot.screens.screen import Toast
from tgbot.storage.ledger import Transaction, opening
from tgbot.table import seats
from tgbot.table.model import Question, Table
from tgbot.table.refusals import Refused, Why


@changes_table(buttons.Leave)
async def ask_to_leave(tap: Tap[buttons.Leave], tx: Transaction, table: Table) -> Toast:
    if not table.in_group:
        raise Refused(Why.STALE)
    seats.require_seat(table, tap.user)
    questions.ask(tx, table, Question("leave", tap.user, tx.clock.now))
    return Toast(Words(table.language)("toast-asked"))


@changes_table(buttons.AnswerLeave)
async def leave(tap: Tap[buttons.AnswerLeave], tx: Transaction, table: Table) -> Toast:
    words = Words(table.language)
    if questions.answer(tap, tx, table, "leave") is None:
        return Toast(words("toast-question-over"))
    if not tap.command.yes:
        return Toast(words("toast-stayed"))
    seats.leave(table, tap.user, tx.clock)
    return Toast(words("toast-left"))


@changes_table(buttons.TakeSeat)
async def ask_for_seat(tap: Tap[buttons.TakeSeat], tx: Transaction, table: Table) -> Toast | None:
    """Someone who comes back to their own seat is not asked."""
    if seats.left_by(table, tap.user):
        seats.take_seat(table, await opening.enrol(tx, tap.visitor, table.chat), tap.command.seat, tx.clock)
        return None
    seat = seats.require_free(table, tap.user, tap.command.seat, tx.clock)
    questions.ask(tx, table, Question("seat", tap.user, tx.clock.now, seat=seat.id, mascot=seat.mascot))
    return Toast(Words(table.language)("toast-asked"))


@changes_table(buttons.AnswerSeat)
async def take_seat(tap: Tap[buttons.AnswerSeat], tx: Transaction, table: Table) -> Toast:
    words = Words(table.language)
    if (asked := questions.answer(tap, tx, table, "seat")) is None:
        return Toast(words("toast-question-over"))
    if not tap.command.yes:
        return Toast()
    seats.take_seat(table, await opening.enrol(tx, tap.visitor, table.chat), asked.seat, tx.clock)
    return Toast(words("toast-seated"))
