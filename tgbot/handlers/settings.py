"""/settings and /language."""

from typing import TypeAlias, assert_never, get_args

from msgspec.structs import replace
from telegram import Update

from core.rules import HOUSE_RULES
from tgbot.common.words import Words, languages
from tgbot.delivery.gateway import menu
from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, handles, turns_page
from tgbot.screens import buttons, welcome
from tgbot.screens.callback_data import Command
from tgbot.screens.screen import Screen, Toast
from tgbot.screens.settings import main_page, pace_page, rules_page
from tgbot.storage.ledger import Transaction, preferences
from tgbot.table import presets
from tgbot.table.model import Settings

SettingChange: TypeAlias = (
    buttons.SetPreset | buttons.SetPace | buttons.SetNight | buttons.SetRule | buttons.SetSwitch
)


async def settings(update: Update, context: Context) -> None:
    tx, visitor = context.ledger.read(), visitor_of(update)
    family = await tx.family(visitor.key.chat)
    reply(update, context, main_page(await words_for(tx, visitor), family.settings), "settings")


async def language(update: Update, context: Context) -> None:
    words = await words_for(context.ledger.read(), visitor_of(update))
    reply(update, context, welcome.language_page(words), "language")


@turns_page(buttons.SettingsPage)
async def turn_settings(tap: Tap[buttons.SettingsPage], tx: Transaction, words: Words) -> Screen:
    page = {"main": main_page, "rules": rules_page, "pace": pace_page}[tap.command.page]
    return page(words, (await tx.family(tap.visitor.key.chat)).settings)


@handles(*get_args(SettingChange))
async def change_setting(tap: Tap[SettingChange]) -> None:
    command = tap.command

    async def change(tx: Transaction) -> tuple[Words, Settings]:
        words, family = await words_for(tx, tap.visitor), await tx.family(tap.visitor.key.chat)
        await preferences.set_settings(tx, family, _changed(family.settings, command))
        return words, family.settings

    words, chosen = await tap.services.ledger.change(change)
    is_house_rule = isinstance(command, buttons.SetRule) and command.rule in HOUSE_RULES
    tap.turn_page(words, (rules_page if is_house_rule else main_page)(words, chosen), _saved(words, command))


@handles(buttons.SetChatLanguage)
async def change_language_in_settings(tap: Tap[buttons.SetChatLanguage]) -> None:
    words, chosen = await _set_language(tap, tap.command.language)
    tap.turn_page(words, main_page(words, chosen), Toast(words("toast-saved")))


@handles(buttons.SetLanguage)
async def change_language(tap: Tap[buttons.SetLanguage]) -> Toast | None:
    words, _ = await _set_language(tap, tap.command.language)
    toast = Toast(words("toast-language"))
    if tap.command.on == "lobby":
        return toast
    tap.turn_page(words, welcome.language_page(words), toast)
    return None


async def _set_language(tap: Tap[Command], language: str) -> tuple[Words, Settings]:
    async def change(tx: Transaction) -> tuple[Words, Settings]:
        family = await tx.family(tap.visitor.key.chat)
        if language in languages():
            await preferences.set_language(tx, family, language)
        return await words_for(tx, tap.visitor), family.settings

    words, settings = await tap.services.ledger.change(change)
    tap.services.tasks.start(menu.follow(tap.services.gateway, tap.visitor.key.chat, words))
    return words, settings


def _changed(old: Settings, command: SettingChange) -> Settings:
    match command:
        case buttons.SetPreset(preset=preset):
            return presets.with_preset(old, preset)
        case buttons.SetPace(pace=pace):
            return replace(old, pace=pace)
        case buttons.SetNight(night=night):
            return replace(old, night=night)
        case buttons.SetRule(rule=rule, on=on):
            return presets.with_rule(old, rule, on)
        case buttons.SetSwitch(switch=switch, on=on):
            return replace(old, **{switch: on})
        case _:
            assert_never(command)


def _saved(words: Words, command: SettingChange) -> Toast:
    """The page has no room to explain each switch, or when a change takes effect, so the toast does."""
    if isinstance(command, buttons.SetSwitch):
        return Toast(words(f"switch-{command.switch}.effect", state="on" if command.on else "off"))
    return Toast(words("toast-saved" if isinstance(command, buttons.SetPace) else "settings-next-deal"))
