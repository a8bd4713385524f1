"""Recorded games and saved states. They must mean the same in every later version, on every Python."""

import json
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from core import Attack, Rule, State, Waking, apply, public_view
from core.events import Event
from core.records import Record, parse_move, replay

GOLDEN = Path(__file__).with_name("golden")


def lines(name):
    return (GOLDEN / name).read_text(encoding="utf-8").splitlines()


def states_of(line):
    record = msgspec.json.decode(line, type=Record)
    state = record.dealt()
    for move in record.moves:
        state, _ = apply(state, parse_move(move))
        yield state


@pytest.mark.parametrize("number", range(len(lines("games.jsonl"))))
def test_a_recorded_game_ends_as_it_always_has(number):
    assert replay(lines("games.jsonl")[number]) == json.loads(lines("outcomes.jsonl")[number])


def test_the_recorded_games_cover_every_rule_and_table_size_and_several_shuffles():
    ends = [list(states_of(line))[-1] for line in lines("games.jsonl")]
    assert {rule for state in ends for rule in state.rules} == set(Rule)
    assert {state.players for state in ends} == {2, 3, 4, 5}
    assert max(state.shuffles for state in ends) > 1


def test_saved_states_load_as_the_positions_they_were():
    reached = {state for line in lines("games.jsonl") for state in states_of(line)}
    saved = [msgspec.json.decode(line, type=State) for line in lines("states.jsonl")]
    assert set(saved) <= reached
    assert {type(state.pending) for state in saved} == {type(None), Waking, Attack}
    assert {type(event) for state in saved for event in public_view(state).story} == set(get_args(Event))
