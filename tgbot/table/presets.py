"""Changes to a chat's settings, and when each reaches a table."""

from enum import StrEnum, auto

from msgspec.structs import replace

from core import Level, Rule
from tgbot.model import Pace, Phase, Settings, Table


class Preset(StrEnum):
    CLASSIC = auto()
    LITTLE_ONES = auto()
    DELUXE = auto()


def with_preset(settings: Settings, preset: Preset) -> Settings:
    if preset is Preset.LITTLE_ONES:
        return replace(
            settings, rules=_ordered({Rule.QUEENS_ONLY, Rule.RUNS}), level=Level.GENTLE, pace=Pace.SLOW
        )
    rules = (Rule.DELUXE,) if preset is Preset.DELUXE else ()
    return replace(settings, rules=rules, level=Level.NORMAL, pace=Pace.NORMAL)


def is_on(settings: Settings, preset: Preset) -> bool:
    return with_preset(settings, preset) == settings


def with_rule(settings: Settings, rule: Rule, on: bool) -> Settings:
    rules = set(settings.rules)
    return replace(settings, rules=_ordered(rules | {rule} if on else rules - {rule}))


def follow(table: Table, settings: Settings) -> None:
    """A lobby takes everything. A running game takes only what changes no rule and shows no card."""
    if table.phase is not Phase.LOBBY:
        table.settings = replace(table.settings, pace=settings.pace, pictures=settings.pictures)
        return
    if settings.level is not table.settings.level:
        for seat in table.seats:
            seat.level = seat.level and settings.level
    table.settings = settings


def _ordered(rules: set[Rule]) -> tuple[Rule, ...]:
    return tuple(rule for rule in Rule if rule in rules)
