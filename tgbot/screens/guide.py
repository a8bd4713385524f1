"""Green means go: which of a hand's buttons are green, for the lesson, a hint or a child who cannot read."""

from collections.abc import Sequence
from typing import assert_never

import core
from core import Attack, Card, Move, View
from core.cards import DEFENCE
from core.tuples import without
from tgbot.table import actions, lesson, sums
from tgbot.table.actions import Action, Choice
from tgbot.table.model import Adding, Choosing
from tgbot.table.refusals import Refused
from tgbot.table.sums import places_of
from tgbot.table.views import Private

MENUS: dict[str, type[Move]] = {"knight": core.PlayKnight, "potion": core.PlayPotion, "trash": core.Discard}
"""The kind of move that each menu offers."""


class Guide:
    def __init__(self, private: Private, view: View) -> None:
        self._view, self._choosing, self._line = view, private.choosing, private.public.lesson
        self._adding = private.holder.adding
        self.hint = core.hint(view) if private.choosing.hinted else None
        self.moves: Sequence[Move] = ()
        """The moves that the green buttons lead to. It is empty if the player needs no guide."""
        if self._line:
            self.moves = [self._line.move]
        elif self.hint:
            self.moves = [self.hint.move]
        elif private.holder.is_little:
            self.moves = _best(view, private.choosing.menu)
        first = self.moves[0] if self.moves and self._adding is Adding.ALONE else None
        self.sum_to_find = (
            places_of(view.hand, first.cards)
            if first and is_sum(first) and isinstance(first, core.Discard)
            else []
        )
        """The places of a sum that the player is to find alone, so that it may not simply be lit."""

    @property
    def offers_a_search(self) -> bool:
        return bool(self.sum_to_find) and not self.hint

    @property
    def lights_hint(self) -> bool:
        return self._line is not None and lesson.wants_hint(self._line, self._choosing)

    @property
    def nudge(self) -> str:
        """The key of what a hint says about a sum to find."""
        left = self._left_to_tick()
        if len(left) == len(self.sum_to_find):
            return "hint-sum-start"
        return "hint-sum-next" if len(left) > 1 else "hint-sum-last"

    def lights(self, choice: Choice) -> bool:
        if not self.moves:
            return False
        if choice.action is Action.TICK:
            return int(choice.argument) in self.places()
        try:
            outcome = actions.meaning(self._view, self._choosing, self._adding, choice)
        except Refused:
            return False
        if self._line:
            return lesson.allows(self._line, self._view, self._choosing, outcome)
        if not isinstance(outcome, Choosing):
            return outcome in self.moves
        if outcome.asked:
            return core.Discard(sums.cards_at(self._view, outcome.asked)) in self.moves
        return choice.action is not Action.MORE and any(
            _is_in_menu(move, outcome.menu) for move in self.moves
        )

    def places(self) -> set[int]:
        """The cards that the green buttons play. The answer to a sum is never among them."""
        if self.lights_hint:
            return set()
        if self.sum_to_find:
            return self._to_tick()
        if self._choosing.ticked:
            return set()
        return {place for move in self.moves for place in self._places_of(move)}

    def _places_of(self, move: Move) -> list[int]:
        hand = self._view.hand
        if not (isinstance(move, core.Discard) and len(move.cards) > 1):
            return [place for place, card in enumerate(hand) if card is card_of(move, self._view)]
        problem = sums.problem(self._view, move.cards, self._adding)
        return places_of(hand, [Card(str(each)) for each in problem.shown if each] if problem else move.cards)

    def _to_tick(self) -> set[int]:
        """A hint lights the cards one by one, all but the last. Without one, any number will do."""
        view, ticked, left = self._view, self._choosing.ticked, self._left_to_tick()
        numbers = {place for place, card in enumerate(view.hand) if card.number and place not in ticked}
        if not self.hint:
            return numbers if not ticked or (len(ticked) > 1 and self._is_unfinished()) else set()
        if len(left) + len(ticked) > len(self.sum_to_find):
            return set()
        return set(left[:1]) if len(left) > 1 else numbers if left else set()

    def _is_unfinished(self) -> bool:
        view, ticked = self._view, self._choosing.ticked
        return sums.may_grow(view, ticked) and core.Discard(sums.cards_at(view, ticked)) not in view.moves

    def _left_to_tick(self) -> list[int]:
        """The addends come first, so that the last card left to find is their total."""
        hand, ticked = self._view.hand, self._choosing.ticked
        *addends, total = sorted((hand[place] for place in self.sum_to_find), key=lambda card: card.number)
        wanted = without([*reversed(addends), total], sums.cards_at(self._view, ticked))
        left: list[int] = []
        for card in wanted:
            left.append(next(p for p, held in enumerate(hand) if held is card and p not in (*ticked, *left)))
        return left


def is_sum(move: Move) -> bool:
    return isinstance(move, core.Discard) and len(move.cards) > 2


def is_ready_made(move: Move) -> bool:
    return isinstance(move, core.Discard) and len(move.cards) > 1 and bool(move.cards[0].number)


def card_of(move: Move, view: View) -> Card | None:
    """The card that a move is made with, or the first of them."""
    match move:
        case core.Discard():
            return move.cards[0]
        case core.PlayKing():
            return Card.KING
        case core.PlayJester():
            return Card.JESTER
        case core.PlayKnight():
            return Card.KNIGHT
        case core.PlayPotion():
            return Card.POTION
        case core.Defend():
            return DEFENCE[attack.card] if isinstance(attack := view.public.pending, Attack) else None
        case core.Wake() | core.Allow():
            return None
        case _:
            assert_never(move)


def _best(view: View, menu: str) -> list[Move]:
    """One thing to do, for a child who cannot read. Any bed, target or single number will serve."""
    if view.public.pending:
        return [core.Defend()] if core.Defend() in view.moves else list(view.moves)
    discards = [move for move in view.moves if isinstance(move, core.Discard)]
    singles: list[Move] = [move for move in discards if len(move.cards) == 1]

    def every(kind: type[Move]) -> list[Move]:
        return [move for move in view.moves if isinstance(move, kind)]

    if menu in MENUS:
        return singles if menu == "trash" else every(MENUS[menu])
    together = sorted(filter(is_ready_made, discards), key=lambda move: -len(move.cards))
    longest: list[Move] = [*together[:1]]
    numbers: list[Move] = [core.Discard((card,)) for card in view.hand if card.number]
    spare = max(view.hand, key=lambda card: (view.hand.count(card), card in DEFENCE))
    return (
        every(core.PlayKing)
        or every(core.PlayKnight)
        or list(filter(is_sum, longest))
        or every(core.PlayPotion)
        or every(core.PlayJester)
        or longest
        or numbers
        or [core.Discard((spare,))]
    )


def _is_in_menu(move: Move, menu: str) -> bool:
    """Numbers need no menu."""
    is_number = isinstance(move, core.Discard) and bool(move.cards[0].number)
    return menu in MENUS and isinstance(move, MENUS[menu]) and not is_number
