"""The strong player: it puts a worth on every legal move, and notes where that worth comes from."""

from functools import cached_property
from math import inf
from statistics import fmean
from typing import assert_never

from msgspec import Struct

from core.cards import Card
from core.computers.counting import NUMBERS, CardCount
from core.computers.race import Bed, Change, Race
from core.computers.reasons import Reason
from core.computers.weights import TUNED, Weights
from core.moves import Allow, Defend, Discard, Move, PlayJester, PlayKing, PlayKnight, PlayPotion, Wake
from core.queens import Queen
from core.state import Attack, Waking
from core.tuples import without
from core.views import View

DIGITS = 9
"""Worths that agree this far are equal. The last digits of a sum differ between Python versions."""


class Option(Struct, frozen=True):
    """A move and its worth, in fresh cards."""

    move: Move
    worth: float
    reason: Reason
    """What the move is for."""
    insights: dict[Reason, float] = {}
    """The parts of `worth` that come from noticing something more."""
    queen: Queen | None = None
    bed: int | None = None
    seat: int | None = None


def strong(view: View, weights: Weights = TUNED) -> Move:
    return best_of(Appraisal(view, weights).options()).move


def best_of(options: list[Option]) -> Option:
    """Among equals the first wins, so a card is played sooner than thrown away."""
    return max(options, key=lambda option: round(option.worth, DIGITS))


class Appraisal:
    """One decision. A turn's worth is what it does for the race, plus the hand that it leaves."""

    def __init__(self, view: View, weights: Weights) -> None:
        self._view = view
        self._weights = weights

    def options(self) -> list[Option]:
        match self._view.public.pending:
            case Waking():
                return [self._wake()]
            case Attack(queen=queen):
                if Defend() in self._view.moves:
                    return [Option(Defend(), 0, Reason.DEFEND, queen=queen)]
                return [Option(Allow(), 0, Reason.NO_DEFENCE, queen=queen)]
            case None:
                return list(map(self._turn, self._view.moves))

    def _turn(self, move: Move) -> Option:
        match move:
            case Discard():
                return self._discard(move)
            case PlayKnight():
                return self._knight(move)
            case PlayPotion():
                return self._potion(move)
            case PlayKing():
                return self._king()
            case PlayJester():
                return self._jester()
            case Wake() | Defend() | Allow():
                raise ValueError(f"{move} does not begin a turn")
            case _:
                assert_never(move)

    def _wake(self) -> Option:
        bed, gain = self._best_bed
        if len(self._view.public.asleep) == 1:
            return Option(Wake(bed.number), gain, Reason.LAST_BED, bed=bed.number)
        if bed.known:
            return Option(Wake(bed.number), gain, Reason.KNOWN_BED, queen=bed.queens[0], bed=bed.number)
        return Option(Wake(bed.number), gain, Reason.NEW_BED, bed=bed.number)

    def _king(self) -> Option:
        bed, gain = self._best_bed
        if self._is_sure_win(bed):
            gain = inf
        worth = gain + self._hand_after(Card.KING)
        if not bed.known:
            return Option(PlayKing(), worth, Reason.KING)
        blind = fmean(self._bed_gains.values(), [len(other.queens) for other in self._bed_gains])
        insights = {Reason.KNOWN_BED: gain - blind}
        return Option(PlayKing(), worth, Reason.KING, insights, bed.queens[0], bed.number)

    def _jester(self) -> Option:
        seat, players = self._view.seat, self._view.public.players
        # Whoever the count reaches will choose the bed that suits them best, and so us least.
        gains = [
            self._best_bed[1] if other == seat else min(self._race.bed_gains(other).values())
            for other in range(players)
        ]
        chances = {card.number: self._count.chance(card) for card in NUMBERS}
        worth = sum(chance * gains[(seat + number - 1) % players] for number, chance in chances.items())
        worth += (1 - sum(chances.values())) * self._weights.second_move
        return Option(PlayJester(), worth + self._hand_after(Card.JESTER), Reason.JESTER)

    def _knight(self, move: PlayKnight) -> Option:
        prize = Change(self._view.seat, 1, move.queen.points)
        loss = self._loss(move.queen)
        reason = Reason.WINNING_STEAL if self._race.is_won_by(prize, loss) else Reason.STEAL
        return self._attack(
            move, Card.KNIGHT, reason, self._race.gain(prize, loss), self._weights.spent_dragon
        )

    def _potion(self, move: PlayPotion) -> Option:
        loss = self._loss(move.queen)
        setback, wake_next = self._race.gain(loss), 0.0
        if Card.KING in self._view.hand:
            woken = self._race.gain(loss, self._race.waking(self._view.seat, move.queen)) - setback
            wake_next = self._weights.wake_next * max(0, woken - self._best_bed[1])
        return self._attack(move, Card.POTION, Reason.SLEEP, setback + wake_next, 0, wake_next)

    def _attack(
        self,
        move: PlayKnight | PlayPotion,
        card: Card,
        reason: Reason,
        if_allowed: float,
        if_stopped: float,
        wake_next: float = 0,
    ) -> Option:
        loss = self._loss(move.queen)
        target = loss.seat
        chance = self._count.chance_unguarded(target, card)
        worth = chance * if_allowed + (1 - chance) * if_stopped + self._hand_after(card)
        # Remembering raises the chance only against a seat that let the last such attack through.
        remembered = chance - self._count.chance_unguarded(target, card, remembering=False)
        insights = {
            Reason.SLEEP_THEN_WAKE: chance * wake_next,
            Reason.UNGUARDED: remembered * max(0, if_allowed - if_stopped),
        }
        if self._race.is_about_to_win(target):
            insights[Reason.STOP_LEADER] = chance * self._race.gain(loss)
        return Option(move, worth, reason, insights, move.queen, seat=target)

    def _discard(self, move: Discard) -> Option:
        cards = move.cards
        if not cards[0].number:
            reason = Reason.SPARE_CARD
        else:
            reason = Reason.MANY_CARDS if len(cards) > 1 else Reason.NEW_CARD
        pictures, numbers = self._worth_of(without(self._view.hand, cards))
        return Option(move, len(cards) + pictures + numbers, reason, {Reason.KEEP_NUMBERS: numbers})

    def _hand_after(self, played: Card) -> float:
        return 1 + sum(self._worth_of(without(self._view.hand, (played,))))

    def _worth_of(self, kept: tuple[Card, ...]) -> tuple[float, float]:
        """The worth of the picture cards kept, and of the numbers."""
        pictures = sum([self._keeping.get(card, 0) for card in kept])
        return pictures, self._weights.numbers * self._count.promise(kept)

    def _loss(self, queen: Queen) -> Change:
        return Change(self._view.public.owner(queen), -1, -queen.points)

    def _is_sure_win(self, bed: Bed) -> bool:
        seat = self._view.seat
        rivals = self._view.public.awake[seat]
        return all(
            queen.rival not in rivals and self._race.is_won_by(Change(seat, 1, queen.points))
            for queen in bed.queens
        )

    @cached_property
    def _keeping(self) -> dict[Card, float]:
        weights, count = self._weights, self._count
        dragon = weights.dragon + weights.dragon_per_threat * count.threat(Card.KNIGHT)
        return {
            Card.KING: weights.king,
            Card.JESTER: weights.jester,
            Card.KNIGHT: weights.knight,
            Card.POTION: weights.potion,
            Card.DRAGON: dragon if count.to_come(Card.KNIGHT) else 0,
            Card.WAND: weights.wand_per_threat * count.threat(Card.POTION),
        }

    @cached_property
    def _best_bed(self) -> tuple[Bed, float]:
        gains = self._bed_gains
        bed = max(gains, key=lambda bed: (self._is_sure_win(bed), round(gains[bed], DIGITS)))
        return bed, gains[bed]

    @cached_property
    def _bed_gains(self) -> dict[Bed, float]:
        return self._race.bed_gains(self._view.seat)

    @cached_property
    def _race(self) -> Race:
        return Race(self._view.public, self._view.seat, self._weights)

    @cached_property
    def _count(self) -> CardCount:
        return CardCount(self._view)
