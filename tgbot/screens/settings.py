"""/settings: the presets first, and single rules a tap away."""

from core import Rule
from core.rules import HOUSE_RULES
from tgbot.common.words import Words, languages
from tgbot.screens import buttons, labels, standing
from tgbot.screens.screen import (
    Button,
    Screen,
    bold,
    button,
    chosen,
    defined,
    in_pairs,
    lines,
    paragraphs,
    switch,
)
from tgbot.table import presets
from tgbot.table.model import SWITCHES, Pace, Settings
from tgbot.table.presets import Preset


def main_page(words: Words, settings: Settings) -> Screen:
    def option(label: str, command: buttons.SettingsCommand, is_on: bool) -> Button:
        return button(f"✓ {label}" if is_on else label, command, chosen(is_on))

    text = paragraphs(
        bold(words("settings-title")),
        lines(*(defined(words(f"preset-{preset}"), words(f"preset-{preset}.effect")) for preset in Preset)),
        lines(*(defined(words(f"switch-{name}"), words(f"switch-{name}.effect")) for name in SWITCHES)),
        words("pace-all_day.effect") if settings.pace is Pace.ALL_DAY else "",
        lines(standing.house_rules(words, settings.rules), words("settings-next-deal")),
    )
    classic, *others = (
        option(words(f"preset-{each}"), buttons.SetPreset("preset", each), presets.is_on(settings, each))
        for each in Preset
    )
    switches = [_switch(words, name, getattr(settings, name)) for name in SWITCHES]
    rows = [
        [classic],
        *([each] for each in others),
        [button(words("button-house-rules"), buttons.SettingsPage("page", "rules"))],
        [
            option(
                Words(each)("language-name"),
                buttons.SetChatLanguage("language", each),
                each == words.language,
            )
            for each in languages()
        ],
        [button(words(f"pace-{settings.pace}"), buttons.SetPace("pace", _after(settings.pace)))],
        *in_pairs(switches),
    ]
    return Screen(text, rows)


def rules_page(words: Words, settings: Settings) -> Screen:
    effects = lines(
        *(defined(labels.rule_name(words, rule), words(f"rule-{rule}.effect")) for rule in HOUSE_RULES)
    )
    rows = [[_rule(words, rule, rule in settings.rules)] for rule in HOUSE_RULES]
    back = [button(words("button-back"), buttons.SettingsPage("page", "main"))]
    return Screen(
        paragraphs(bold(words("rules-house.title")), effects, words("settings-next-deal")), [*rows, back]
    )


def _switch(words: Words, name: str, is_on: bool) -> Button:
    return switch(words(f"switch-{name}"), is_on, buttons.SetSwitch(name, not is_on))


def _rule(words: Words, rule: Rule, is_on: bool) -> Button:
    return switch(labels.rule_name(words, rule), is_on, buttons.SetRule(rule, not is_on))


def _after(pace: Pace) -> Pace:
    paces = list(Pace)
    return paces[(paces.index(pace) + 1) % len(paces)]
