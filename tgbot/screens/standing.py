"""The parts that the table and the hand share: who is awaited, who has what, and the beds."""

from collections.abc import Sequence

from core import Attack, Card, Rule, Waking
from tgbot import buttons
from tgbot.callback_data import Address
from tgbot.pictures.scenes import BEDS_IN_A_ROW
from tgbot.screens import labels
from tgbot.screens.screen import Html, Row, button, in_rows, lines
from tgbot.table.actions import Action
from tgbot.table.views import Public
from tgbot.words import Words


def awaited_line(public: Public) -> str:
    words, seat = Words(public.language), public.awaited
    assert seat is not None
    who = labels.seat_name(words, seat)
    match public.view.pending:
        case Waking():
            return words("awaited-bed", who=who)
        case Attack(card=card):
            return words("awaited-dragon" if card is Card.KNIGHT else "awaited-wand", who=who)
    return words("awaited-turn", who=who)


def seat_line(public: Public, index: int, *, brief: bool = False) -> str:
    """A brief line measures the seat against one goal only, so that it fits a phone with any name."""
    words, view = Words(public.language), public.view
    queens, points = view.awake[index], view.points[index]
    if view.goal.points is None:
        progress = words("progress-queens", count=len(queens), goal=view.goal.queens)
    elif brief:
        progress = f"{points}/{view.goal.points}"
    else:
        by_points = words("progress-points", count=points, goal=view.goal.points)
        progress = f"{len(queens)}/{view.goal.queens} · {by_points}" if queens else by_points
    return _line(words, public, index, progress)


def final_line(public: Public, index: int) -> str:
    words, view = Words(public.language), public.view
    counts = view.goal.points is not None and view.points[index]
    return _line(words, public, index, words("result-points", count=view.points[index]) if counts else "")


def _line(words: Words, public: Public, index: int, score: str) -> str:
    emblems = "".join(labels.QUEENS[queen] for queen in public.view.awake[index])
    name, held = labels.seat_name(words, public.seats[index]), f"{emblems} {score}".strip()
    return f"{name}: {held}" if held else name


def standings(public: Public, *, brief: bool = False) -> Html:
    """With the buttons, enough to play without the picture."""
    words, view = Words(public.language), public.view
    seats = []
    for index in range(view.players):
        seats.append(seat_line(public, index, brief=brief))
        if public.open_hands:
            seats.append(words("open-hand", cards=" ".join(map(labels.card_sign, public.open_hands[index]))))
    beds = "" if public.pictures else words("asleep", beds=" ".join(map(str, view.asleep)))
    return lines(*seats, beds, house_rules(words, view.rules))


def house_rules(words: Words, rules: Sequence[Rule]) -> str:
    return " · ".join(labels.rule_name(words, rule) for rule in rules)


def bed_rows(public: Public, address: Address) -> list[Row]:
    """Every bed keeps its place; an empty one is only a dot."""
    beds = [
        button(
            f"🛏 {bed}" if bed in public.view.asleep else "·",
            buttons.Move(address, public.step, Action.WAKE, str(bed)),
        )
        for bed in range(1, public.view.bed_count + 1)
    ]
    return in_rows(beds, BEDS_IN_A_ROW)
