"""Which handler takes which update. The patterns are the whole grammar of callback data."""

import re
from collections.abc import Iterable
from typing import Any

from telegram import Update
from telegram.ext import (
    BaseHandler,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    MessageHandler,
    filters,
)

from core import Level, Rule
from tgbot.buttons import ADDRESS, ADDRESS_ANYWHERE
from tgbot.handlers import hands, lobby, membership, pages, play, privacy, settings, starting, stopping
from tgbot.handlers.context import Context
from tgbot.handlers.taps import Tap, TapHandler, as_callback
from tgbot.records import LANGUAGES, MASCOTS, Pace
from tgbot.screens.rules import PAGES
from tgbot.screens.screen import Toast
from tgbot.screens.settings import SWITCHES
from tgbot.table.presets import Preset
from tgbot.table.steps import Action
from tgbot.words import Words

ALLOWED_UPDATES = [Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER]


def handlers() -> list[BaseHandler[Update, Context, Any]]:
    typed = filters.UpdateType.MESSAGE & ~filters.FORWARDED
    commands = {
        "start": starting.start,
        "play": starting.play,
        "table": starting.table,
        "learn": starting.learn,
        "stop": stopping.stop,
        "help": pages.show_help,
        "rules": pages.rules,
        "stats": pages.stats,
        "settings": settings.settings,
        "language": settings.language,
        "privacy": privacy.privacy,
        "forget": privacy.forget,
    }
    return [
        *(
            CallbackQueryHandler(as_callback(on_tap), re.compile(rf"{data}\Z", re.S))
            for data, on_tap in _taps().items()
        ),
        *(CommandHandler(name, on_command, typed) for name, on_command in commands.items()),
        MessageHandler(typed & filters.TEXT & ~filters.COMMAND, lobby.take_name),
        MessageHandler(typed & filters.StatusUpdate.MIGRATE, membership.migrated),
        MessageHandler(typed & filters.StatusUpdate.LEFT_CHAT_MEMBER, membership.member_left),
        ChatMemberHandler(membership.bot_changed, ChatMemberHandler.MY_CHAT_MEMBER),
        ChatMemberHandler(membership.member_changed, ChatMemberHandler.CHAT_MEMBER),
    ]


def _taps() -> dict[str, TapHandler]:
    step, seat, on = _number("step"), _number("seat"), "(?P<on>[01])"
    action = f"(?P<action>{_any(Action)})(?::(?P<argument>[0-9a-z_]{{1,12}}))?"
    choices = [
        f"preset:{_any(Preset)}",
        f"pace:{_any(Pace)}",
        f"language:{_any(LANGUAGES)}",
        f"{_any([*SWITCHES, *Rule])}:[01]",
        "page:(?:main|rules)",
    ]
    return {
        f"move:{ADDRESS_ANYWHERE}:{step}:{action}": play.move,
        f"hint:{ADDRESS_ANYWHERE}:{step}": play.hint,
        f"dm:{ADDRESS_ANYWHERE}:{on}": hands.private_cards,
        f"hand:{ADDRESS}": hands.my_cards,
        f"auto:{ADDRESS}:{step}": play.stand_in,
        f"pause:{ADDRESS}:{on}": play.pause,
        f"leave:{ADDRESS}": play.leave,
        f"join:{ADDRESS}:{seat}": play.take_seat,
        f"again:{ADDRESS}": play.again,
        f"stop:{ADDRESS}:{on}": stopping.answer,
        "new:(?P<who>me|all|[0-9]{1,6})(?::(?P<over>[0-9A-Za-z]{6}))?": starting.tap_new,
        f"show:{ADDRESS}": starting.tap_continue,
        "learn:start": starting.tap_learn,
        f"join:{ADDRESS}": lobby.join,
        f"bot:{ADDRESS}:{_number('number')}": lobby.add_computer,
        f"child:{ADDRESS}:{_number('number')}": lobby.add_child,
        f"seat:{ADDRESS}:{seat}": lobby.unfold,
        f"unseat:{ADDRESS}:{seat}": lobby.unseat,
        f"level:{ADDRESS}:{seat}:(?P<level>{_any(Level)})": lobby.set_level,
        f"mascot:{ADDRESS}:{seat}:(?P<mascot>{_any(MASCOTS)})": lobby.pick_mascot,
        f"sums:{ADDRESS}:{seat}:{on}": lobby.set_own_sums,
        f"secret:{ADDRESS}:{seat}:{on}": lobby.set_secret_cards,
        f"kid:{ADDRESS}:{seat}:name": lobby.ask_name,
        f"kid:{ADDRESS}:{seat}:swap": lobby.swap_child,
        f"kid:{ADDRESS}:{seat}:forget": lobby.ask_to_forget_child,
        f"kid:{ADDRESS}:{seat}:erase": lobby.forget_child,
        f"little:{ADDRESS}": lobby.choose_little_ones,
        f"deal:{ADDRESS}": lobby.deal,
        f"lang:(?P<language>{_any(LANGUAGES)})(?P<page>:page)?": settings.change_language,
        f"set:(?P<choice>{_any(choices)})": settings.change_setting,
        f"rules:(?P<page>[1-{len(PAGES)}])": pages.turn_rules,
        f"stats:{_number('page')}:{_number('user')}:{_number('child')}": pages.turn_stats,
        f"forget:(?P<whose>me|chat|no):{_number('asked_at')}": privacy.answer,
        ".*": _unknown,
    }


async def _unknown(tap: Tap) -> Toast:
    return Toast(Words(tap.visitor.language)("toast-unknown"))


def _number(name: str) -> str:
    return f"(?P<{name}>[0-9]{{1,16}})"


def _any(options: Iterable[str]) -> str:
    return f"(?:{'|'.join(options)})"
