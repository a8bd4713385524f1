"""Changes to a chat's settings, and when each reaches a table."""

from enum import StrEnum, auto

from msgspec.structs import replace

from core import Level, Rule
from tgbot.table import lobby
from tgbot.table.model import Pace, Phase, Settings, Table

AT_ONCE = ("pace", "pictures", "animations")
"""The settings that change no rule and show no card."""


class Preset(StrEnum):
    CLASSIC = auto()
    LITTLE_ONES = auto()
    DELUXE = auto()


_PRESETS: dict[Preset, tuple[set[Rule], Level, Pace]] = {
    Preset.CLASSIC: (set(), Level.NORMAL, Pace.NORMAL),
    Preset.LITTLE_ONES: ({Rule.QUEENS_ONLY, Rule.RUNS}, Level.GENTLE, Pace.SLOW),
    Preset.DELUXE: ({Rule.DELUXE}, Level.NORMAL, Pace.NORMAL),
}


def with_preset(settings: Settings, preset: Preset) -> Settings:
    """All day stays under any preset. Peaceful and Together stay under any but Classic."""
    rules, level, pace = _PRESETS[preset]
    if preset is not Preset.CLASSIC:
        rules = rules | ({Rule.PEACEFUL, Rule.TOGETHER} & set(settings.rules))
    pace = Pace.ALL_DAY if settings.pace is Pace.ALL_DAY else pace
    return replace(settings, rules=_ordered(rules), level=level, pace=pace)


def is_on(settings: Settings, preset: Preset) -> bool:
    return with_preset(settings, preset) == settings


def with_rule(settings: Settings, rule: Rule, on: bool) -> Settings:
    rules = set(settings.rules)
    return replace(settings, rules=_ordered(rules | {rule} if on else rules - {rule}))


def follow(table: Table, settings: Settings) -> None:
    """Give a table its chat's new settings. A lobby takes them all, and a running game those `AT_ONCE`."""
    if table.phase is not Phase.LOBBY:
        table.settings = replace(table.settings, **{name: getattr(settings, name) for name in AT_ONCE})
        return
    if settings.level is not table.settings.level:
        for seat in table.seats:
            if seat.computer:
                lobby.cast(table, seat, settings.level)
    table.settings = settings
    lobby.ease_computers(table)


def _ordered(rules: set[Rule]) -> tuple[Rule, ...]:
    return tuple(rule for rule in Rule if rule in rules)
