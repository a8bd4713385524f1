"""The words that the table and the hand share: who is awaited, and who has what."""

from collections.abc import Sequence
from functools import lru_cache

from core import Attack, Card, Rule, Waking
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
            return words("awaited-dragon" if card is Card.KNIGHT else "awaited-wand", who=who)
    return words("awaited-turn", who=who)


def in_brief(public: Public) -> Html:
    """Who is which animal, and their queens: a line each that fits a phone."""
    points, goal = public.view.points, public.view.goal.points
    scores = (f"{each}/{goal}" if goal and each else "" for each in points)
    return lines(*(seat_line(public, index, score) for index, score in enumerate(scores)))


def names_alone(public: Public) -> str:
    return " · ".join(labels.seat_name(Words(public.language), seat) for seat in public.seats)


@lru_cache(maxsize=1)
def in_full(public: Public) -> Html:
    """With the buttons, enough to play without the picture."""
    words, view = Words(public.language), public.view
    seats = []
    for index, queens in enumerate(view.awake):
        progress = words("progress-queens", count=len(queens), goal=view.goal.queens)
        if view.goal.points:
            progress += " · " + words("progress-points", count=view.points[index], goal=view.goal.points)
        seats.append(seat_line(public, index, progress))
        if public.open_hands:
            seats.append(words("open-hand", cards=" ".join(map(labels.card_sign, public.open_hands[index]))))
    return lines(
        *seats, words("asleep", beds=" ".join(map(str, view.asleep))), house_rules(words, view.rules)
    )


def seat_line(public: Public, index: int, score: str) -> str:
    words, seat = Words(public.language), public.seats[index]
    name = labels.seat_name(words, seat)
    if seat.is_minded and not public.view.winners:
        name = words("seat-minded", who=name)
    held = " ".join(filter(None, ["".join(QUEENS[queen] for queen in public.view.awake[index]), score]))
    return f"{name}: {held}" if held else name


def house_rules(words: Words, rules: Sequence[Rule]) -> str:
    return " · ".join(labels.rule_name(words, rule) for rule in rules)
