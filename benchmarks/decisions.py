"""How long a computer player thinks: `python -m benchmarks.decisions`.

Times every `choose` and `hint` in whole games of 2 to 5 seats, with no house rules and with all that add
moves. Each player starts in a new process, so filling the caches is counted. Exits with 1 over the limit.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from statistics import quantiles
from typing import Annotated

import typer

from core import Level, Move, Rule, View, apply, choose, deal, hint, view

LIMIT_MS = 5.0
RULE_SETS = ((), (Rule.DELUXE, Rule.BOTH_SIDES, Rule.PRODUCTS, Rule.RUNS))


def decide(player: str, seen: View, luck: int) -> Move:
    return hint(seen).move if player == "hint" else choose(Level(player), seen, luck=luck, people=(0,))


def milliseconds(player: str, games: int) -> list[float]:
    times: list[float] = []
    for game in range(games):
        state = deal(2 + game % 4, seed=game, rules=RULE_SETS[game // 4 % len(RULE_SETS)])
        while state.to_move is not None:
            # Processor time, so that a busy machine does not count against the player.
            start = time.process_time()
            move = decide(player, view(state, state.to_move), len(times))
            times.append((time.process_time() - start) * 1000)
            state, _ = apply(state, move)
    return times


def main(games: Annotated[int, typer.Option(min=1, help="Games for each player.")] = 400) -> None:
    print(f"{'':8}{'decisions':>10}{'median ms':>11}{'p99 ms':>9}")
    slowest = 0.0
    for player in (*Level, "hint"):
        with ProcessPoolExecutor(1) as fresh:
            times = fresh.submit(milliseconds, player, games).result()
        percentiles = quantiles(times, n=100)
        print(f"{player:8}{len(times):>10,}{percentiles[49]:>11.3f}{percentiles[98]:>9.3f}")
        slowest = max(slowest, percentiles[98])
    raise typer.Exit(int(slowest >= LIMIT_MS))


if __name__ == "__main__":
    typer.run(main)
