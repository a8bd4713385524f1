"""/settings: the presets and switches first, with the pace and the house rules a tap away."""

from core import Night, Rule
from core.rules import HOUSE_RULES
from tgbot.common.words import Words, languages
from tgbot.screens import buttons, labels
from tgbot.screens.callback_data import Command
from tgbot.screens.pictures.signs import RULES
from tgbot.screens.screen import (
    Button,
    Screen,
    bold,
    button,
    chosen,
    defined,
    in_rows,
    lines,
    paragraphs,
    switch,
)
from tgbot.table import presets
from tgbot.table.model import SWITCHES, Pace, Settings
from tgbot.table.presets import Preset

_IDLE_IN_A_TEAM = ("open_hands", "always_ask")
"""A team's hands are always open and nobody attacks, so the nights take the place of these switches."""


def main_page(words: Words, settings: Settings) -> Screen:
    names = [name for name in SWITCHES if not (settings.together and name in _IDLE_IN_A_TEAM)]
    signs = " ".join(RULES[rule] for rule in settings.rules if rule in HOUSE_RULES)
    text = lines(
        bold(words("settings-title")),
        *(defined(words(f"preset-{each}"), words(f"preset-{each}.effect")) for each in Preset),
        defined(labels.rule_name(words, Rule.TOGETHER), words("rule-together.effect")),
        words("settings-night") if settings.together else words("settings-always-ask"),
        signs and words("lobby-rules", signs=signs),
    )
    classic, *others = (
        _option(words(f"preset-{each}"), buttons.SetPreset("preset", each), presets.is_on(settings, each))
        for each in Preset
    )
    nights = [
        button(words("night", night=each), buttons.SetNight("night", each), chosen(each is settings.night))
        for each in Night
    ]
    language_row = [
        _option(
            Words(each)("language-name"), buttons.SetChatLanguage("language", each), each == words.language
        )
        for each in languages()
    ]
    rows = [
        [classic, _rule(words, settings, Rule.TOGETHER)],
        *([nights] if settings.together else []),
        *([each] for each in others),
        *in_rows([_switch(words, name, getattr(settings, name)) for name in names], 2),
        [
            button(words(f"pace-{settings.pace}.button"), buttons.SettingsPage("page", "pace")),
            button(words("button-house-rules"), buttons.SettingsPage("page", "rules")),
        ],
        language_row,
    ]
    return Screen(text, rows)


def pace_page(words: Words, settings: Settings) -> Screen:
    paces = [
        _option(words(f"pace-{each}"), buttons.SetPace("pace", each), each is settings.pace) for each in Pace
    ]
    text = paragraphs(bold(words("settings-pace")), words("settings-about-pace"))
    return Screen(text, [*in_rows(paces, 2), [_back(words)]])


def rules_page(words: Words, settings: Settings) -> Screen:
    effects = (defined(labels.rule_name(words, rule), words(f"rule-{rule}.effect")) for rule in HOUSE_RULES)
    text = lines(bold(words("rules-house.title")), *effects, words("settings-next-deal"))
    return Screen(text, in_rows([*(_rule(words, settings, rule) for rule in HOUSE_RULES), _back(words)], 2))


def _option(label: str, command: Command, is_on: bool) -> Button:
    return button(f"✓ {label}" if is_on else label, command, chosen(is_on))


def _switch(words: Words, name: str, is_on: bool) -> Button:
    return switch(words(f"switch-{name}"), is_on, buttons.SetSwitch(name, not is_on))


def _rule(words: Words, settings: Settings, rule: Rule) -> Button:
    return switch(
        words(f"rule-{rule}"), rule in settings.rules, buttons.SetRule(rule, rule not in settings.rules)
    )


def _back(words: Words) -> Button:
    return button(words("button-back"), buttons.SettingsPage("page", "main"))
