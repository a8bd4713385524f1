"""The python-telegram-bot application and its services. Intake feeds it the updates."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from typing import Any, Self

from telegram import Chat, Update
from telegram.ext import (
    Application,
    CallbackQueryHandler,
    ContextTypes,
    ExtBot,
    MessageHandler,
    TypeHandler,
    filters,
)

from tgbot.common.background import in_background
from tgbot.common.config import Config
from tgbot.common.metrics import Metrics
from tgbot.common.tasks import Tasks
from tgbot.common.words import Words
from tgbot.delivery.gateway import Gateway, Replies, profile
from tgbot.delivery.gateway.facts import Facts
from tgbot.delivery.scheduler import Scheduler
from tgbot.handlers import errors, gate, routes, username
from tgbot.handlers.context import Context, Services, visitor_of
from tgbot.handlers.double_taps import DoubleTapGuard
from tgbot.handlers.routes import ALLOWED_UPDATES
from tgbot.handlers.upgrades import Upgrades
from tgbot.screens.screen import Toast
from tgbot.storage.ledger import Ledger
from tgbot.storage.store.base import Store

__all__ = ["ALLOWED_UPDATES", "App"]

FINISH_WITHIN = 2.5


class _Forgetful(Application[Any, Any, Any, Any, Any, Any]):
    def _mark_for_persistence_update(self, **_: object) -> None:
        """With no persistence, PTB keeps every chat's and user's id for good, so memory would grow."""


class App:
    def __init__(
        self,
        bot: ExtBot[None],
        store: Store,
        config: Config,
        metrics: Metrics,
        on_tap: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_tap` is called for each tap that has passed the gate."""
        tasks, ledger = Tasks(), Ledger(store, metrics, config.time_scale)
        gateway = Gateway(bot, store, Facts(bot.id, ledger), config, metrics, tasks)
        self._scheduler = Scheduler(store, ledger, gateway, metrics, tasks)
        self._services = Services(
            ledger,
            gateway,
            Replies(gateway, tasks),
            self._scheduler,
            tasks,
            config.allowed_chats,
            DoubleTapGuard(store, config.time_scale),
        )
        self._metrics = metrics
        self._on_tap = on_tap
        self._background = AsyncExitStack()

        builder = Application.builder().application_class(_Forgetful).bot(bot).updater(None).job_queue(None)
        self._application = builder.context_types(ContextTypes(Context)).build()
        self._application.bot_data[Services] = self._services
        commands = filters.UpdateType.MESSAGE & filters.COMMAND
        self._application.add_handler(MessageHandler(commands, username.check), group=-3)
        self._application.add_handler(TypeHandler(Update, Upgrades().look), group=-2)
        if config.allowed_chats:
            self._application.add_handler(TypeHandler(Update, gate.admit), group=-1)
        self._application.add_handlers(routes.handlers())
        self._application.add_handler(CallbackQueryHandler(self._note_tap), group=1)
        self._application.add_error_handler(errors.on_error)

    async def __aenter__(self) -> Self:
        await self._application.initialize()
        gateway = self._services.gateway
        start = self._background.enter_async_context
        await start(in_background("The heartbeat", self._scheduler.keep_time))
        await start(in_background("The scheduler", self._scheduler.run))
        await start(in_background("Following the username", partial(profile.follow_username, gateway.bot)))
        self._services.tasks.start(profile.publish(gateway))
        return self

    async def __aexit__(self, *_: object) -> None:
        self._scheduler.stop()
        await self._background.aclose()
        await self._services.tasks.finish(FINISH_WITHIN)
        self._services.gateway.close()
        await self._application.shutdown()

    def is_painting(self) -> bool:
        return self._scheduler.is_running

    async def process(self, update: Update) -> None:
        """Return once the update is committed or refused; raise StoreUnavailable if it must come again."""
        if not _is_for_us(update):
            return
        if update.callback_query:
            self._metrics.count("taps")
        errors.to_retry.set(None)
        await self._application.process_update(update)
        if error := errors.to_retry.get():
            raise error

    def refuse(self, update: Update) -> None:
        """Ask for a tap again, without applying it."""
        if update.callback_query and _is_for_us(update):
            text = Words(visitor_of(update).language)("toast-try-again")
            self._services.replies.toast(update.callback_query.id, Toast(text))

    def note_link(self, *, is_up: bool) -> None:
        self._scheduler.note_link(is_up=is_up)

    async def _note_tap(self, update: Update, _: Context) -> None:
        self._on_tap()
        if tapped := update.effective_message:
            self._services.gateway.note_tapped(tapped)


def _is_for_us(update: Update) -> bool:
    chat = update.effective_chat
    return chat is not None and chat.type in (Chat.PRIVATE, Chat.GROUP, Chat.SUPERGROUP)
