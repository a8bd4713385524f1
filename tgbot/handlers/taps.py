"""What all taps share: finding the table, refusing kindly, and answering once."""

import re
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeAlias

from telegram import CallbackQuery, Message, Update

from core import IllegalMove
from tgbot.buttons import Address
from tgbot.gateway import calls
from tgbot.gateway.troubles import Trouble
from tgbot.handlers.context import Context, Services, visitor_of, words_for
from tgbot.ledger import Draft, migration, results
from tgbot.ledger.opening import Visitor
from tgbot.records import Posted, Table, TableKey
from tgbot.screens import toasts
from tgbot.screens.screen import Screen, Toast
from tgbot.store.base import StoreUnavailable
from tgbot.table import messages
from tgbot.table.refusals import Refused
from tgbot.words import Words


@dataclass(frozen=True)
class Tap:
    query: CallbackQuery
    visitor: Visitor
    match: re.Match[str]
    services: Services

    @property
    def user(self) -> int:
        return self.visitor.user

    @property
    def address(self) -> Address:
        return Address.of(self.match)

    @property
    def message(self) -> Posted:
        message = self.query.message
        assert message is not None
        return (
            calls.posted(message)
            if isinstance(message, Message)
            else Posted(message.chat.id, message.message_id)
        )

    @property
    def is_genuine(self) -> bool:
        """Whether the tapped message has such a button. A client can send any data from any message."""
        message = self.query.message
        keyboard = message.reply_markup if isinstance(message, Message) else None
        rows = keyboard.inline_keyboard if keyboard else ()
        return any(button.callback_data == self.query.data for row in rows for button in row)

    def number(self, name: str) -> int:
        return int(self.match[name])

    def answer(self, toast: Toast) -> None:
        self.services.replies.toast(self.query.id, toast)

    def turn_page(self, screen: Screen) -> None:
        if self.is_genuine:
            self.services.replies.update(self.message, self.visitor.key.topic, screen)

    def answer_later(self, words: Words, work: Awaitable[Toast]) -> None:
        """For a tap that has to ask Telegram something first."""

        async def answer() -> None:
            try:
                self.answer(await work)
            except (Trouble, StoreUnavailable):
                self.answer(Toast(words("toast-try-again")))

        self.services.errands.start(answer())


TapHandler: TypeAlias = Callable[[Tap], Awaitable[Toast | None]]
"""Returns None if it answers the tap by itself."""
Act: TypeAlias = Callable[[Tap, Draft, Table], Awaitable[Toast | None]]


class NoSuchGame(Exception):
    pass


def as_callback(handler: TapHandler) -> Callable[[Update, Context], Coroutine[Any, Any, None]]:
    async def callback(update: Update, context: Context) -> None:
        assert update.callback_query is not None
        assert context.match is not None
        tap = Tap(update.callback_query, visitor_of(update), context.match, context.services)
        try:
            toast = await handler(tap)
        except NoSuchGame:
            draft = context.ledger.read()
            has_moved = (await draft.family(tap.visitor.key.chat)).moved_to
            toast = Toast(
                (await words_for(draft, tap.visitor))("toast-unknown" if has_moved else "toast-gone")
            )
            if tap.is_genuine:
                tap.services.replies.retire(tap.message)
        if toast is not None:
            tap.answer(toast)

    return callback


async def find_table(tap: Tap, draft: Draft) -> Table:
    address = tap.address
    if address.chat and tap.visitor.key.chat != tap.user:
        raise NoSuchGame  # Only a private chat holds buttons for a game elsewhere.
    table = await draft.table(address.key(tap.visitor.key.chat))
    if table is None and address.chat:
        family = await migration.current_family(draft, address.chat)
        table = await draft.table(TableKey(family.chat, address.topic))
    if table is None or table.game_id != address.game_id:
        raise NoSuchGame
    return table


def at_table(act: Act) -> Callable[[Tap], Awaitable[Toast]]:
    """Make a handler of a change to the table that the button names. A refused change writes nothing."""

    async def handler(tap: Tap) -> Toast:
        seen: list[Table] = []

        async def change(draft: Draft) -> Toast:
            table = await find_table(tap, draft)
            seen[:] = [table]
            muted = _muted(table)
            toast = await act(tap, draft, table)
            await results.count(draft, table)
            if tap.is_genuine:
                messages.note_tapped(table, tap.message, granted=True)
            messages.touch(table, tap.user, draft.clock)
            return toast or muted or Toast()

        try:
            return await tap.services.ledger.change(change)
        except (Refused, IllegalMove) as refusal:
            return await refuse(tap, seen[0], refusal)

    return handler


async def refuse(tap: Tap, table: Table, refusal: Refused | IllegalMove) -> Toast:
    """The game stays as it is, but the tap may show that a message needs the painter."""

    async def mend(draft: Draft) -> None:
        fresh = await find_table(tap, draft)
        if tap.is_genuine:
            messages.note_tapped(fresh, tap.message, granted=False)
        fresh.canvas.blocked = False
        messages.repaint(fresh, draft.clock)

    if table.canvas.blocked or (tap.is_genuine and messages.is_stray(table, tap.message)):
        await tap.services.ledger.change(mend)
    return _muted(table) or toasts.refusal(table, refusal)


def _muted(table: Table) -> Toast | None:
    """Why the table does not change. In private, the tap itself shows that the bot is unblocked."""
    if table.in_group and table.canvas.blocked:
        return Toast(Words(table.language)("toast-muted"), alert=True)
    return None
