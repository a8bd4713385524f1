"""/settings and /language."""

from msgspec.structs import replace
from telegram import Update

from core import Rule
from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap
from tgbot.ledger import Draft, preferences
from tgbot.records import Pace, Settings
from tgbot.screens import welcome
from tgbot.screens.screen import Toast
from tgbot.screens.settings import SWITCHES, main_page, rules_page
from tgbot.table import presets
from tgbot.table.presets import Preset
from tgbot.words import Words

_RULES = tuple(rule.value for rule in Rule)


async def settings(update: Update, context: Context) -> None:
    draft, visitor = context.ledger.read(), visitor_of(update)
    family = await draft.family(visitor.key.chat)
    reply(update, context, main_page(await words_for(draft, visitor), family.settings), "settings")


async def language(update: Update, context: Context) -> None:
    words = await words_for(context.ledger.read(), visitor_of(update))
    reply(update, context, welcome.language_page(words), "language")


async def change_setting(tap: Tap) -> Toast:
    name, value = tap.match["choice"].split(":")

    async def change(draft: Draft) -> tuple[Words, Settings]:
        family = await draft.family(tap.visitor.key.chat)
        if name == "language":
            await preferences.set_language(draft, family, value)
        elif name != "page":
            await preferences.set_settings(draft, family, _changed(family.settings, name, value))
        return await words_for(draft, tap.visitor), family.settings

    words, chosen = await tap.services.ledger.change(change)
    page = rules_page if name in _RULES or value == "rules" else main_page
    tap.turn_page(page(words, chosen))
    return Toast("" if name == "page" else words("toast-saved"))


async def change_language(tap: Tap) -> Toast:
    chosen = tap.match["language"]

    async def change(draft: Draft) -> None:
        await preferences.set_language(draft, await draft.family(tap.visitor.key.chat), chosen)

    await tap.services.ledger.change(change)
    if tap.match["page"]:
        tap.turn_page(welcome.language_page(Words(chosen)))
    return Toast(Words(chosen)("language-name"))


def _changed(old: Settings, name: str, value: str) -> Settings:
    if name == "preset":
        return presets.with_preset(old, Preset(value))
    if name == "pace":
        return replace(old, pace=Pace(value))
    if name in SWITCHES:
        return replace(old, **{name: value == "1"})
    return presets.with_rule(old, Rule(name), value == "1")
