"""A tap that changes a table: ignored if it is half of a double tap, refused kindly, or granted and shown."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeAlias, TypeVar

from core import IllegalMove
from tgbot.common.words import Words
from tgbot.delivery.scheduler import Showing
from tgbot.handlers.taps import SHOWN_WITHIN, Handler, Tap, find_table, handles
from tgbot.messages import TABLE, requests
from tgbot.screens import game, toasts
from tgbot.screens.buttons import GameCommand, Move
from tgbot.screens.screen import Toast
from tgbot.storage.ledger import Transaction, act
from tgbot.table import double_taps, seats
from tgbot.table.model import Phase, Table
from tgbot.table.refusals import Refused

G = TypeVar("G", bound=GameCommand)

Change: TypeAlias = Callable[[Tap[G], Transaction, Table], Awaitable[Toast | None]]
"""Runs inside the door. With no toast of its own, the tap is answered once its effect is on screen."""


class Granted(NamedTuple):
    table: Table
    toast: Toast | None

    stamp: tuple[int, int]
    tapped: str
    """The name of the live message that should show the change."""


def changes_table(kind: type[G]) -> Callable[[Change[G]], Handler[G]]:
    """Give this button to the decorated change of the table that it names."""

    def register(change: Change[G]) -> Handler[G]:
        async def handler(tap: Tap[G]) -> Toast | None:
            return answer(tap, await change_table(tap, change))

        return handles(kind)(handler)

    return register


async def change_table(tap: Tap[G], change: Change[G]) -> Granted | Toast:
    """A toast alone means that the change was not made."""
    command = tap.command

    async def apply(tx: Transaction) -> Granted | Toast:
        table = await find_table(tap, tx)
        if isinstance(command, Move) and double_taps.is_unseen(table, tap.user, command.step, tx.clock):
            return Toast(Words(table.language)("toast-look-again"))
        muted, was_outdated = _muted(tx, table), _refresh_if_outdated(tap, tx, table)
        async with act(tx, table, tap.user):
            await _note_who(tap, tx, table)
            toast = await change(tap, tx, table)
        record = await tx.record(table.key)
        assert record is not None
        if tap.is_genuine and not command.answers_question:
            requests.note_tapped(record.messages, tap.message, granted=True)
        if was_outdated and not (toast and (toast.text or toast.url)):
            toast = Toast(Words(table.language)("toast-out-of-date"))
        tapped = record.messages.name_of(tap.message) or TABLE
        return Granted(table, toast or muted, record.stamp, tapped)

    try:
        return await tap.services.ledger.change(apply)
    except (Refused, IllegalMove) as refusal:
        return await refuse(tap, refusal)


def answer(tap: Tap[GameCommand], outcome: Granted | Toast) -> Toast | None:
    """A tap whose effect cannot be shown within a second is told that it counted."""
    if isinstance(outcome, Toast):
        return outcome
    if outcome.toast is not None:
        return outcome.toast
    words = Words(outcome.table.language)

    async def once_shown() -> Toast:
        showing = await tap.services.scheduler.shown(
            outcome.table.key, outcome.stamp, outcome.tapped, SHOWN_WITHIN
        )
        if showing is Showing.DONE:
            return Toast()
        is_hand = showing is Showing.THROTTLED and outcome.table.phase is Phase.PLAYING
        return Toast(words("toast-counted-throttled" if is_hand else "toast-counted"))

    tap.answer_later(words, once_shown())
    return None


async def refuse(tap: Tap[GameCommand], refusal: Refused | IllegalMove) -> Toast:
    """The game stays as it is, but the tap may show that a player is back, or a message out of date."""

    async def mend(tx: Transaction) -> Toast:
        table = await find_table(tap, tx)
        toast = _muted(tx, table) or toasts.refusal(table, tap.user, refusal)
        if _refresh_if_outdated(tap, tx, table):
            toast = Toast(Words(table.language)("toast-out-of-date"))
        if seats.is_away(table, tap.user) or _has_new_name(tap, table):
            async with act(tx, table, tap.user):
                await _note_who(tap, tx, table)
        if tap.is_genuine and not tap.command.answers_question:
            requests.note_tapped(tx.messages(table), tap.message, granted=False)
        requests.unblock(tx.messages(table))
        return toast

    return await tap.services.ledger.change(mend)


async def _note_who(tap: Tap[GameCommand], tx: Transaction, table: Table) -> None:
    """The tapper is here, and this is their name today."""
    seats.come_back(table, tap.user, tx.clock)
    if _has_new_name(tap, table):
        for seat in table.seats_of(tap.user):
            seat.name = seat.name if seat.child else tap.visitor.name
        if not table.is_lesson:
            (await tx.person(tap.user)).name = tap.visitor.name


def _has_new_name(tap: Tap[GameCommand], table: Table) -> bool:
    return any(not seat.child and seat.name != tap.visitor.name for seat in table.seats_of(tap.user))


def _refresh_if_outdated(tap: Tap[GameCommand], tx: Transaction, table: Table) -> bool:
    """An ephemeral's edit can be lost with no word to the bot. The tap shows what that phone really has."""
    messages, phone = tx.messages(table), table.phone(tap.user)
    name = messages.name_of(tap.message) if tap.message.receiver and tap.is_genuine else None
    if name is None or phone is None or table.phase is not Phase.PLAYING:
        return False
    shown = messages.live[name].shown
    screen = game.phone_screen(table, phone, in_private=False)
    if shown != screen.digest() and not screen.differs_only_in_reactions(shown):
        return False  # The painter knows.
    if any(each.data == tap.query.data for row in screen.keyboard for each in row):
        return False
    requests.refresh(messages, name)
    return True


def _muted(tx: Transaction, table: Table) -> Toast | None:
    """Why the table does not change. In private, the tap itself shows that the bot is unblocked."""
    if table.in_group and tx.messages(table).is_blocked(TABLE):
        return Toast(Words(table.language)("toast-muted"), alert=True)
    return None
