"""The parts that the table and the hand share: who is awaited, who has what, and the beds."""

from collections.abc import Sequence

from core import Attack, Card, Rule, Waking
from tgbot.buttons import Address
from tgbot.screens import labels
from tgbot.screens.screen import Button, Html, Row, in_rows, lines
from tgbot.screens.words import Words
from tgbot.table.steps import Action
from tgbot.table.views import Public

BEDS_IN_A_ROW = 4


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


def seat_line(public: Public, index: int) -> str:
    words, view = Words(public.language), public.view
    queens = view.awake[index]
    counts = view.goal.points is not None
    progress = words("progress-queens", count=len(queens), goal=view.goal.queens)
    if view.goal.points is not None:
        progress += " · " + words("progress-points", count=view.points[index], goal=view.goal.points)
    shown = " ".join(labels.QUEENS[queen] + (str(queen.points) if counts else "") for queen in queens)
    return " · ".join(filter(None, [labels.seat_name(words, public.seats[index]), shown, progress]))


def standings(public: Public) -> Html:
    """Everything that the picture shows of the game, so that the caption alone is enough to play."""
    words, view = Words(public.language), public.view
    seats = []
    for index in range(view.players):
        seats.append(seat_line(public, index))
        if public.open_hands:
            seats.append(words("open-hand", cards=" ".join(map(labels.card_sign, public.open_hands[index]))))
    return lines(
        *seats, words("asleep", beds=" ".join(map(str, view.asleep))), house_rules(words, view.rules)
    )


def house_rules(words: Words, rules: Sequence[Rule]) -> str:
    return " · ".join(labels.rule_name(words, rule) for rule in rules)


def bed_rows(public: Public, address: Address) -> list[Row]:
    """Every bed keeps its place; an empty one is only a dot."""
    beds = [
        Button(
            f"🛏 {bed}" if bed in public.view.asleep else "·",
            address.data("move", public.step, Action.WAKE, bed),
        )
        for bed in range(1, public.view.bed_count + 1)
    ]
    return in_rows(beds, BEDS_IN_A_ROW)
