"""/settings: the presets first, and single rules a tap away."""

from core import Rule
from tgbot import buttons
from tgbot.records import LANGUAGES, Pace, Settings
from tgbot.screens import labels, standing
from tgbot.screens.screen import Button, Screen, bold, chosen, defined, in_rows, lines, paragraphs, switch
from tgbot.table import presets
from tgbot.table.presets import Preset
from tgbot.words import Words

SWITCHES = ("pictures", "open_hands", "always_ask")


def main_page(words: Words, settings: Settings) -> Screen:
    def option(label: str, name: str, value: object, is_on: bool) -> Button:
        return Button(f"✓ {label}" if is_on else label, buttons.data("set", name, value), chosen(is_on))

    text = paragraphs(
        bold(words("settings-title")),
        lines(*(defined(words(f"preset-{preset}"), words(f"preset-{preset}.effect")) for preset in Preset)),
        lines(*(defined(words(f"switch-{name}"), words(f"switch-{name}.effect")) for name in SWITCHES)),
        lines(standing.house_rules(words, settings.rules), words("settings-next-deal")),
    )
    classic, *others = (
        option(words(f"preset-{each}"), "preset", each, presets.is_on(settings, each)) for each in Preset
    )
    switches = [_switch(words(f"switch-{name}"), name, getattr(settings, name)) for name in SWITCHES]
    rows = [
        [classic],
        others,
        [Button(words("button-house-rules"), buttons.data("set", "page", "rules"))],
        [
            option(Words(each)("language-name"), "language", each, each == words.language)
            for each in LANGUAGES
        ],
        [Button(words(f"pace-{settings.pace}"), buttons.data("set", "pace", _after(settings.pace)))],
        *in_rows(switches, 2),
    ]
    return Screen(text, rows)


def rules_page(words: Words, settings: Settings) -> Screen:
    effects = lines(*(defined(labels.rule_name(words, rule), words(f"rule-{rule}.effect")) for rule in Rule))
    rows = [[_switch(labels.rule_name(words, rule), rule, rule in settings.rules)] for rule in Rule]
    back = [Button(words("button-back"), buttons.data("set", "page", "main"))]
    return Screen(
        paragraphs(bold(words("rules-house.title")), effects, words("settings-next-deal")), [*rows, back]
    )


def _switch(label: str, name: str, is_on: bool) -> Button:
    return switch(label, is_on, buttons.data("set", name, not is_on))


def _after(pace: Pace) -> Pace:
    paces = list(Pace)
    return paces[(paces.index(pace) + 1) % len(paces)]
