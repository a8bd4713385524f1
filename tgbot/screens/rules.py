"""/rules: a few illustrated pages."""

from typing import get_args

from core import Rule
from core.rules import HOUSE_RULES
from tgbot.common.words import Words
from tgbot.screens import buttons, labels
from tgbot.screens.pictures.scenes.play import RulePage, RulesScene
from tgbot.screens.screen import Screen, bold, button, defined, keyboard, lines, paragraphs
from tgbot.table.model import Settings

PAGES: tuple[RulePage, ...] = get_args(RulePage)


def rules(words: Words, settings: Settings, number: int) -> Screen:
    """Pages count from 1."""
    page = PAGES[number - 1]
    title = bold(f"{words(f'rules-{page}.title')} · {number}/{len(PAGES)}")
    house = (
        [_house_rule(words, rule, rule in settings.rules) for rule in HOUSE_RULES] if page == "house" else []
    )
    back = button(words("button-back"), buttons.Rules(number - 1)) if number > 1 else None
    on = button(words("button-next"), buttons.Rules(number + 1), "primary") if number < len(PAGES) else None
    text = paragraphs(title, words(f"rules-{page}"), lines(*house))
    return Screen(text, keyboard([[back, on]]), RulesScene(page) if settings.pictures else None)


def _house_rule(words: Words, rule: Rule, is_on: bool) -> str:
    return defined(labels.rule_name(words, rule), words(f"rule-{rule}.effect") + (" ✅" if is_on else ""))
