"""/rules: a few illustrated pages."""

from typing import get_args

from core import Card, Rule
from core.rulebook import rulebook
from core.rules import HOUSE_RULES
from tgbot.common.words import Words
from tgbot.screens import buttons, labels
from tgbot.screens.pictures.scenes.play import RulePage, RulesScene
from tgbot.screens.screen import Screen, bold, button, defined, keyboard, lines
from tgbot.table.model import Settings

PAGES: tuple[RulePage, ...] = get_args(RulePage)


def rules(words: Words, settings: Settings, number: int | None = None) -> Screen:
    """Show the page of that number in `PAGES`, from 1. If this game has no such page, show its first."""
    pages = _pages(settings)
    index = pages.index(PAGES[number - 1]) if number and PAGES[number - 1] in pages else 0
    page, has_points = pages[index], Rule.QUEENS_ONLY not in settings.rules
    title = bold(f"{words(f'rules-{page}.title')} · {index + 1}/{len(pages)}")
    text = words(
        f"rules-{page}", points="yes" if has_points else "no", team="yes" if settings.together else "no"
    )
    house = [_house_rule(words, rule, rule in settings.rules) for rule in HOUSE_RULES if page == "house"]
    back = button(words("button-back"), _turn_to(pages[index - 1])) if index else None
    on = button(words("button-next"), _turn_to(pages[index + 1]), "primary") if page != pages[-1] else None
    scene = RulesScene(page, has_points or page != "goal") if settings.pictures else None
    return Screen(lines(title, text, *house), keyboard([[back, on]]), scene)


def _pages(settings: Settings) -> list[RulePage]:
    """Together's page takes the place of the goal for a team, and cards that are not dealt have no page."""
    pages: tuple[RulePage, ...] = ("together", *PAGES[1:-1]) if settings.together else PAGES
    is_peaceful = Card.KNIGHT not in rulebook(settings.rules).deck
    return [page for page in pages if not (is_peaceful and page in ("knight", "potion"))]


def _turn_to(page: RulePage) -> buttons.Rules:
    return buttons.Rules(PAGES.index(page) + 1)


def _house_rule(words: Words, rule: Rule, is_on: bool) -> str:
    return defined(labels.rule_name(words, rule), words(f"rule-{rule}.effect") + (" ✅" if is_on else ""))
