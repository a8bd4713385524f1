"""The keyboard of a decision: a way to every legal move, and back from every menu."""

from collections.abc import Sequence

import core
from core import Attack, Card, Queen, View, Waking
from core.discards import pattern
from tgbot.common.words import Words
from tgbot.screens import buttons, labels
from tgbot.screens.callback_data import Address
from tgbot.screens.guide import Guide, is_ready_made, places_of
from tgbot.screens.pictures.scenes.play import BEDS_IN_A_ROW
from tgbot.screens.pictures.signs import QUEENS
from tgbot.screens.screen import LONGEST_HALF_ROW, Button, Row, Style, button, in_rows, keyboard
from tgbot.table.actions import Action, Choice
from tgbot.table.model import Adding, Seat
from tgbot.table.views import Private

MOST_READY_MADE = 4


def targets(private: Private, view: View) -> list[tuple[Seat, list[Queen]]]:
    """Whom the open menu's Knight or Potion can be sent for, by owner, in the order of play."""
    kind = core.PlayKnight if private.choosing.menu == "knight" else core.PlayPotion
    owners = list(zip(private.public.seats, view.public.awake, strict=True))
    owners = owners[view.seat + 1 :] + owners[: view.seat]
    found = [(seat, [queen for queen in queens if kind(queen) in view.moves]) for seat, queens in owners]
    return [(seat, queens) for seat, queens in found if queens]


class HandKeys:
    def __init__(self, private: Private, view: View, guide: Guide, address: Address) -> None:
        self._private, self._choosing = private, private.choosing
        self._view, self._guide, self._address = view, guide, address
        self._words = Words(private.public.language)
        # A child who cannot read has one way to do each thing, unless a hint leads elsewhere.
        self._is_simple = private.holder.is_little and not private.choosing.hinted

    def rows(self) -> list[Row]:
        match self._view.public.pending, self._choosing.menu:
            case Waking(), _:
                return keyboard([*self._beds(), [self._hint()]])
            case Attack() as attack, _:
                return keyboard([self._cards(), [self._defence(attack)], [self._allow(attack), self._hint()]])
            case _, "trash":
                return self._with_back(self._trash())
            case _, "knight" | "potion":
                return self._with_back(self._targets())
        return self._turn()

    def _turn(self) -> list[Row]:
        if ticked := self._choosing.ticked:
            cards = ", ".join(labels.card_sign(self._view.hand[place]) for place in ticked)
            style: Style | None = None if self._guide.moves else "success"
            drop = self._key(self._words("button-drop", cards=cards), Action.DROP, _digits(ticked), style)
            back = self._key(self._words("button-back"), Action.BACK)
            return keyboard([self._cards(), [drop], [back, self._hint()]])
        has_pictures = any(not card.number for card in self._view.hand)
        may_trash = has_pictures and not self._is_simple and not self._private.public.lesson
        trash = self._key(self._words("button-trash"), Action.TRASH) if may_trash else None
        ready_made = [] if self._private.holder.adding is Adding.ALONE else self._ready_made()
        return keyboard([self._cards(), *in_rows(ready_made, 2), [trash, self._hint()]])

    def _cards(self) -> Row:
        is_ticking = self._private.holder.adding is Adding.ALONE and self._view.public.pending is None
        row = []
        for place, card in enumerate(self._view.hand):
            sign, action = labels.card_sign(card), Action.CARD
            if place in self._choosing.ticked:
                row.append(self._key(f"✓{sign}", Action.UNTICK, str(place), "primary"))
                continue
            if together := self._lit_together(place):
                row.append(self._key(sign, Action.DROP, together))
                continue
            if is_ticking and card.number:
                action = Action.TICK
            elif self._is_simple and not card.number and core.Discard((card,)) in self._guide.moves:
                action = Action.DROP
            row.append(self._key(sign, action, str(place)))
        return row

    def _lit_together(self, place: int) -> str:
        """A child who cannot read taps under a lit card, and means the pair or sum that it is lit for."""
        if not self._private.holder.is_little:
            return ""
        moves = (move for move in self._guide.moves if isinstance(move, core.Discard) and is_ready_made(move))
        holding = [found for move in moves if place in (found := places_of(self._view.hand, move.cards))]
        return _digits(max(holding, key=len, default=[]))

    def _ready_made(self) -> list[Button]:
        """Pairs and sums of numbers, the largest first. More takes the last place, and turns the pages."""
        moves = [move for move in self._view.moves if isinstance(move, core.Discard) and is_ready_made(move)]
        moves.sort(key=lambda move: (not self._guide.wants(move), -len(move.cards)))
        if len(moves) <= MOST_READY_MADE:
            return [self._discard(move) for move in moves]
        pages = in_rows(moves, MOST_READY_MADE - 1)
        page = self._choosing.more % len(pages)
        self._guide.only(pages[page])
        more = self._key(self._words("button-more"), Action.MORE, str((page + 1) % len(pages)))
        return [*map(self._discard, pages[page]), more]

    def _trash(self) -> list[Row]:
        """Each card under its picture, then the pairs of picture cards."""
        hand = self._view.hand
        singles = [
            self._key(labels.card_sign(card), Action.DROP, str(place)) for place, card in enumerate(hand)
        ]
        discards = [move for move in self._view.moves if isinstance(move, core.Discard)]
        return [singles, [self._discard(m) for m in discards if len(m.cards) > 1 and not m.cards[0].number]]

    def _discard(self, move: core.Discard) -> Button:
        label = labels.equation(self._words, pattern(move.cards, self._view.public.rules))
        label = label if len(label) <= LONGEST_HALF_ROW else label.replace(" ", "")
        return self._key(label, Action.DROP, _digits(places_of(self._view.hand, move.cards)))

    def _targets(self) -> list[Row]:
        action, public = Action(self._choosing.menu), self._private.public

        def label(seat: Seat, queen: Queen) -> str:
            owner = "" if public.settings.pictures else labels.sign(seat)
            return owner + QUEENS[queen] + (f" {queen.points}" if public.points_count else "")

        found = targets(self._private, self._view)
        return [[self._key(label(seat, queen), action, queen) for queen in queens] for seat, queens in found]

    def _defence(self, attack: Attack) -> Button | None:
        if core.Defend() not in self._view.moves:
            return None
        label = self._words("button-dragon" if attack.card is Card.KNIGHT else "button-wand")
        return self._key(label, Action.DEFEND, style=None if self._guide.moves else "success")

    def _allow(self, attack: Attack) -> Button:
        label = self._words("button-give-up" if attack.card is Card.KNIGHT else "button-let-sleep")
        return self._key(label, Action.ALLOW)

    def _beds(self) -> list[Row]:
        """Every bed keeps its place; an empty one is only a dot."""
        public = self._view.public
        beds = [
            self._key(str(bed) if bed in public.asleep else "·", Action.WAKE, str(bed))
            for bed in range(1, public.bed_count + 1)
        ]
        return in_rows(beds, BEDS_IN_A_ROW)

    def _with_back(self, rows: list[Row]) -> list[Row]:
        """Where the guide has nothing to offer in a menu, it leads back."""
        is_dead_end = self._guide.moves and not any(each.style == "success" for row in rows for each in row)
        back = button(
            self._words("button-back"), self._command(Action.BACK), "success" if is_dead_end else None
        )
        return keyboard([*rows, [back]])

    def _hint(self) -> Button | None:
        public = self._private.public
        if public.lesson and not self._guide.lights_hint:
            return None
        command = buttons.Hint(self._address, public.step)
        return button(self._words("button-hint"), command, "success" if public.lesson else None)

    def _key(self, label: str, action: Action, argument: str = "", style: Style | None = None) -> Button:
        is_lit = self._guide.lights(Choice(action, argument))
        return button(label, self._command(action, argument), "success" if is_lit else style)

    def _command(self, action: Action, argument: str = "") -> buttons.Move:
        return buttons.Move(self._address, self._private.public.step, action, argument)


def _digits(places: Sequence[int]) -> str:
    return "".join(map(str, places))
