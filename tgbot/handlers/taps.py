"""The way in of every tap: its data is parsed, its handler is found, and it is answered once."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeAlias, TypeVar

from telegram import CallbackQuery, Update

from tgbot.common.errors import StoreUnavailable
from tgbot.common.words import Words
from tgbot.delivery import received
from tgbot.delivery.gateway.errors import CallError
from tgbot.handlers.context import Context, Services, visitor_of, words_for
from tgbot.messages.state import Posted
from tgbot.screens import callback_data
from tgbot.screens.buttons import GameCommand
from tgbot.screens.callback_data import Command
from tgbot.screens.screen import Screen, Toast
from tgbot.storage.ledger import Transaction, migration
from tgbot.storage.ledger.opening import Visitor
from tgbot.table.model import Table, TableKey

SHOWN_WITHIN = 1.0
"""Seconds after which a tap that seems to have done nothing is told that it counted."""

C = TypeVar("C", bound=Command, covariant=True)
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
        assert self.query.message is not None
        return received.posted(self.query.message)

    @property
    def is_genuine(self) -> bool:
        """Whether Telegram's copy of the message has this button. A phone may be behind, or send anything."""
        return self.query.data in received.button_data(self.query.message)

    def answer(self, toast: Toast) -> None:
        self.services.replies.toast(self.query.id, toast)

    def say(self, screen: Screen, kind: str) -> None:
        self.services.say(self.visitor.key, screen, kind)

    def turn_page(self, words: Words, screen: Screen, toast: Toast | None = None) -> None:
        """Put this screen in place of the tapped one. If that takes a while, say that the tap counted."""
        if not self.is_genuine:
            self.answer(toast or Toast())
            return
        delivery = self.services.replies.update(self.message, self.visitor.key.topic, screen)

        async def outcome() -> Toast:
            return (toast or Toast()) if await delivery.shown(SHOWN_WITHIN) else Toast(words("toast-counted"))

        self.answer_later(words, outcome())

    def answer_later(self, words: Words, work: Awaitable[Toast | None]) -> None:
        """Answer in a task of its own, so that the chat's next update does not wait for Telegram."""

        async def answer() -> None:
            try:
                toast = await work
            except (CallError, StoreUnavailable):
                toast = Toast(words("toast-try-again"))
            except NoSuchGame:
                toast = Toast(words("toast-gone"))
            if toast is not None:
                await self.services.gateway.toast(self.query.id, toast)

        self.services.tasks.start(answer())


Handler: TypeAlias = Callable[[Tap[K]], Awaitable[Toast | None]]
"""A handler returns the tap's answer, or None if the tap is answered elsewhere."""

HANDLERS: dict[type[Command], Handler[Any]] = {}


class NoSuchGame(Exception):
    """This bot's store does not hold the game that a button names."""


def handles(*kinds: type[K]) -> Callable[[Handler[K]], Handler[K]]:
    """Give these buttons to the decorated handler."""

    def register(handler: Handler[K]) -> Handler[K]:
        HANDLERS.update(dict.fromkeys(kinds, handler))
        return handler

    return register


PageTurn: TypeAlias = Callable[[Tap[K], Transaction, Words], Awaitable[Screen | Toast]]
"""A page turn gives the screen that replaces the tapped one, or a toast that says why there is none."""


def turns_page(*kinds: type[K]) -> Callable[[PageTurn[K]], Handler[K]]:
    """Give these buttons to the decorated page turn. Whatever it changes is committed first."""

    async def handle(turn: PageTurn[K], tap: Tap[K]) -> Toast | None:
        async def decide(tx: Transaction) -> tuple[Words, Screen | Toast]:
            words = await words_for(tx, tap.visitor)
            return words, await turn(tap, tx, words)

        words, outcome = await tap.services.ledger.change(decide)
        if isinstance(outcome, Toast):
            return outcome
        tap.turn_page(words, outcome)
        return None

    return lambda turn: handles(*kinds)(partial(handle, turn))


async def on_tap(update: Update, context: Context) -> None:
    query, visitor = update.callback_query, visitor_of(update)
    assert query is not None
    command = callback_data.parse(query.data or "")
    if not await context.services.double_taps.admits(visitor.user, command):
        context.services.replies.toast(query.id, Toast())
        return
    is_misplaced = isinstance(command, GameCommand) and command.game.chat and not command.in_private_too
    if command is None or is_misplaced:
        context.services.replies.toast(query.id, Toast(Words(visitor.language)("toast-unknown")))
        return
    tap = Tap(command, query, visitor, context.services)
    try:
        toast = await HANDLERS[type(command)](tap)
    except NoSuchGame:  # The message keeps its buttons: another copy of the bot may know the game.
        tx = context.ledger.read()
        has_moved = (await tx.family(visitor.key.chat)).moved_to
        toast = Toast((await words_for(tx, visitor))("toast-unknown" if has_moved else "toast-gone"))
    if toast is not None:
        tap.answer(toast)


async def find_table(tap: Tap[GameCommand], tx: Transaction) -> Table:
    address = tap.command.game
    if address.chat and tap.visitor.key.chat != tap.user:
        raise NoSuchGame  # Only a private chat holds buttons for a game elsewhere.
    table = await tx.table(address.key(tap.visitor.key.chat))
    if table is None and address.chat:
        family = await migration.current_family(tx, address.chat)
        table = await tx.table(TableKey(family.chat, address.topic))
    if table is None or table.game_id != address.game_id:
        raise NoSuchGame
    return table
