"""The keyboard of a decision: a way to every legal move, and back from every menu."""

from collections.abc import Sequence

import core
from core import Attack, Queen, View, Waking
from core.discards import pattern
from tgbot.common.words import Words
from tgbot.screens import buttons, labels
from tgbot.screens.callback_data import Address
from tgbot.screens.guide import MENUS, Guide, card_of, is_ready_made, is_sum
from tgbot.screens.pictures.scenes.play import BEDS_IN_A_ROW
from tgbot.screens.pictures.signs import QUEENS
from tgbot.screens.screen import LONGEST_HALF_ROW, Button, Row, Style, button, in_rows, keyboard
from tgbot.screens.sums import written
from tgbot.table import sums
from tgbot.table.actions import SURE, Action, Choice
from tgbot.table.model import Adding, Seat
from tgbot.table.sums import places_of
from tgbot.table.views import Private

MOST_ROWS = 4
"""No more rows of buttons fit a phone under a hand's picture."""


def targets(private: Private, view: View) -> list[tuple[Seat, list[Queen]]]:
    """Whom the open menu's Knight or Potion can be sent for, by owner, in the order of play."""
    attacks = [move for move in view.moves if isinstance(move, core.PlayKnight | core.PlayPotion)]
    in_reach = [move.queen for move in attacks if isinstance(move, MENUS[private.choosing.menu])]
    owners = list(zip(private.public.seats, view.public.awake, strict=True))
    owners = owners[view.seat + 1 :] + owners[: view.seat]
    found = [(seat, [queen for queen in queens if queen in in_reach]) for seat, queens in owners]
    return [(seat, queens) for seat, queens in found if queens]


class HandKeys:
    def __init__(self, private: Private, view: View, guide: Guide, address: Address) -> None:
        self._private, self._choosing, self._holder = private, private.choosing, private.holder
        self._view, self._guide, self._address = view, guide, address
        self._words = Words(private.public.language)

    def rows(self, spare: int = 0) -> list[Row]:
        """`spare` rows are left for the caller."""
        match self._view.public.pending, self._choosing.menu:
            case Waking(), _:
                return keyboard([*self._beds(), [self._hint()]])
            case Attack() as attack, "give_up":
                # The yes stands two rows away from the button that led here.
                sure = self._key(self._words(f"button-sure-{attack.card}"), Action.ALLOW, SURE)
                return keyboard([[sure], [self._defence(attack)], [self._back()]])
            case Attack() as attack, _:
                allow = self._key(self._words(f"button-allow-{attack.card}"), Action.ALLOW)
                return keyboard([self._cards(), [self._defence(attack)], [allow, self._hint()]])
            case _, "last_candle":
                # No button that leads here is in the bottom row, so a second tap cannot land on the yes.
                return [
                    [self._back("success")],
                    [self._key(self._words("button-sure-swap"), Action.ALLOW, SURE)],
                ]
            case _, "trash":
                return self._with_back(self._trash())
            case _, "knight" | "potion":
                return self._with_back(self._targets())
        return self._ticking() if self._choosing.ticked else self._turn(MOST_ROWS - spare)

    def _turn(self, most: int) -> list[Row]:
        has_pictures = any(not card.number for card in self._view.hand)
        may_trash = has_pictures and not self._private.public.lesson
        trash = self._key(self._words("button-trash"), Action.TRASH) if may_trash else None
        best = self._best()
        ready_made = self._ready_made(rows=most - 2 - bool(best), but=best)
        return keyboard([self._cards(), [best], *in_rows(ready_made, 2), [trash, self._hint()]])

    def _ticking(self) -> list[Row]:
        """The ticked cards get a button only once they can be swapped."""
        move, swap = core.Discard(sums.cards_at(self._view, self._choosing.ticked)), None
        if move in self._view.moves:
            is_on_the_way = bool(self._guide.hint) and move not in self._guide.moves
            label = self._words("button-swap", cards=self._equation(move))
            swap = self._key(
                label, Action.DROP, _digits(self._choosing.ticked), None if is_on_the_way else "success"
            )
        *rows, back = self._with_back(keyboard([self._cards(), [swap]]))
        return keyboard([*rows, [*back, self._hint()]])

    def _cards(self) -> Row:
        is_ticking = self._holder.adding is Adding.ALONE and self._view.public.pending is None
        lit, row = self._guide.places(), []
        for place, card in enumerate(self._view.hand):
            sign = labels.card_sign(card)
            if place in self._choosing.ticked:
                # The picture has the tick. On the button it would push the row past the picture's width.
                label = sign if self._private.public.settings.pictures else f"✓{sign}"
                row.append(self._key(label, Action.UNTICK, str(place), "primary"))
            elif together := self._meant_together(place):
                command = self._command(Action.DROP, together)
                row.append(button(sign, command, "success" if place in lit else None))
            elif is_ticking and card.number:
                row.append(self._key(sign, Action.TICK, str(place)))
            elif self._holder.is_little and not card.number and core.Discard((card,)) in self._guide.moves:
                row.append(self._key(sign, Action.DROP, str(place)))
            else:
                row.append(self._key(sign, Action.CARD, str(place)))
        return row

    def _meant_together(self, place: int) -> str:
        """A child who cannot read taps under a card, and means the green pair or sum that it belongs to."""
        if not self._holder.is_little or self._guide.sum_to_find:
            return ""
        for move in self._guide.moves:
            if isinstance(move, core.Discard) and is_ready_made(move):
                places = places_of(self._view.hand, move.cards)
                return _digits(places) if place in places else ""
        return ""

    def _best(self) -> Button | None:
        """For a child who cannot read, the best thing to do is the biggest button."""
        if not self._holder.is_little or not self._guide.moves or self._guide.lights_hint:
            return None
        move = self._guide.moves[0]
        if isinstance(move, core.Discard):
            return self._discard(move) if is_ready_made(move) and not self._guide.sum_to_find else None
        card = card_of(move, self._view)
        assert card is not None
        return self._key(labels.card_name(self._words, card), Action.CARD, str(self._view.hand.index(card)))

    def _ready_made(self, rows: int, but: Button | None) -> list[Button]:
        """Pairs and sums of numbers, the largest first. More takes the last place, and turns the pages."""
        moves = [move for move in self._view.moves if isinstance(move, core.Discard) and is_ready_made(move)]
        moves = [move for move in moves if not (self._holder.adding is Adding.ALONE and is_sum(move))]
        moves.sort(key=lambda move: (move not in self._guide.moves, -len(move.cards)))
        keys = [key for key in map(self._discard, moves) if key != but]
        if len(keys) <= 2 * rows or rows == 0:
            return keys[: 2 * rows]
        pages = in_rows(keys, 2 * rows - 1)
        page = self._choosing.more % len(pages)
        return [
            *pages[page],
            self._key(self._words("button-more"), Action.MORE, str((page + 1) % len(pages))),
        ]

    def _trash(self) -> list[Row]:
        """Each card under its picture, then the pairs of picture cards."""
        hand = self._view.hand
        singles = [
            self._key(labels.card_sign(card), Action.DROP, str(place)) for place, card in enumerate(hand)
        ]
        discards = [move for move in self._view.moves if isinstance(move, core.Discard)]
        return [singles, [self._discard(m) for m in discards if len(m.cards) > 1 and not m.cards[0].number]]

    def _discard(self, move: core.Discard) -> Button:
        label = self._equation(move)
        label = label if len(label) <= LONGEST_HALF_ROW else label.replace(" ", "")
        return self._key(label, Action.DROP, _digits(places_of(self._view.hand, move.cards)))

    def _equation(self, move: core.Discard) -> str:
        problem = sums.problem(self._view, move.cards, self._holder.adding)
        return (
            written(problem)
            if problem
            else labels.equation(self._words, pattern(move.cards, self._view.public.rules))
        )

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
        return self._key(self._words(f"button-stop-{attack.card}"), Action.DEFEND, style="success")

    def _beds(self) -> list[Row]:
        """Every bed keeps its place; an empty one is only a dot."""
        public = self._view.public
        beds = [
            self._key(str(bed) if bed in public.asleep else "·", Action.WAKE, str(bed))
            for bed in range(1, public.bed_count + 1)
        ]
        return in_rows(beds, BEDS_IN_A_ROW)

    def _with_back(self, rows: list[Row]) -> list[Row]:
        """Where the guide has nothing to offer, it leads back."""
        is_dead_end = self._guide.moves and not any(each.style == "success" for row in rows for each in row)
        return keyboard([*rows, [self._back("success" if is_dead_end else None)]])

    def _back(self, style: Style | None = None) -> Button:
        return button(self._words("button-back"), self._command(Action.BACK), style)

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
