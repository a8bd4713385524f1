"""Tune the strong player's weights against greedy: `python -m benchmarks.tune`.

The method is simultaneous perturbation (SPSA). Every weight is nudged up or down at random, and one deal is
played twice: with the nudges and with their opposites. Each round moves the weights toward the side that won
more. The result is the mean of the later rounds, printed as the `TUNED` of core/computers/weights.py.
"""

import sys
from functools import partial
from multiprocessing import Pool
from statistics import fmean
from typing import Annotated

import typer

from core.chance import pick, stream
from core.computers.match import Match
from core.computers.strong import strong
from core.computers.weights import Weights
from core.computers.yardsticks import greedy

# Each weight's starting value, and its nudge. Luck drowns small nudges, so they are large.
START = {
    "king": (2.0, 0.5),
    "jester": (-0.5, 0.3),
    "knight": (1.2, 0.4),
    "potion": (0.4, 0.3),
    "dragon": (2.0, 0.5),
    "dragon_per_threat": (15.0, 4.0),
    "wand_per_threat": (18.0, 4.0),
    "numbers": (1.0, 0.3),
    "spent_dragon": (1.5, 0.5),
    "wake_next": (1.0, 0.4),
    "second_move": (4.0, 0.8),
    "urgency": (12.0, 2.0),
    "slack": (0.8, 0.2),
}
STEP = 5.0
"""Nudges moved in a round for each unit of win rate that the nudge gained."""

MATCH = Match(players=2, seed=-1)
"""Win rates are measured on other seeds."""


def compare(weights: dict[str, float], game: int) -> dict[str, float]:
    """For each weight, +1 if nudging it up won this deal and down lost it, -1 for the reverse, else 0."""
    luck = stream(game, "nudges")
    signs = {name: pick((-1, 1), luck) for name in weights}

    def wins(side: int) -> float:
        nudged = Weights(
            **{name: value + side * signs[name] * START[name][1] for name, value in weights.items()}
        )
        return MATCH.play(lambda view, _luck: strong(view, nudged), greedy, [game]).win_rate

    lead = wins(+1) - wins(-1)
    return {name: lead * sign for name, sign in signs.items()}


def tune(
    rounds: Annotated[int, typer.Option(min=1)] = 40,
    deals: Annotated[int, typer.Option(min=1, help="Deals in a round; each is played twice.")] = 1000,
) -> None:
    weights = {name: value for name, (value, _) in START.items()}
    path = []
    with Pool() as pool, typer.progressbar(range(rounds), file=sys.stderr) as bar:
        for number in bar:
            results = pool.map(partial(compare, weights), range(number * deals, (number + 1) * deals))
            weights = {
                name: value + STEP * START[name][1] * fmean(result[name] for result in results)
                for name, value in weights.items()
            }
            path.append(weights)
    print("TUNED = Weights(")
    for name in weights:
        print(f"    {name}={fmean(step[name] for step in path[rounds // 2 :]):.2f},")
    print(")")


if __name__ == "__main__":
    typer.run(tune)
