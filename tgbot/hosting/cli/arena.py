"""`sleeping-queens arena`: measure one computer player against another."""

import json
import os
import signal
import sys
import time
from functools import partial
from multiprocessing import Pool
from typing import Annotated

import typer

from core import Rule
from core.computers.match import PLAYERS, Match, Score
from core.rulebook import rulebook
from core.rules import MAX_PLAYERS, MIN_PLAYERS
from core.together import MOST_CANDLES

MOST_GAMES = 100_000_000
_BATCH = 250


def _known(name: str) -> str:
    if name not in PLAYERS:
        raise typer.BadParameter(f"there is no player {name!r}; choose from {', '.join(PLAYERS)}")
    return name


def arena(
    a: Annotated[str, typer.Argument(callback=_known, help=f"Who is measured: {', '.join(PLAYERS)}.")],
    b: Annotated[str, typer.Argument(callback=_known, help="Who takes every other seat.")],
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="Games to play.")] = 10_000,
    players: Annotated[int, typer.Option(min=MIN_PLAYERS, max=MAX_PLAYERS, help="Seats at the table.")] = 2,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    rule: Annotated[list[Rule] | None, typer.Option(help="A house rule; repeat for more.")] = None,
    candles: Annotated[
        int | None, typer.Option(min=1, max=MOST_CANDLES, help="The team's candles, with --rule together.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Seat one A among Bs, rotate the seats, and print how often A wins."""
    match = Match(players, seed, tuple(rule or ()), candles)
    is_team = rulebook(match.rules).team
    if candles and not is_team:
        raise typer.BadParameter("--candles needs --rule together")
    score, seconds = _play_all(match, a, b, games)
    low, high = score.interval
    speed = round(score.moves / max(seconds, time.get_clock_info("process_time").resolution))
    if as_json:
        report = {
            "games": games,
            "win_rate": score.win_rate,
            "interval": [low, high],
            "moves_per_second": speed,
        }
        typer.echo(json.dumps(report))
    elif is_team:
        typer.echo(f"{a} wins {score.win_rate:.1%} together with {b} (95% interval {low:.1%} to {high:.1%})")
        typer.echo(f"Games: {games:,}. Moves a second on one core: {speed:,}.")
    else:
        typer.echo(f"{a} wins {score.win_rate:.1%} against {b} (95% interval {low:.1%} to {high:.1%})")
        typer.echo(f"Games: {games:,}. Fair share: {1 / players:.1%}. Moves a second on one core: {speed:,}.")


def _play_all(match: Match, a: str, b: str, games: int) -> tuple[Score, float]:
    """The score, and the processor time that it took on all cores together."""
    batches = [range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH)]
    total, seconds = Score(), 0.0
    with (
        # Ctrl-C is for this process, which then stops the workers.
        Pool(min(_cores(), len(batches)), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool,
        typer.progressbar(length=games, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar,
    ):
        for score, spent in pool.imap_unordered(partial(_play_batch, match, a, b), batches):
            total += score
            seconds += spent
            bar.update(score.games)
    return total, seconds


def _play_batch(match: Match, a: str, b: str, games: range) -> tuple[Score, float]:
    start = time.process_time()
    score = match.play(PLAYERS[a], PLAYERS[b], games)
    return score, time.process_time() - start


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
