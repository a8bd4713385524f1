"""Games between computer players, and the score."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from math import sqrt
from random import Random

from msgspec import Struct

from core.chance import stream
from core.computers import yardsticks
from core.computers.levels import Level, play
from core.dealing import deal
from core.engine import apply
from core.moves import Move
from core.rules import MAX_PLAYERS, Rule
from core.views import View, view

Player = Callable[[View, Random], Move]


def _computer(level: Level, view: View, luck: Random) -> Move:
    """Opponents count as people. Teammates do not, or each would leave the waking to the next."""
    return play(level, view, luck, () if view.public.book.team else range(MAX_PLAYERS))


PLAYERS: dict[str, Player] = {
    **{level.value: partial(_computer, level) for level in Level},
    "greedy": yardsticks.greedy,
    "dreamy": yardsticks.dreamy,
    "child": yardsticks.child,
    "random": yardsticks.random,
}

_Z_95 = 1.959964


class Score(Struct, frozen=True):
    games: int = 0
    wins: Fraction = Fraction()
    """A shared win counts as a share, and a team's win as a whole one."""
    moves: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(self.games + other.games, self.wins + other.wins, self.moves + other.moves)

    @property
    def win_rate(self) -> float:
        return float(self.wins / self.games)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        rate, pull = self.win_rate, _Z_95**2 / self.games
        middle = (rate + pull / 2) / (1 + pull)
        reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        return max(0, middle - reach), min(1, middle + reach)


class Match(Struct, frozen=True):
    """An endless series of games. Each is decided by the seed and its number, so they can be shared out."""

    players: int = 2
    seed: int = 0
    rules: tuple[Rule, ...] = ()
    candles: int | None = None

    def play(self, one: Player, others: Player, games: Iterable[int]) -> Score:
        """The score of `one`, who moves up a seat from game to game."""
        return sum((self._game(one, others, number) for number in games), Score())

    def _game(self, one: Player, others: Player, number: int) -> Score:
        luck = stream(self.seed, f"game {number}")
        state = deal(self.players, seed=int(luck.random() * 2**53), rules=self.rules, candles=self.candles)
        ours, moves = number % self.players, 0
        while (seat := state.to_move) is not None:
            player = one if seat == ours else others
            state, _ = apply(state, player(view(state, seat), luck))
            moves += 1
        shares = 1 if state.book.team else len(state.winners)
        return Score(1, Fraction(ours in state.winners, shares), moves)
