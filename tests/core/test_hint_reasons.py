"""Every hint of many seeded games: it is strong's move, and its sentence is true and can be filled in."""

import re
from itertools import compress, product
from random import Random

import pytest

from core import Level, Reason, Rule, apply, choose, deal, hint, view
from core.chance import pick
from tests.core.hint_facts import FACTS, check
from tests.support.processes import ROOT

RULE_SETS = [tuple(compress(Rule, chosen)) for chosen in product((False, True), repeat=len(Rule))]
FIELDS = {"queen": "queen", "queen-acc": "queen", "$bed": "bed", "$who": "seat"}
RARE = {Reason.KING_FOR_CARD, Reason.KING_NO_USE, Reason.KING_WOULD_LOSE, Reason.RIVAL_BED, Reason.SPARE_CARD}
"""Too rare to count on in these games. test_hints.py has a position for each."""


def hinted_game(seed):
    """Each decision and its hint. A third of the moves are random, as a family's may be."""
    luck = Random(seed)
    state = deal(pick((2, 3, 4, 5), luck), seed=seed, rules=RULE_SETS[seed % len(RULE_SETS)])
    while state.to_move is not None:
        seen = view(state, state.to_move)
        given = hint(seen)
        yield state, given
        state, _ = apply(state, pick(seen.moves, luck) if luck.random() < 1 / 3 else given.move)


@pytest.fixture(scope="module")
def hints():
    return [decision for seed in range(len(RULE_SETS)) for decision in hinted_game(seed)]


def test_every_reason_given_is_true(hints):
    for state, given in hints:
        check(state, given)
    assert {given.reason for _, given in hints} | RARE == set(Reason) == set(FACTS)


def test_a_hint_is_strongs_move(hints):
    for state, given in hints[::5]:
        assert given.move == choose(Level.STRONG, view(state, state.to_move), luck=0, people=[])


@pytest.mark.parametrize("file", sorted(ROOT.glob("locales/*/hints.ftl")), ids=lambda file: file.parent.name)
def test_each_reason_is_one_short_sentence_that_its_hint_can_fill(hints, file):
    sentences = dict(re.findall(r"^hint-(\w+) = (.+)", file.read_text(encoding="utf-8"), re.MULTILINE))
    assert set(sentences) == set(Reason)
    for sentence in sentences.values():
        assert re.fullmatch(r"[^.!?]{1,70}[.!?]", sentence)
    for _, given in hints:
        for hole in re.findall(r"{ (\S+) }", sentences[given.reason]):
            assert getattr(given, FIELDS[hole]) is not None
