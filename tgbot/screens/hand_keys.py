"""The hand's keyboard: a way to every legal move, and back from every menu."""

from collections.abc import Sequence

from msgspec.structs import replace

import core
from core import Attack, Card, Queen, View, Waking
from core.discards import pattern
from tgbot import buttons
from tgbot.callback_data import Address
from tgbot.pictures.scenes import BEDS_IN_A_ROW
from tgbot.screens import labels, standing
from tgbot.screens.screen import Button, Row, Style, button, in_rows, keyboard
from tgbot.table import actions, lesson
from tgbot.table.actions import Action, Choice
from tgbot.table.refusals import Refused
from tgbot.table.views import Private
from tgbot.words import Words

LONGEST_HALF_ROW = 13
"""Characters that fit a button of a row of two, on a 360 px phone."""


class HandKeys:
    def __init__(self, private: Private, view: View, address: Address) -> None:
        self._private = private
        self._public = private.public
        self._view = view
        self._address = address
        self._words = Words(private.public.language)
        self._in_lesson = private.public.key.is_lesson

    def rows(self) -> list[Row]:
        if not self._private.is_awaited:
            return [self._cards(ticking=False)]
        match self._view.public.pending, self._private.choosing.menu:
            case Waking(), _:
                return keyboard([*self._beds(), [self._hint()]])
            case Attack() as attack, _:
                allow = self._button(self._words("button-allow"), Action.ALLOW)
                return keyboard([self._cards(ticking=False), [self._defence(attack)], [allow, self._hint()]])
            case _, "trash":
                return [*self._discards(numbers=False), [self._back()]]
            case _, "knight":
                return [*self._targets(Action.KNIGHT, core.PlayKnight), [self._back()]]
            case _, "potion":
                return [*self._targets(Action.POTION, core.PlayPotion), [self._back()]]
        return self._turn()

    def _turn(self) -> list[Row]:
        ticking, ticked = self._private.holder.own_sums, self._private.choosing.ticked
        if ticked:
            cards = ", ".join(labels.card_sign(self._view.hand[place]) for place in ticked)
            drop = self._button(
                self._words("button-drop", cards=cards), Action.DROP, _digits(ticked), "success"
            )
            return keyboard([self._cards(ticking), [drop], [self._back(), self._hint()]])
        has_pictures = any(not card.number for card in self._view.hand) and not self._in_lesson
        trash = self._button(self._words("button-trash"), Action.TRASH) if has_pictures else None
        ready_made = [] if ticking else self._discards(numbers=True)
        return keyboard([self._cards(ticking), *ready_made, [trash, self._hint()]])

    def _cards(self, ticking: bool) -> Row:
        row = []
        for place, card in enumerate(self._view.hand):
            if place in self._private.choosing.ticked:
                row.append(self._button(f"✓{labels.card_sign(card)}", Action.UNTICK, str(place), "success"))
            else:
                action = Action.TICK if ticking and card.number else Action.CARD
                row.append(self._button(labels.card_sign(card), action, str(place)))
        return row

    def _discards(self, *, numbers: bool) -> list[Row]:
        """Pairs and sums of numbers, or else picture cards alone and in pairs."""
        moves = [move for move in self._view.moves if isinstance(move, core.Discard)]
        found = []
        for move in sorted(moves, key=lambda move: -len(move.cards) if numbers else len(move.cards)):
            if bool(move.cards[0].number) != numbers or (numbers and len(move.cards) == 1):
                continue
            label = labels.equation(pattern(move.cards, self._view.public.rules))
            found.append(
                self._button(label if numbers else f"🗑 {label}", Action.DROP, self._places(move.cards))
            )
        short = [each for each in found if len(each.label) <= LONGEST_HALF_ROW]
        return [*([each] for each in found if each not in short), *in_rows(short, 2)]

    def _targets(self, action: Action, kind: type[core.PlayKnight | core.PlayPotion]) -> list[Row]:
        """A row for each opponent, as the picture has them: in the order that they play."""
        awake, seat = self._view.public.awake, self._view.seat
        return keyboard(
            [
                self._button(self._queen(queen), action, queen)
                for queen in queens
                if kind(queen) in self._view.moves
            ]
            for queens in awake[seat + 1 :] + awake[:seat]
        )

    def _queen(self, queen: Queen) -> str:
        counts = self._view.public.goal.points is not None
        return labels.QUEENS[queen] + (f" {queen.points}" if counts else "")

    def _defence(self, attack: Attack) -> Button | None:
        if core.Defend() not in self._view.moves:
            return None
        label = self._words("button-dragon" if attack.card is Card.KNIGHT else "button-wand")
        return self._button(label, Action.DEFEND, style="primary")

    def _beds(self) -> list[Row]:
        rows = standing.bed_rows(self._public, self._address)
        beds = enumerate((each for row in rows for each in row), start=1)
        lit = [replace(each, style=self._lit(Choice(Action.WAKE, str(bed)))) for bed, each in beds]
        return in_rows(lit, BEDS_IN_A_ROW)

    def _back(self) -> Button:
        return button(self._words("button-back"), buttons.Move(self._address, self._public.step, Action.BACK))

    def _hint(self) -> Button | None:
        if self._in_lesson:
            return None
        return button(self._words("button-hint"), buttons.Hint(self._address, self._public.step))

    def _button(self, label: str, action: Action, argument: str = "", style: Style | None = None) -> Button:
        data = buttons.Move(self._address, self._public.step, action, argument)
        return button(label, data, self._lit(Choice(action, argument)) or style)

    def _lit(self, choice: Choice) -> Style | None:
        """In the lesson, the button to tap is green."""
        if not (self._in_lesson and self._private.is_awaited):
            return None
        try:
            outcome = actions.meaning(self._view, self._private.choosing, choice)
        except Refused:
            return None
        return "success" if lesson.allows(self._public.step, outcome) else None

    def _places(self, cards: Sequence[Card]) -> str:
        places: list[int] = []
        for card in cards:
            places.append(
                next(i for i, held in enumerate(self._view.hand) if held is card and i not in places)
            )
        return _digits(sorted(places))


def _digits(places: Sequence[int]) -> str:
    return "".join(map(str, places))
