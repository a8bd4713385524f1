"""The first step: a token that Telegram accepts, by way of a VPN or a proxy where it is blocked."""

from collections.abc import Mapping
from contextlib import suppress

from telegram import User

from tgbot.common.config import parse_config
from tgbot.common.host import Phrase, SetupError
from tgbot.delivery.gateway.profile import set_settings
from tgbot.hosting.setup import pasted
from tgbot.hosting.setup.prompter import Prompter, yes_or_no
from tgbot.hosting.startup import Patience, TelegramUnreachable, TokenRejected, reached_bot

PASTE_PAUSE = 0.3
"""Lines that come within so many seconds of each other were pasted at once."""
_BOTFATHERS_LAST_WORDS = "core.telegram.org"
_BRIEFLY = Patience(attempts=2)

Values = Mapping[str, str]


async def connect(prompter: Prompter, settings: Values) -> tuple[Values, User]:
    """The settings with which Telegram answered, and the bot that they belong to."""
    kept = pasted.tokens_in([settings.get("BOT_TOKEN", "")])
    if not kept:
        prompter.say(Phrase("host-setup-botfather"))
    while True:
        tokens = await _ask_for_token(prompter, kept)
        prompter.say(Phrase("host-setup-checking"))
        for token in tokens:
            settings, bot = await _reach(prompter, {**settings, "BOT_TOKEN": token})
            if bot:
                return settings, bot
        prompter.say(Phrase("host-setup-token-rejected"))
        kept = []  # At the end of its input, setup must not pass the old token off as the new one.


async def _ask_for_token(prompter: Prompter, kept: list[str]) -> list[str]:
    while True:
        first = await prompter.ask(Phrase("host-setup-ask-token-or-keep" if kept else "host-setup-ask-token"))
        lines = await _whole_paste(prompter, first) if first is not None else []
        if tokens := pasted.tokens_in(lines):
            return tokens
        if any(lines):
            prompter.say(Phrase("host-setup-not-a-token"))
            kept = kept if prompter.typed.is_terminal else []
        elif kept:
            return kept
        elif first is None:
            raise SetupError(Phrase("host-setup-no-token-given"))


async def _whole_paste(prompter: Prompter, first: str) -> list[str]:
    """Take all of BotFather's message, and none of the answers that a script may have put after it."""
    typed, lines = prompter.typed, [first]
    while any(lines) and (following := await typed.peek(within=PASTE_PAUSE)) is not None:
        if pasted.tokens_in(lines) and not pasted.completes_token(lines[-1], following):
            text = following or await typed.peek(1, within=PASTE_PAUSE)
            # A terminal holds back the last line of a paste until Enter, which would answer what comes next.
            if text is None and typed.is_terminal and pasted.is_prose(lines[-1]):
                await typed.take()
                if not any(_BOTFATHERS_LAST_WORDS in line for line in lines):
                    await prompter.ask(Phrase("host-setup-press-enter"))
                break
            if not (text and pasted.is_prose(text)):
                break
        lines.append(await typed.take() or "")
    return lines


async def _reach(prompter: Prompter, settings: Values) -> tuple[Values, User | None]:
    """Try until Telegram answers. There is no bot if its answer is that the token is wrong."""
    routes = [settings]
    while True:
        for route in routes:
            try:
                async with reached_bot(parse_config(route), _BRIEFLY) as bot:
                    await set_settings(bot)  # The family's group is added at the next step.
                    return route, bot.bot
            except TokenRejected:
                return route, None
            except TelegramUnreachable as error:
                cause = error.cause
        key = "host-setup-unreachable-by-proxy" if "BOT_PROXY" in routes[0] else "host-setup-unreachable"
        prompter.say(Phrase(key, cause=cause))
        routes = await _ask_for_proxy(prompter, settings) or routes
        prompter.say(Phrase("host-setup-checking"))


async def _ask_for_proxy(prompter: Prompter, settings: Values) -> list[Values]:
    """The settings to try next. An empty list means the same ones again."""
    while answer := await prompter.ask(Phrase("host-setup-ask-proxy")):
        if yes_or_no(answer) is False:
            return [{name: value for name, value in settings.items() if name != "BOT_PROXY"}]
        if pasted.is_mtproto(answer):
            prompter.say(Phrase("host-setup-mtproto"))
            continue
        if pasted.is_vpn_link(answer):
            prompter.say(Phrase("host-setup-vpn-link"))
            continue
        with suppress(SetupError):
            if proxies := pasted.proxies_in(answer):
                parse_config({"BOT_PROXY": proxies[0]})
                return [{**settings, "BOT_PROXY": proxy} for proxy in proxies]
        if pasted.speaks_of_a_vpn(answer):
            prompter.say(Phrase("host-setup-vpn-here"))
        elif yes_or_no(answer):
            return []
        else:
            prompter.say(Phrase("host-setup-not-a-proxy"))
    if answer is None:
        raise SetupError(Phrase("host-setup-token-not-checked"))
    return []
