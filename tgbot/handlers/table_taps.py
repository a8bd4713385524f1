"""A tap that changes a table: it is checked, applied, committed and answered."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias, TypeVar

from core import IllegalMove
from tgbot.common.words import Words
from tgbot.delivery.scheduler import Showing
from tgbot.handlers.taps import SHOWN_WITHIN, Handler, Tap, find_table, handles
from tgbot.messages import requests
from tgbot.messages.state import TABLE, group_hand
from tgbot.screens import game, toasts
from tgbot.screens.buttons import GameCommand, Move
from tgbot.screens.screen import Toast
from tgbot.storage.ledger import Transaction, act
from tgbot.table import double_taps, questions, seats
from tgbot.table.model import Phase, Table
from tgbot.table.refusals import Refused

G = TypeVar("G", bound=GameCommand)

AfterCommit: TypeAlias = Callable[[], Awaitable[Toast | None]]
"""Work that must be done only once, such as sending a message. It ends as a `Handler` does."""
Answer: TypeAlias = Toast | AfterCommit
Change: TypeAlias = Callable[[Tap[G], Transaction, Table], Awaitable[Answer | None]]
"""A change runs again after a conflict. If it gives no answer, the tap is answered once it is on screen."""


def changes_table(kind: type[G]) -> Callable[[Change[G]], Handler[G]]:
    """Give this button to the decorated change of the table that it names."""
    return lambda change: handles(kind)(partial(change_table, change=change))


async def change_table(tap: Tap[G], change: Change[G]) -> Toast | None:
    command, ledger = tap.command, tap.services.ledger

    async def check_and_apply(tx: Transaction) -> Answer:
        table = await find_table(tap, tx)
        if isinstance(command, Move) and double_taps.is_unseen(table, tap.user, command.step, tx.clock):
            return Toast(Words(table.language)("toast-look-again"))
        new_hand, muted = _replace_stale_hand(tap, tx, table), _muted(tx, table)

        async with act(tx, table, tap.user):
            await _note_who(tap, tx, table)
            if not command.answers_question:
                questions.lapse(table, tap.user)
            answer = await change(tap, tx, table)
        _note_message(tap, tx, table, granted=True)
        return new_hand or answer or muted or await _once_shown(tap, tx, table)

    try:
        answer = await ledger.change(check_and_apply)  # This commits.
    except (Refused, IllegalMove) as refusal:
        answer = await ledger.change(partial(_refuse, tap, refusal))
    return answer if isinstance(answer, Toast) else await answer()


async def left_to_the_painter() -> None:
    """The painter answers a tap that brings a hand, since Telegram may take no ephemeral after the answer."""


async def _refuse(tap: Tap[GameCommand], refusal: Refused | IllegalMove, tx: Transaction) -> Answer:
    """The game stays as it is, but the tap may show that a player is back, or that a hand is behind."""
    table = await find_table(tap, tx)
    answer = (
        _replace_stale_hand(tap, tx, table) or _muted(tx, table) or toasts.refusal(table, tap.user, refusal)
    )
    if seats.is_away(table, tap.user) or _has_new_name(tap, table):
        async with act(tx, table, tap.user):
            await _note_who(tap, tx, table)
    _note_message(tap, tx, table, granted=False)
    requests.unblock(tx.messages(table))
    return answer


async def _once_shown(tap: Tap[GameCommand], tx: Transaction, table: Table) -> AfterCommit:
    """The spinner stops when the change is on screen. If that takes long, a toast says that it counted."""
    record, words = await tx.record(table.key), Words(table.language)
    assert record is not None
    tapped = record.messages.name_of(tap.message) or TABLE

    async def toast() -> Toast:
        showing = await tap.services.scheduler.shown(table.key, record.stamp, tapped, SHOWN_WITHIN)
        if showing is Showing.DONE:
            return Toast()
        is_hand = showing is Showing.THROTTLED and table.phase is Phase.PLAYING
        return Toast(words("toast-counted-throttled" if is_hand else "toast-counted"))

    async def answer() -> None:
        tap.answer_later(words, toast())

    return answer


def _replace_stale_hand(tap: Tap[GameCommand], tx: Transaction, table: Table) -> Answer | None:
    """Ask for a new ephemeral hand if the tapped button is not on the current one.

    A locked phone misses edits, and the bot is not told. A tap carries the server's copy of the message,
    so only its data shows what the phone has.
    """
    messages, phone = tx.messages(table), table.phone(tap.user)
    is_on_hand = (tap.message.receiver or not tap.message.id) and not tap.command.answers_question
    if not is_on_hand or table.phase is not Phase.PLAYING or phone is None or phone.private_cards:
        return None
    hand = messages.live.get(group_hand(tap.user))
    if tap.is_genuine and hand and tap.message.is_same(hand.message):
        return None  # The phone has what the server has.
    screen = game.phone_screen(table, phone, in_private=False)
    if any(key.data == tap.query.data for row in screen.keyboard for key in row):
        return None
    if tap.is_genuine and hand and hand.shown != screen.digest():
        return None  # The edit has yet to be sent.
    if requests.fetch_hand(messages, tap.user, tap.query.id, tx.clock, is_behind=True):
        return left_to_the_painter
    return Toast(Words(table.language)("toast-out-of-date"))


def _muted(tx: Transaction, table: Table) -> Toast | None:
    """Say why a group's table does not change. In private, a tap itself shows that the bot is unblocked."""
    if table.in_group and tx.messages(table).is_blocked(TABLE):
        return Toast(Words(table.language)("toast-muted"), alert=True)
    return None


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


def _note_message(tap: Tap[GameCommand], tx: Transaction, table: Table, *, granted: bool) -> None:
    """The tapped message may be one of the table's that the record does not know of."""
    if tap.is_genuine and not tap.command.answers_question:
        requests.note_tapped(tx.messages(table), tap.message, granted=granted)
