"""Games between computer players, and the score."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from math import sqrt
from random import Random

from msgspec import Struct

from core.chance import stream
from core.computers import yardsticks
from core.computers.gentle import gentle
from core.computers.normal import normal
from core.computers.strong import strong
from core.dealing import deal
from core.engine import apply
from core.moves import Move
from core.rules import MAX_PLAYERS, Rule
from core.views import View, view

Player = Callable[[View, Random], Move]

PLAYERS: dict[str, Player] = {
    "gentle": partial(gentle, people=range(MAX_PLAYERS)),
    "normal": normal,
    "strong": lambda view, _luck: strong(view),
    "greedy": yardsticks.greedy,
    "child": yardsticks.child,
    "random": yardsticks.random,
}

_Z_95 = 1.959964


class Score(Struct, frozen=True):
    games: int = 0
    wins: Fraction = Fraction()
    """A shared win counts as a share."""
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

    def play(self, one: Player, others: Player, games: Iterable[int]) -> Score:
        """The score of `one`, who moves up a seat from game to game."""
        return sum((self._game(one, others, number) for number in games), Score())

    def _game(self, one: Player, others: Player, number: int) -> Score:
        luck = stream(self.seed, f"game {number}")
        state = deal(self.players, seed=int(luck.random() * 2**53), rules=self.rules)
        ours, moves = number % self.players, 0
        while (seat := state.to_move) is not None:
            player = one if seat == ours else others
            state, _ = apply(state, player(view(state, seat), luck))
            moves += 1
        return Score(1, Fraction(ours in state.winners, len(state.winners)), moves)
