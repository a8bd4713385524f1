"""The words that the table and the hand share: who is awaited, and who has what."""

from collections.abc import Sequence

from core import Attack, Rule, Waking
from tgbot.common.words import Words
from tgbot.screens import labels
from tgbot.screens.pictures.signs import QUEENS
from tgbot.screens.screen import Html, lines
from tgbot.table.views import Public


def awaited_line(public: Public) -> str:
    words, seat = Words(public.language), public.awaited
    assert seat is not None
    who = labels.mover_name(words, seat)
    match public.view.pending:
        case Waking():
            return words("awaited-bed", who=who)
        case Attack(card=card):
            return words(f"awaited-{card}", who=who)
    return words("awaited-turn", who=who)


def in_brief(public: Public) -> Html:
    """Who is which animal, and their queens: a line each that fits a phone."""
    seats = (seat_line(public, index, _points(public, index)) for index in range(public.view.players))
    return lines(_night(public), *seats)


def _points(public: Public, index: int) -> str:
    points, goal = public.view.points[index], public.view.goal.points
    return Words(public.language)("progress-points", count=points, goal=goal) if goal and points else ""


def _night(public: Public) -> str:
    view = public.view
    if view.candles is None:
        return ""
    return Words(public.language)("progress-night", candles=view.candles, asleep=len(view.asleep))


def names_alone(public: Public) -> str:
    return " · ".join(labels.seat_name(Words(public.language), seat) for seat in public.seats)


def in_full(public: Public) -> Html:
    """Who has what, and which beds are left. With the buttons, this is enough to play without a picture."""
    words, view = Words(public.language), public.view
    seats = []
    for index, queens in enumerate(view.awake):
        count = words("progress-queens", count=len(queens), goal=view.goal.queens)
        progress = [count if queens and not view.goal.shared else "", _points(public, index)]
        seats.append(seat_line(public, index, " · ".join(filter(None, progress))))
        if public.open_hands:
            seats.append(words("open-hand", cards=" ".join(map(labels.card_sign, public.open_hands[index]))))
    return lines(
        _night(public),
        *seats,
        words("asleep", beds=" ".join(map(str, view.asleep))),
        house_rules(words, view.rules),
    )


def seat_line(public: Public, index: int, score: str) -> str:
    words, seat = Words(public.language), public.seats[index]
    name = labels.seat_name(words, seat)
    if seat.is_minded and public.awaited:
        name = words("seat-minded", who=name)
    held = " ".join(filter(None, ["".join(QUEENS[queen] for queen in public.view.awake[index]), score]))
    return f"{name}: {held}" if held else name


def house_rules(words: Words, rules: Sequence[Rule]) -> str:
    return " · ".join(labels.rule_name(words, rule) for rule in rules)
