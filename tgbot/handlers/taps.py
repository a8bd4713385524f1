"""What all taps share: finding their handler and their table, refusing kindly, and answering once."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from telegram import CallbackQuery, Message, Update

from core import IllegalMove
from tgbot import callback_data
from tgbot.buttons import GameCommand
from tgbot.callback_data import Command
from tgbot.gateway import calls
from tgbot.gateway.troubles import Trouble
from tgbot.handlers.context import Context, Services, visitor_of, words_for
from tgbot.ledger import Draft, act, migration
from tgbot.ledger.opening import Visitor
from tgbot.messages import TABLE, Posted, requests
from tgbot.model import Table, TableKey
from tgbot.screens import toasts
from tgbot.screens.screen import Screen, Toast
from tgbot.store.base import StoreUnavailable
from tgbot.table.refusals import Refused
from tgbot.words import Words

C = TypeVar("C", bound=Command, covariant=True)
G = TypeVar("G", bound=GameCommand)
K = TypeVar("K", bound=Command)


@dataclass(frozen=True)
class Tap(Generic[C]):
    command: C
    query: CallbackQuery
    visitor: Visitor
    services: Services

    @property
    def user(self) -> int:
        return self.visitor.user

    @property
    def message(self) -> Posted:
        message = self.query.message
        assert message is not None
        if isinstance(message, Message):
            return calls.posted(message)
        return Posted(message.chat.id, message.message_id)

    @property
    def is_genuine(self) -> bool:
        """Whether the tapped message has such a button. A client can send any data from any message."""
        message = self.query.message
        keyboard = message.reply_markup if isinstance(message, Message) else None
        rows = keyboard.inline_keyboard if keyboard else ()
        return any(button.callback_data == self.query.data for row in rows for button in row)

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

        self.services.tasks.start(answer())


Handler: TypeAlias = Callable[[Tap[K]], Awaitable[Toast | None]]
"""Returns None if the tap is answered elsewhere."""
Change: TypeAlias = Callable[[Tap[G], Draft, Table], Awaitable[Toast | None]]

HANDLERS: dict[type[Command], Handler[Any]] = {}


class NoSuchGame(Exception):
    pass


def handles(*kinds: type[K]) -> Callable[[Handler[K]], Handler[K]]:
    """Give these buttons to the decorated handler."""

    def register(handler: Handler[K]) -> Handler[K]:
        HANDLERS.update(dict.fromkeys(kinds, handler))
        return handler

    return register


def changes_table(kind: type[G]) -> Callable[[Change[G]], Handler[G]]:
    """Give this button to the decorated change of the table that it names."""

    def register(change: Change[G]) -> Handler[G]:
        return handles(kind)(lambda tap: change_table(tap, change))

    return register


async def on_tap(update: Update, context: Context) -> None:
    query, visitor = update.callback_query, visitor_of(update)
    assert query is not None
    command = callback_data.parse(query.data or "")
    if command is None or (
        isinstance(command, GameCommand) and command.game.chat and not command.in_private_too
    ):
        context.services.replies.toast(query.id, Toast(Words(visitor.language)("toast-unknown")))
        return
    tap = Tap(command, query, visitor, context.services)
    try:
        toast = await HANDLERS[type(command)](tap)
    except NoSuchGame:
        draft = context.ledger.read()
        has_moved = (await draft.family(visitor.key.chat)).moved_to
        toast = Toast((await words_for(draft, visitor))("toast-unknown" if has_moved else "toast-gone"))
        if tap.is_genuine:
            tap.services.replies.retire(tap.message)
    if toast is not None:
        tap.answer(toast)


async def find_table(tap: Tap[GameCommand], draft: Draft) -> Table:
    address = tap.command.game
    if address.chat and tap.visitor.key.chat != tap.user:
        raise NoSuchGame  # Only a private chat holds buttons for a game elsewhere.
    table = await draft.table(address.key(tap.visitor.key.chat))
    if table is None and address.chat:
        family = await migration.current_family(draft, address.chat)
        table = await draft.table(TableKey(family.chat, address.topic))
    if table is None or table.game_id != address.game_id:
        raise NoSuchGame
    return table


async def change_table(tap: Tap[G], change: Change[G]) -> Toast:
    """A refused change writes nothing."""

    async def apply(draft: Draft) -> Toast:
        table = await find_table(tap, draft)
        muted = _muted(draft, table)
        async with act(draft, table, tap.user):
            toast = await change(tap, draft, table)
        if tap.is_genuine:
            requests.note_tapped(draft.messages(table), tap.message, granted=True)
        return toast or muted or Toast()

    try:
        return await tap.services.ledger.change(apply)
    except (Refused, IllegalMove) as refusal:
        return await refuse(tap, refusal)


async def refuse(tap: Tap[GameCommand], refusal: Refused | IllegalMove) -> Toast:
    """The game stays as it is, but the tap may show that a message needs the painter."""

    async def mend(draft: Draft) -> Toast:
        table = await find_table(tap, draft)
        toast = _muted(draft, table) or toasts.refusal(table, refusal)
        if tap.is_genuine:
            requests.note_tapped(draft.messages(table), tap.message, granted=False)
        requests.unblock(draft.messages(table))
        return toast

    return await tap.services.ledger.change(mend)


def _muted(draft: Draft, table: Table) -> Toast | None:
    """Why the table does not change. In private, the tap itself shows that the bot is unblocked."""
    if table.in_group and draft.messages(table).is_blocked(TABLE):
        return Toast(Words(table.language)("toast-muted"), alert=True)
    return None
