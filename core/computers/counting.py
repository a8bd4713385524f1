"""Counting cards: what the deck and the other hands are likely to hold."""

from collections import Counter
from functools import cache, lru_cache

from core.cards import DEFENCE, Card, in_order
from core.discards import legal_discards
from core.rulebook import rulebook
from core.rules import HAND_SIZE, Rule
from core.views import View

NUMBERS = tuple(card for card in Card if card.number)


class CardCount:
    """The cards that one seat has not seen since the last shuffle."""

    def __init__(self, view: View) -> None:
        self._view = view
        public = view.public
        self._seen = Counter(public.discards + view.hand)
        seen_in_hand = public.open_hands or [clues.shown for clues in public.clues]
        self._shown = [card for seat in self._opponents() for card in seen_in_hand[seat]]
        self._copies = _copies(public.rules)
        self._unseen = max(1, public.deck_size + HAND_SIZE * (public.players - 1) - len(self._shown))
        self._number_chances = [self.chance(number) for number in NUMBERS]

    def to_come(self, card: Card) -> int:
        """How many are in the deck or in other hands."""
        return self._copies[card] - self._seen.get(card, 0)

    def threat(self, attack: Card) -> float:
        """The share of this card among those to come, damped where few are left."""
        return self.to_come(attack) / (self._unseen + HAND_SIZE)

    def chance(self, card: Card) -> float:
        """The chance that the next card drawn is this one."""
        return self._hidden(card) / self._unseen

    def promise(self, kept: tuple[Card, ...]) -> float:
        """How many cards one more draw is expected to add to the largest discard of numbers."""
        growth = _growth(in_order([card for card in kept if card.number]), self._view.public.rules)
        return sum([chance * more for chance, more in zip(self._number_chances, growth, strict=True)])

    def chance_unguarded(self, target: int, attack: Card, *, remembering: bool = True) -> float:
        """The chance that `target` holds no defence against this attack.

        Players keep their defences. So a hidden one is as likely to be any card that a seat has held since it
        last went undefended as to be any card in the deck.
        """
        public, defence = self._view.public, DEFENCE[attack]
        if defence in public.clues[target].shown:
            return 0
        held = {}
        for seat in self._opponents():
            clues = public.clues[seat]
            since = clues.allowed_at(attack)
            held[seat] = clues.spent - since if remembering and since is not None else clues.spent + HAND_SIZE
        places = max(1, public.deck_size + sum(held.values()))
        return (1 - held[target] / places) ** self._hidden(defence)

    def _hidden(self, card: Card) -> int:
        return self.to_come(card) - self._shown.count(card)

    def _opponents(self) -> list[int]:
        return [seat for seat in range(self._view.public.players) if seat != self._view.seat]


@cache
def _copies(rules: tuple[Rule, ...]) -> Counter[Card]:
    return Counter(rulebook(rules).deck)


@lru_cache(maxsize=4096)
def _growth(numbers: tuple[Card, ...], rules: tuple[Rule, ...]) -> tuple[int, ...]:
    """For each number that could be drawn, by how many cards the largest discard would grow."""

    def largest(cards: tuple[Card, ...]) -> int:
        return max((len(discard.cards) for discard in legal_discards(cards, rules)), default=1)

    now = largest(numbers)
    return tuple(largest((*numbers, drawn)) - now for drawn in NUMBERS)
