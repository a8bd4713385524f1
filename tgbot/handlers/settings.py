"""/settings and /language."""

from msgspec.structs import replace
from telegram import Update

from tgbot import buttons
from tgbot.callback_data import Command
from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, handles
from tgbot.ledger import Draft, preferences
from tgbot.model import Settings
from tgbot.screens import welcome
from tgbot.screens.screen import Toast
from tgbot.screens.settings import main_page, rules_page
from tgbot.table import presets
from tgbot.words import Words, languages


async def settings(update: Update, context: Context) -> None:
    draft, visitor = context.ledger.read(), visitor_of(update)
    family = await draft.family(visitor.key.chat)
    reply(update, context, main_page(await words_for(draft, visitor), family.settings), "settings")


async def language(update: Update, context: Context) -> None:
    words = await words_for(context.ledger.read(), visitor_of(update))
    reply(update, context, welcome.language_page(words), "language")


@handles(buttons.SettingsPage, buttons.SetPreset, buttons.SetPace, buttons.SetRule, buttons.SetSwitch)
async def change_setting(tap: Tap[buttons.SettingsCommand]) -> Toast:
    command = tap.command

    async def change(draft: Draft) -> tuple[Words, Settings]:
        family = await draft.family(tap.visitor.key.chat)
        if not isinstance(command, buttons.SettingsPage):
            await preferences.set_settings(draft, family, _changed(family.settings, command))
        return await words_for(draft, tap.visitor), family.settings

    words, chosen = await tap.services.ledger.change(change)
    on_rules = isinstance(command, buttons.SetRule) or command == buttons.SettingsPage("page", "rules")
    tap.turn_page((rules_page if on_rules else main_page)(words, chosen))
    return Toast("" if isinstance(command, buttons.SettingsPage) else words("toast-saved"))


@handles(buttons.SetChatLanguage)
async def change_language_in_settings(tap: Tap[buttons.SetChatLanguage]) -> Toast:
    words, chosen = await _set_language(tap, tap.command.language)
    tap.turn_page(main_page(words, chosen))
    return Toast(words("toast-saved"))


@handles(buttons.SetLanguage)
async def change_language(tap: Tap[buttons.SetLanguage]) -> Toast:
    words, _ = await _set_language(tap, tap.command.language)
    if tap.command.on == "page":
        tap.turn_page(welcome.language_page(words))
    return Toast(words("language-name"))


async def _set_language(tap: Tap[Command], language: str) -> tuple[Words, Settings]:
    async def change(draft: Draft) -> tuple[Words, Settings]:
        family = await draft.family(tap.visitor.key.chat)
        if language in languages():
            await preferences.set_language(draft, family, language)
        return await words_for(draft, tap.visitor), family.settings

    return await tap.services.ledger.change(change)


def _changed(old: Settings, command: buttons.SettingsCommand) -> Settings:
    match command:
        case buttons.SetPreset(preset=preset):
            return presets.with_preset(old, preset)
        case buttons.SetPace(pace=pace):
            return replace(old, pace=pace)
        case buttons.SetRule(rule=rule, on=on):
            return presets.with_rule(old, rule, on)
        case buttons.SetSwitch(switch=switch, on=on):
            return replace(old, **{switch: on})
    return old
