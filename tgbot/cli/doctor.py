"""What `doctor` checks. It changes nothing at Telegram, so it is safe beside a running bot."""

from collections.abc import AsyncIterator, Callable
from enum import StrEnum
from urllib.parse import urlsplit

from telegram import WebhookInfo

from tgbot.config import Config, load_config, misspellings
from tgbot.host import SetupError
from tgbot.startup import insist, reached_bot, reached_store
from tgbot.store.durability import risks


class Verdict(StrEnum):
    OK = "ok"
    WARN = "warn"
    FAIL = "FAIL"


Finding = tuple[Verdict, str]


async def examine(say: Callable[[str], None]) -> bool:
    """Say each finding as it is made, and return whether the bot can run."""
    healthy = True
    async for verdict, text in _findings():
        say(f"{verdict:<5} {text}")
        healthy &= verdict is not Verdict.FAIL
    return healthy


async def _findings() -> AsyncIterator[Finding]:
    try:
        config = load_config()
    except SetupError as error:
        yield Verdict.FAIL, str(error)
        return
    yield Verdict.OK, "The settings can be read."
    for advice in misspellings():
        yield Verdict.WARN, advice
    for check in (_telegram, _store):
        try:
            async for finding in check(config):
                yield finding
        except SetupError as error:
            yield Verdict.FAIL, str(error)


async def _telegram(config: Config) -> AsyncIterator[Finding]:
    async with reached_bot(config) as bot:
        yield Verdict.OK, f"Telegram accepts the token of @{bot.username}."
        if bot.can_join_groups:
            yield Verdict.OK, "The bot may join groups."
        else:
            yield Verdict.FAIL, "The bot may not join groups. Send /setjoingroups to @BotFather: Enable."
        yield _webhook(config, await insist(bot.get_webhook_info, "Check BOT_API_URL."))


def _webhook(config: Config, info: WebhookInfo) -> Finding:
    if info.url and info.url != config.webhook_url:
        # Only the host is shown, as other programs put the token in the path.
        return Verdict.WARN, (
            f"A leftover webhook points to {urlsplit(info.url).hostname}. Stop any copy of the bot that "
            f"runs there; `sleeping-queens run` then {'replaces' if config.webhook_url else 'removes'} it."
        )
    if not config.webhook_url:
        return Verdict.OK, "No webhook is in the way of polling."
    if not info.url:
        return Verdict.OK, "The webhook is not registered yet; `sleeping-queens run` will do it."
    if info.last_error_message and info.pending_update_count:
        return Verdict.FAIL, (
            f"Telegram cannot deliver to the webhook ({info.last_error_message}). "
            "Check that the bot is running and that WEBHOOK_URL leads to its PORT."
        )
    return Verdict.OK, "The webhook is registered."


async def _store(config: Config) -> AsyncIterator[Finding]:
    async with reached_store(config) as store:
        yield Verdict.OK, f"The store takes writes ({config.store_name})."
        found = await risks(store, config.data_dir)
        for risk in found:
            yield Verdict.WARN, risk
        if not found:
            yield Verdict.OK, "Games will outlast a restart."
