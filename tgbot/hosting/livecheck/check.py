"""The whole check, from finding the group to clearing up. One that is cut short still gives its report."""

import re
import secrets
from collections.abc import Callable

from telegram import Bot, Chat
from telegram.error import BadRequest, Forbidden, NetworkError, TelegramError

from tgbot.common.config import Config
from tgbot.common.errors import StoreUnavailable
from tgbot.common.host import Phrase, SetupError
from tgbot.common.metrics import Metrics
from tgbot.delivery.gateway.facts import Facts
from tgbot.hosting.livecheck.group import Group
from tgbot.hosting.livecheck.inbox import Inbox, Json, opened_inbox
from tgbot.hosting.livecheck.report import Question, Report
from tgbot.hosting.livecheck.steps import Steps
from tgbot.hosting.startup import reached_bot
from tgbot.hosting.store.reaching import reached_store
from tgbot.storage.formats import TooNew
from tgbot.storage.ledger import Ledger


async def check_live(config: Config, say: Callable[[Phrase], None]) -> Report:
    report = Report()
    # Anyone can write to a bot, so the group is the one that repeats a code from the terminal.
    code = str(10_000 + secrets.randbelow(90_000))
    async with reached_store(config) as store, reached_bot(config) as bot, opened_inbox(bot, config) as inbox:
        say(Phrase("host-live-invitation", bot=bot.username, code=code))
        command = await _command(bot, inbox, code)
        host = None if "sender_chat" in command else command["from"]["id"]
        group = Group(bot, inbox, command, code, say)
        try:
            await Steps(group, report, host, config.time_scale).run()
            report.finished = True
        except SetupError as error:
            report.note(Phrase("host-live-cut-short", cause=error))
        except TelegramError as error:
            report.note(Phrase("host-live-cut-short", cause=_cause(error)))
        finally:
            if not await group.clear():
                report.note(Phrase("host-live-messages-left"))
        if Question.COUNTED in report.answers:
            await _store_finding(Facts(bot.id, Ledger(store, Metrics(), config.time_scale)), report)
    return report


async def _store_finding(facts: Facts, report: Report) -> None:
    """The bot would otherwise learn only from a frozen game that ephemeral messages count."""
    counted = report.answers[Question.COUNTED]
    try:
        await facts.change(lambda stored, clock: stored.note_ephemerals(clock, count=counted))
    except (StoreUnavailable, TooNew):
        report.note(Phrase("host-live-not-stored"))
    else:
        if counted:
            report.note(Phrase("host-live-stored"))


async def _command(bot: Bot, inbox: Inbox, code: str) -> Json:
    def is_command(update: Json) -> bool:
        match update:
            case {"message": {"text": str(text), "chat": {"type": Chat.GROUP | Chat.SUPERGROUP}}}:
                return bool(re.fullmatch(rf"/check(@{bot.username})?\s+{code}", text, re.IGNORECASE))
        return False

    message: Json = (await inbox.take(is_command))["message"]
    return message


def _cause(error: TelegramError) -> str:
    # The text of other errors may hold a chat's id.
    return error.message if isinstance(error, BadRequest | Forbidden | NetworkError) else type(error).__name__
