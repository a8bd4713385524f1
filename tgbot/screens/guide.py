"""Green means go: which of a hand's buttons are green, for the lesson, a hint or a child who cannot read."""

from collections import Counter
from collections.abc import Sequence

import core
from core import Card, Move, View
from core.cards import DEFENCE
from tgbot.table import actions, lesson
from tgbot.table.actions import Action, Choice
from tgbot.table.model import Adding, Choosing
from tgbot.table.refusals import Refused
from tgbot.table.views import Private


class Guide:
    def __init__(self, private: Private, view: View) -> None:
        self._view, self._choosing, self._line = view, private.choosing, private.public.lesson
        self.hint = core.hint(view) if private.choosing.hinted else None
        self.keeps_sum_secret = private.holder.adding is Adding.ALONE and _is_sum(
            self.hint.move if self.hint else None
        )
        """A child who finds sums alone is shown only where to start."""
        self.moves: Sequence[Move] = ()
        """Those that the green buttons lead to. Empty if the player needs no guide."""
        if self._line:
            self.moves = [self._line.move]
        elif self.hint:
            self.moves = [self.hint.move]
        elif private.holder.is_little:
            self.moves = _good_enough(view)

    @property
    def lights_hint(self) -> bool:
        return self._line is not None and lesson.wants_hint(self._line, self._choosing)

    def lights(self, choice: Choice) -> bool:
        if not self.moves:
            return False
        try:
            outcome = actions.meaning(self._view, self._choosing, choice)
        except Refused:
            return False
        if self._line:
            return lesson.allows(self._line, self._choosing, outcome)
        if choice.action is Action.TICK:
            return int(choice.argument) in self.places()
        if isinstance(outcome, Choosing):
            return choice.action is not Action.MORE and outcome.menu in map(_menu_of, self.moves)
        return any(_is_same(outcome, move) for move in self.moves)

    def places(self) -> set[int]:
        """The cards that the green buttons play."""
        hand = self._view.hand
        if self.lights_hint:
            return set()
        if self.keeps_sum_secret and isinstance(move := self.moves[0], core.Discard):
            return {hand.index(max(move.cards, key=lambda card: card.number))}
        found = set()
        for move in self.moves:
            if isinstance(move, core.Discard) and len(move.cards) > 1:
                found |= set(places_of(hand, move.cards))
            else:
                found |= {place for place, card in enumerate(hand) if card is _card_of(move, self._view)}
        return found

    def only(self, shown: Sequence[Move]) -> None:
        """Leave out the ready-made discards that wait behind More."""
        self.moves = [
            move for move in self.moves if not is_ready_made(move) or any(_is_same(move, s) for s in shown)
        ]

    def wants(self, move: Move) -> bool:
        """Whether a lesson or a hint singles this move out."""
        return bool(self._line or self.hint) and _is_same(move, self.moves[0])


def is_ready_made(move: Move) -> bool:
    return isinstance(move, core.Discard) and len(move.cards) > 1 and bool(move.cards[0].number)


def places_of(hand: Sequence[Card], cards: Sequence[Card]) -> list[int]:
    places: list[int] = []
    for card in cards:
        places.append(next(place for place, held in enumerate(hand) if held is card and place not in places))
    return sorted(places)


def _good_enough(view: View) -> list[Move]:
    """Whatever does something; else a number to swap; else a picture card that can be spared."""
    if core.Defend() in view.moves:
        return [core.Defend()]
    doing = [move for move in view.moves if not isinstance(move, core.Discard) or is_ready_made(move)]
    numbers: list[Move] = [core.Discard((card,)) for card in view.hand if card.number]
    spare = max(view.hand, key=lambda card: (view.hand.count(card), card in DEFENCE))
    return doing or numbers or [core.Discard((spare,))]


def _card_of(move: Move, view: View) -> Card | None:
    match move, view.public.pending:
        case core.Discard(cards=cards), _:
            return cards[0]
        case core.Defend(), core.Attack(card=attack):
            return DEFENCE[attack]
    plays = {core.PlayKing: Card.KING, core.PlayJester: Card.JESTER, core.PlayKnight: Card.KNIGHT}
    return (plays | {core.PlayPotion: Card.POTION}).get(type(move))


def _menu_of(move: Move) -> str | None:
    if isinstance(move, core.Discard):
        return None if move.cards[0].number else "trash"
    return (
        "knight"
        if isinstance(move, core.PlayKnight)
        else "potion"
        if isinstance(move, core.PlayPotion)
        else None
    )


def _is_sum(move: Move | None) -> bool:
    return isinstance(move, core.Discard) and len(move.cards) > 2


def _is_same(one: Move, other: Move) -> bool:
    if isinstance(one, core.Discard) and isinstance(other, core.Discard):
        return Counter(one.cards) == Counter(other.cards)
    return one == other
