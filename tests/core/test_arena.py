import json
import subprocess

import pytest

from core import Rule
from core.computers.match import PLAYERS, Match
from tests.support.processes import COMMAND, ROOT


def arena(arguments):
    command = [*COMMAND, "arena", *arguments.split()]
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)


def test_all_cores_together_score_what_one_would():
    result = arena("child greedy --games 601 --players 3 --seed 5 --rule runs --json")
    alone = Match(3, 5, (Rule.RUNS,)).play(PLAYERS["child"], PLAYERS["greedy"], range(601))
    report = json.loads(result.stdout)
    assert (report["games"], report["win_rate"]) == (601, alone.win_rate)
    assert report["interval"][0] < report["win_rate"] < report["interval"][1]
    assert report["moves_per_second"] > 0
    assert result.stderr == "", "the progress bar is for terminals only"


def test_another_seed_gives_other_games():
    scores = {Match(seed=seed).play(PLAYERS["greedy"], PLAYERS["greedy"], range(20)) for seed in range(3)}
    assert len(scores) == 3


def test_the_plain_report_gives_the_rate_and_its_interval():
    first_line = arena("greedy random --games 10").stdout.splitlines()[0]
    assert first_line == "greedy wins 100.0% against random (95% interval 72.2% to 100.0%)"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("expert greedy", "expert"),
        ("child greedy --games 0", "--games"),
        ("child greedy --players 6", "--players"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    result = arena(arguments)
    assert result.returncode == 2
    assert cause in result.stderr
