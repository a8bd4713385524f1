"""Giving a game up: always a question first, which belongs to whoever was asked."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from telegram import Update

from tgbot.common.words import Words
from tgbot.delivery.gateway.errors import CallError
from tgbot.handlers.context import Context, Services, front_page, reply, visitor_of, words_for
from tgbot.handlers.table_taps import AfterCommit, change_table
from tgbot.handlers.taps import Tap, find_table, handles
from tgbot.messages import TABLE, private_hand, requests
from tgbot.screens import buttons, notices, welcome
from tgbot.screens import questions as asking
from tgbot.screens.screen import Screen, Toast
from tgbot.storage.ledger import Transaction, act, finding, opening
from tgbot.storage.ledger.opening import Visitor, party_of
from tgbot.table import play, questions
from tgbot.table.model import Phase, Question, Table, TableKey
from tgbot.table.refusals import Refused, Why


class _Answered(NamedTuple):
    says: str
    """The key of what the question turns into; empty if it has been asked anew."""
    question: Screen | None = None
    stopped: Table | None = None
    """As it was."""
    in_private: tuple[int, ...] = ()
    """Its players who had their cards there."""
    then: str = ""


async def stop(update: Update, context: Context) -> None:
    """For players and admins only."""
    visitor = visitor_of(update)
    table = await finding.last_used(tx := context.ledger.read(), visitor)
    if table is None:
        reply(update, context, welcome.no_game(await words_for(tx, visitor)), "no-game")
        return

    async def question(tx: Transaction) -> Screen:
        fresh = await tx.table(table.key)
        if fresh is None or not fresh.is_live:
            return welcome.no_game(await words_for(tx, visitor))
        return await ask(tx, fresh, visitor)

    async def ask_if_admin() -> None:
        words = Words(table.language)
        screen = welcome.note(words("toast-try-again"))
        with suppress(CallError):
            is_admin = await context.services.gateway.is_admin(table.chat, visitor.user)
            screen = (
                await context.ledger.change(question)
                if is_admin
                else welcome.note(words("toast-players-only"))
            )
        reply(update, context, screen, "onlooker")

    sender = update.message and update.message.sender_chat
    if _is_player(table, visitor.user) or (sender and sender.id == table.chat):
        reply(update, context, await context.ledger.change(question), f"stop:{visitor.user}")
    else:
        context.services.tasks.start(ask_if_admin())


async def ask(tx: Transaction, table: Table, visitor: Visitor, then: str = "", tap_id: str = "") -> Screen:
    """`then` says for whom a new game opens, if that is why this one would end."""
    question = Question("stop", visitor.user, tx.clock.now, then, opened_by=tap_id)
    async with act(tx, table):
        questions.ask(table, question)
    return asking.stop(table, question, visitor.key.chat)


@handles(buttons.AnswerStop)
async def answer(tap: Tap[buttons.AnswerStop]) -> Toast | None:
    table = await find_table(tap, tap.services.ledger.read())
    words = Words(table.language)

    async def if_admin() -> Toast | None:
        if await tap.services.gateway.is_admin(table.chat, tap.user):
            return await _carry_out(tap, words, is_admin=True)
        key = "refused-not_your_question" if _is_player(table, tap.user) else "toast-players-only"
        return Toast(words(key), alert=True)

    if not table.is_live or not _is_for_admins(table, tap.user):
        return await _carry_out(tap, words, is_admin=False)
    tap.answer_later(words, if_admin())
    return None


async def _carry_out(tap: Tap[buttons.AnswerStop], words: Words, *, is_admin: bool) -> Toast | None:
    async def decide(tap: Tap[buttons.AnswerStop], tx: Transaction, table: Table) -> AfterCommit:
        return partial(_announce, tap, words, await _decide(tap, tx, table, is_admin=is_admin))

    return await change_table(tap, decide)


async def _announce(tap: Tap[buttons.AnswerStop], words: Words, answered: _Answered) -> Toast | None:
    if answered.question:
        tap.say(answered.question, f"stop:{tap.user}")
        return Toast(words("toast-asked"))
    if answered.stopped and answered.stopped.in_group:
        _tell_the_others(tap.services, answered.stopped, answered.in_private, tap.user)
    page = welcome.note(words(answered.says))
    if answered.then:
        page = await front_page(tap.services, tap.services.ledger.read(), tap.visitor)
    tap.turn_page(words, page)
    return None


async def _decide(
    tap: Tap[buttons.AnswerStop], tx: Transaction, table: Table, *, is_admin: bool
) -> _Answered:
    if any(each.opened_by == tap.query.id for each in table.questions):
        raise Refused(Why.STALE)
    if not table.is_live:
        return _Answered("stop-done" if table.phase is Phase.STOPPED else "toast-gone")
    asked = questions.answer(table, "stop", tap.user, tx.clock, is_admin=is_admin)
    may_stop = is_admin or _is_player(table, tap.user)
    if not tap.command.yes:
        if table.phone(tap.user):
            play.set_paused(table, tap.user, False, tx.clock)
        if asked and asked.then:
            requests.repost(tx.messages(table), TABLE, tx.clock)
        plays_on = table.seats_of(tap.user)
        return _Answered("stop-paused" if table.paused else "stop-cancelled" if plays_on else "stop-kept")
    if asked is None:
        return (
            _Answered("", await ask(tx, table, tap.visitor, tap_id=tap.query.id))
            if may_stop
            else _Answered("toast-question-over")
        )
    if asked.then and not may_stop and not play.is_abandoned(table, tx.clock):
        return _Answered("stop-in-use")

    stopped, live = replace(table), tx.messages(table).live
    in_private = tuple(phone.user for phone in table.phones if private_hand(phone.user) in live)
    play.end(table, Phase.STOPPED)
    who_plays = ""
    if asked.then and table.in_group:
        await opening.play_in_group(tx, tap.visitor._replace(key=table.key))
    elif asked.then == "me" and (await tx.person(tap.user)).children:
        who_plays = asked.then
    elif asked.then:
        await opening.play_alone(tx, tap.visitor, party_of(await tx.person(tap.user), asked.then))
    return _Answered("stop-done", None, stopped, in_private, who_plays)


def _tell_the_others(services: Services, table: Table, in_private: tuple[int, ...], by: int) -> None:
    first_seats = {seat.user: seat for seat in reversed(table.seats) if seat.user not in (0, by)}
    for user in first_seats.keys() & in_private:
        services.say(TableKey(user), notices.stopped_in_private(table), f"stopped:{table.chat}")
    if in_group := [seat for user, seat in reversed(first_seats.items()) if user not in in_private]:
        services.say(table.key, notices.stopped(table, in_group), "stopped")


def _is_for_admins(table: Table, user: int) -> bool:
    """Whether this user's answer counts only if they are an admin: one who speaks as the group has no id."""
    askers = {each.user for each in table.questions if each.kind == "stop"}
    return user not in askers and (0 in askers or not (askers or _is_player(table, user)))


def _is_player(table: Table, user: int) -> bool:
    """Someone who has left still has a say. A lobby in which nobody sits is anybody's to close."""
    users = {seat.user for seat in table.seats} - {0}
    return not table.in_group or user in users or not users
