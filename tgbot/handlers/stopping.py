"""Giving a game up. A question always comes first."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from telegram import Update

from tgbot.common.words import Words
from tgbot.delivery.gateway.errors import CallError
from tgbot.handlers import questions
from tgbot.handlers.context import Context, Services, front_page, reply, visitor_of, words_for
from tgbot.handlers.table_taps import Answer, change_table
from tgbot.handlers.taps import Tap, find_table, handles
from tgbot.messages import requests
from tgbot.messages.state import TABLE, private_hand
from tgbot.screens import buttons, notices, welcome
from tgbot.screens.questions import which_game
from tgbot.screens.screen import Screen, Toast
from tgbot.storage.ledger import Transaction, act, finding, opening
from tgbot.storage.ledger.opening import Visitor, party_of
from tgbot.table import play
from tgbot.table.clock import Clock
from tgbot.table.model import Phase, Question, Table, TableKey


async def stop(update: Update, context: Context) -> None:
    """Only players and admins may ask."""
    visitor = visitor_of(update)
    table = await finding.last_used(tx := context.ledger.read(), visitor)
    if table is None:
        reply(update, context, welcome.no_game(await words_for(tx, visitor)), "no-game")
        return

    async def question(tx: Transaction) -> None:
        if (fresh := await tx.table(table.key)) and fresh.is_live:
            await ask(tx, fresh, visitor)

    async def ask_if_admin() -> None:
        why_not = "toast-try-again"
        with suppress(CallError):
            if await context.services.gateway.is_admin(table.chat, visitor.user):
                await context.ledger.change(question)
                return
            why_not = "toast-players-only"
        reply(update, context, welcome.note(Words(table.language)(why_not)), "onlooker")

    sender = update.message and update.message.sender_chat
    if _is_player(table, visitor.user) or (sender and sender.id == table.chat):
        await context.ledger.change(question)
    else:
        context.services.tasks.start(ask_if_admin())


async def ask(tx: Transaction, table: Table, visitor: Visitor, then: str = "") -> None:
    """`then` says for whom a new game opens, if that is why this one would end."""
    async with act(tx, table):
        questions.ask(tx, table, _question(table, visitor, tx.clock, then))


def _question(table: Table, visitor: Visitor, clock: Clock, then: str = "") -> Question:
    return Question("stop", visitor.user, clock.now, then, in_private=table.chat != visitor.key.chat)


@handles(buttons.AnswerStop)
async def answer(tap: Tap[buttons.AnswerStop]) -> Toast | None:
    """An admin who spoke as the group has no id, so any admin may answer that question."""
    table = await find_table(tap, tx := tap.services.ledger.read())

    async def as_admin() -> Toast | None:
        is_admin = await tap.services.gateway.is_admin(table.chat, tap.user)
        return await change_table(tap, partial(_decide, is_admin=is_admin))

    if all(each.user for each in questions.tapped(tap, tx, table, "stop")):
        return await change_table(tap, _decide)
    tap.answer_later(Words(table.language), as_admin())
    return None


async def _decide(
    tap: Tap[buttons.AnswerStop], tx: Transaction, table: Table, *, is_admin: bool = False
) -> Answer:
    words = Words(table.language)
    if (asked := questions.answer(tap, tx, table, "stop", is_admin=is_admin)) is None:
        if not (tap.command.yes and table.is_live and _is_player(table, tap.user)):
            return Toast(words("toast-question-over"))
        questions.ask_again(tap, tx, table, _question(table, tap.visitor, tx.clock))
        return Toast(words("toast-asked"))
    if not tap.command.yes:
        if asked.then:
            requests.repost(tx.messages(table), TABLE, tx.clock)
        plays_on = table.seats_of(tap.user)
        return Toast(words("stop-paused" if table.paused else "stop-cancelled" if plays_on else "stop-kept"))
    if asked.then and not (is_admin or _is_player(table, tap.user) or play.is_abandoned(table, tx.clock)):
        return Toast(words("stop-in-use"), alert=True)

    stopped, live = replace(table), tx.messages(table).live
    in_private = tuple(phone.user for phone in table.phones if private_hand(phone.user) in live)
    play.end(table, Phase.STOPPED)
    page = await _go_on(tap, tx, stopped, asked.then)

    async def announce() -> Toast:
        if stopped.in_group:
            _tell_the_others(tap.services, stopped, in_private, tap.user)
        if page:
            tap.say(page, f"stop:{tap.user}")
        return Toast()

    return announce


async def _go_on(tap: Tap[buttons.AnswerStop], tx: Transaction, stopped: Table, then: str) -> Screen | None:
    """Open the game that takes the stopped one's place, or return what to say instead."""
    if not then:
        return welcome.note(Words(stopped.language)("stop-done", which=which_game(stopped)))
    if stopped.in_group:
        await opening.play_in_group(tx, tap.visitor._replace(key=stopped.key))
        return None
    person = await tx.person(tap.user)
    if then == "me" and person.children:
        return await front_page(tap.services, tx, tap.visitor)
    await opening.play_alone(tx, tap.visitor, party_of(person, then))
    return None


def _tell_the_others(services: Services, table: Table, in_private: tuple[int, ...], by: int) -> None:
    first_seats = {seat.user: seat for seat in reversed(table.seats) if seat.user not in (0, by)}
    for user in first_seats.keys() & in_private:
        services.say(TableKey(user), notices.stopped_in_private(table), f"stopped:{table.chat}")
    if in_group := [seat for user, seat in reversed(first_seats.items()) if user not in in_private]:
        services.say(table.key, notices.stopped(table, in_group), "stopped")


def _is_player(table: Table, user: int) -> bool:
    """Someone who has left still has a say. A lobby in which nobody sits is anybody's to close."""
    users = {seat.user for seat in table.seats} - {0}
    return not table.in_group or user in users or not users
