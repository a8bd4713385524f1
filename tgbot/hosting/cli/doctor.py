"""What `doctor` checks. Without `--live` it changes nothing, so it is safe beside a running bot."""

from collections.abc import AsyncIterator, Callable
from enum import StrEnum
from urllib.parse import urlsplit

from telegram import WebhookInfo

from tgbot.common.config import Config, parse_config, read_settings
from tgbot.common.host import Phrase, SetupError
from tgbot.hosting.livecheck import check_live
from tgbot.hosting.startup import insist, reached_bot
from tgbot.hosting.store import durability, owner
from tgbot.hosting.store.reaching import reached_store
from tgbot.storage.store.sqlite_copy import DAMAGED


class Verdict(StrEnum):
    OK = "ok"
    WARN = "warn"
    FAIL = "FAIL"


Finding = tuple[Verdict, Phrase | str]


async def examine(say: Callable[[str], None]) -> bool:
    """Say each finding as it is made, and return whether the bot can run."""
    healthy = True
    async for verdict, text in _findings():
        say(f"{verdict:<5} {text}")
        healthy &= verdict is not Verdict.FAIL
    return healthy


async def examine_live(say: Callable[[str], None]) -> bool:
    """Lead the host through the live check, say its report, and return whether it passed."""
    report = await check_live(parse_config(read_settings().values), lambda step: say(f"{step}\n"))
    for line in report.lines():
        say(str(line))
    return report.passed


async def _findings() -> AsyncIterator[Finding]:
    try:
        given = read_settings()
        config = parse_config(given.values)
    except SetupError as error:
        yield Verdict.FAIL, str(error)
        return
    yield Verdict.OK, Phrase("host-doctor-settings")
    for advice in given.warnings:
        yield Verdict.WARN, advice
    for check in (_telegram, _store):
        try:
            async for finding in check(config):
                yield finding
        except SetupError as error:
            yield Verdict.FAIL, str(error)


async def _telegram(config: Config) -> AsyncIterator[Finding]:
    async with reached_bot(config) as bot:
        yield Verdict.OK, Phrase("host-doctor-token", bot=bot.username)
        if bot.can_join_groups:
            yield Verdict.OK, Phrase("host-doctor-groups")
        else:
            yield Verdict.FAIL, Phrase("host-doctor-no-groups")
        if bot.bot.has_topics_enabled:
            yield Verdict.WARN, Phrase("host-doctor-private-topics")
        yield _webhook(config, await insist(bot.get_webhook_info))


def _webhook(config: Config, info: WebhookInfo) -> Finding:
    if info.url and info.url != config.webhook_url:
        key = "host-doctor-webhook-to-replace" if config.webhook_url else "host-doctor-webhook-to-remove"
        # Only the host is shown, as other programs put the token in the path.
        return Verdict.WARN, Phrase(key, host=urlsplit(info.url).hostname)
    if not config.webhook_url:
        return Verdict.OK, Phrase("host-doctor-no-webhook")
    if not info.url:
        return Verdict.OK, Phrase("host-doctor-webhook-not-yet")
    if info.last_error_message and info.pending_update_count:
        return Verdict.FAIL, Phrase("host-doctor-webhook-failing", cause=info.last_error_message)
    return Verdict.OK, Phrase("host-doctor-webhook")


async def store_warnings(config: Config) -> list[Phrase]:
    """Like any use of the store, this brings a bad SQLite file back from its copy."""
    durability.require_lasting_disk(config)
    async with reached_store(config) as store:
        await owner.require_own(config, store)
        warnings = await durability.risks(config, store)
    return warnings + [Phrase("host-damage-past", path=kept) for kept in config.data_dir.glob(DAMAGED)]


async def _store(config: Config) -> AsyncIterator[Finding]:
    warnings = await store_warnings(config)
    yield Verdict.OK, Phrase("host-store-takes-writes", store=config.store_name)
    for warning in warnings:
        yield Verdict.WARN, warning
    if not warnings:
        yield Verdict.OK, Phrase("host-store-lasts")
