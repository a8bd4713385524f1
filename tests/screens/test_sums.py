"""The four steps of adding, on the hand."""

import re
from collections import Counter
from copy import deepcopy
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest
from msgspec.structs import replace

import core
from core import Card, Level, Rule
from core.rules import HOUSE_RULES
from tests.support.phones import PRIVATE, choice_of, family, greens, key_for, keys, labels, screen_of, tap
from tests.support.positions import cards, position
from tests.support.screens import main_screen
from tests.support.tables import NOW
from tgbot.screens.pictures.scenes.play import HandScene, Moment
from tgbot.screens.pictures.scenes.sums import Amount, SumScene
from tgbot.screens.screen import escape, plain
from tgbot.table import computers, deadlines, sums
from tgbot.table.actions import Action
from tgbot.table.model import Adding, Phase
from tgbot.table.sums import Worked

WATCH, TOTAL, MISSING, ALONE = Adding


def child(step, hand="4 9 2 dragon 6", *, reads=True, rules=(), other="Dad", **options):
    return family((reads, step), other, state=position(hand, "", rules=rules), rules=rules, **options)


def answers(table):
    return [key for key in keys(screen_of(table)) if key_is(key, Action.ANSWER)]


def key_is(key, action):
    return bool(choice := choice_of(key)) and choice.action is action


def tick(table, *numbers):
    for number in numbers:
        tap(
            table,
            next(key for key in keys(screen_of(table)) if key_is(key, Action.TICK) and key.label == number),
        )


def test_a_child_who_watches_sees_the_things_add_up_with_no_more_taps():
    table = child(WATCH)
    assert tap(table, "4 + 2 = 6") is None
    assert screen_of(table).scene == Moment("sum", "fox", cards=("4", "2", "6"), pattern="sum")
    assert not key_for(screen_of(table), Action.NEXT)


def test_a_grown_up_notices_nothing():
    table = family("Mum", "Dad", state=position("4 2 6", ""))
    tap(table, "4 + 2 = 6")
    assert (table.state.to_move, type(screen_of(table).scene)) == (1, HandScene)


@pytest.mark.parametrize(
    ("step", "label", "right", "amount"),
    [(TOTAL, "4 + 2 = ?", "6", Amount((4, 2))), (MISSING, "4 + ? = 6", "2", Amount((4,), wanted=6))],
)
def test_a_sum_is_asked_and_then_is_a_moment_that_everyone_sees(step, label, right, amount):
    table = child(step)
    tap(table, label)
    screen = screen_of(table)
    assert (screen.scene.amounts, answers(table)) == ((amount,), greens(screen))
    assert [face.card for face in screen.scene.cards] == labels(answers(table))
    assert tap(table, next(key for key in answers(table) if key.label == right)) == Worked(
        (4, 2), first_try=True
    )
    assert isinstance(screen_of(table).scene, Moment)
    assert keys(screen_of(table)) == [key_for(screen_of(table), Action.NEXT)]
    assert (screen_of(table, 2).scene.moment.kind, main_screen(table).scene.kind) == ("sum", "sum")
    assert "👏" in labels(keys(screen_of(table, 2)))


def test_what_is_missing_is_answered_with_a_card_from_the_hand():
    table = child(MISSING)
    tap(table, "4 + ? = 6")
    assert labels(answers(table)) == ["4", "9", "2", "6"]


@pytest.mark.parametrize(("step", "lit"), [(TOTAL, ["4", "2"]), (MISSING, ["4", "6"])])
@pytest.mark.parametrize("hinted", [False, True])
def test_neither_green_nor_the_hint_gives_the_answer_away(step, lit, hinted):
    table = child(step, reads=False)
    if hinted:
        tap(table, "💡")
    assert [face.card for face in screen_of(table).scene.cards if face.lit] == lit
    tap(table, greens(screen_of(table))[0])
    assert len(greens(screen_of(table))) > 2


@pytest.mark.parametrize("step", [TOTAL, MISSING])
def test_a_mistake_is_drawn_beside_the_right_amount_goes_away_and_is_seen_by_nobody_else(step):
    table = child(step)
    before, right = deepcopy(table), {TOTAL: "6", MISSING: "2"}[step]
    tap(table, "?")
    wrong = next(key for key in answers(table) if key.label != right)
    tap(table, wrong)
    tried = int(wrong.label)
    compared = {TOTAL: [(4, 2), (tried,)], MISSING: [(4, tried), (6,)]}[step]
    assert [amount.parts for amount in screen_of(table).scene.amounts] == compared
    assert wrong not in answers(table)
    assert (table.state, main_screen(table), screen_of(table, 2)) == (
        before.state,
        main_screen(before),
        screen_of(before, 2),
    )
    for label in ("Back", "?"):  # Starting again does not make it a first try.
        tap(table, label)
    assert tap(table, next(key for key in answers(table) if key.label == right)) == Worked(
        (4, 2), first_try=False
    )


def test_an_old_card_button_tapped_under_a_question_is_no_worked_sum():
    table = child(TOTAL)
    nine = screen_of(table).keyboard[0][1]
    tap(table, "?")
    assert tap(table, nine) is None
    assert "swaps the 9" in screen_of(table).text


@pytest.mark.parametrize("step", Adding)
def test_pairs_stay_ready_made(step):
    table = child(step, "5 5 9 dragon wand")
    assert tap(table, "5 and 5") is None
    assert table.state.discards == cards("5 5")


def test_nothing_is_green_for_ticked_cards_until_they_can_be_swapped():
    table = child(ALONE, "2 3 4 9 dragon")
    for number, green in (("2", ["🔄 Swap 2"]), ("3", []), ("4", []), ("9", ["🔄 Swap 4 + 3 + 2 = 9"])):
        tick(table, number)
        assert labels(greens(screen_of(table))) == green
    assert tap(table, "Swap") == Worked((4, 3, 2), first_try=True)


@pytest.mark.parametrize(
    ("numbers", "said"),
    [
        ("2 3 6", "3 + 2 makes 5, not 6."),
        ("2 3 4", "3 + 2 makes 5, not 4."),
        ("6 7 8", "7 + 6 makes 13, not 8."),
    ],
)
def test_a_wrong_sum_is_shown_as_a_sum_and_its_ticks_go(numbers, said):
    table = child(ALONE, f"{numbers} dragon wand")
    tick(table, *numbers.split())
    screen = screen_of(table)
    assert escape(said) in screen.text
    assert [sum(amount.parts) for amount in screen.scene.amounts] == list(
        map(int, re.findall(r"\d+", said)[2:])
    )
    assert not any(face.ticked for face in screen.scene.cards)


def test_equal_sums_are_called_right_where_they_cannot_be_swapped():
    table = child(ALONE, "1 4 2 3 dragon")
    tick(table, "1", "4", "2", "3")
    assert "4\xa0+\xa01\xa0=\xa03\xa0+\xa02 is right" in screen_of(table).text
    assert not greens(screen_of(table))


@pytest.mark.parametrize(
    ("rule", "numbers", "said"),
    [
        (Rule.RUNS, "4 5 6", "finds a run"),
        (Rule.PRODUCTS, "2 3 6", "multiplies"),
        (Rule.BOTH_SIDES, "1 6 3 4", "equal sums"),
    ],
)
def test_what_else_a_child_finds_is_cheered_too(rule, numbers, said):
    table = child(ALONE, f"{numbers} dragon", rules=(rule,))
    tick(table, *numbers.split())
    assert tap(table, "Swap") == Worked((), first_try=True)
    assert said in screen_of(table).text
    assert key_for(screen_of(table), Action.NEXT)


@pytest.mark.parametrize(("step", "label"), [(TOTAL, "?"), (MISSING, "?"), (ALONE, "9")])
def test_nobody_hurries_a_child_who_is_counting(step, label):
    table = child(step)
    for _ in range(2):
        deadlines.upcoming(table, NOW.now, NOW).fire(table, NOW)
    assert (table.waiting.reminded_at, table.waiting.may_stand_in) == (NOW.now, True)
    tap(table, label)
    assert (table.waiting.reminded_at, table.waiting.may_stand_in) == (None, False)
    assert deadlines.upcoming(table, NOW.now, NOW) is None


def test_without_pictures_there_are_still_things_to_count():
    table = child(TOTAL, pictures=False)
    tap(table, "?")
    assert "🔴🔴🔴🔴 🔵🔵" in plain(screen_of(table).text)


@pytest.mark.parametrize("step", Adding)
@pytest.mark.parametrize("reads", [False, True])
@pytest.mark.parametrize("is_shared", [False, True], ids=["alone", "on a shared phone"])
def test_children_finish_games_by_green_buttons_and_with_mistakes(step, reads, is_shared):
    slips = worked = 0
    for seed in range(4):
        other = (not reads, step) if is_shared else Level.GENTLE
        table, luck = family((reads, step), other, chat=PRIVATE, seed=seed), Random(seed)
        for _ in range(1500):
            if not table.awaited:
                break
            screen, ticks = (
                screen_of(table),
                [key for key in keys(screen_of(table)) if key_is(key, Action.TICK)],
            )
            if not table.awaited.is_person and not greens(screen):
                computers.move(table, NOW)
            elif (
                ticks
                and (len(table.choosing.ticked) == 2 or luck.random() < 0.3)
                and not table.choosing.hinted
            ):
                tap(table, luck.choice(ticks))
            elif greens(screen):
                worked += bool(tap(table, luck.choice(greens(screen))))
            else:
                assert table.awaited.reads
                tap(table, "💡")
            slips += table.choosing.slipped
        assert table.phase is Phase.WON
    assert (bool(slips), bool(worked)) == (step is not WATCH,) * 2


@pytest.mark.parametrize("step", Adding)
@pytest.mark.parametrize("pick", [0, -1])
def test_a_child_who_always_taps_the_same_green_finishes_too(step, pick):
    table = family((False, step), (False, step), chat=PRIVATE, rules=(Rule.RUNS,))
    for _ in range(600):
        if table.awaited:
            tap(table, greens(screen_of(table))[pick])
    assert table.phase is Phase.WON


def every_problem(rules, step, every):
    dealt = core.deal(2, seed=1, rules=rules)
    numbers = [card for card in Card if card.number]
    for hand in list(combinations_with_replacement(numbers, 5))[::every]:
        view = core.view(replace(dealt, hands=(hand, hand)), 0)
        for move in view.moves:
            if problem := sums.problem(view, move.cards, step):
                yield hand, move, problem


@pytest.mark.parametrize("step", [TOTAL, MISSING])
def test_every_question_is_true_and_has_exactly_one_right_number_under_every_house_rule(step):
    arithmetic = [rule for rule in HOUSE_RULES if rule in (Rule.BOTH_SIDES, Rule.PRODUCTS, Rule.RUNS)]
    rule_sets = [*(chosen for size in range(4) for chosen in combinations(arithmetic, size)), tuple(Rule)]
    lengths = set()
    for number, rules in enumerate(rule_sets):
        for hand, move, problem in every_problem(rules, step, every=7 if number else 1):
            assert sorted(problem.numbers) == sorted(card.number for card in move.cards)
            filled = [
                [answer if each is None else each for each in problem.shown] for answer in problem.answers
            ]
            assert sum(sum(addends) == total for *addends, total in filled) == 1
            if step is TOTAL:
                assert len(problem.answers) == 3
                assert all(1 <= each <= 10 and abs(each - problem.total) <= 2 for each in problem.answers)
            else:
                assert set(problem.answers) == {card.number for card in hand}
            lengths.add(len(problem.addends))
    assert lengths == {2, 3, 4}


def test_neither_its_place_nor_its_size_gives_the_right_answer_away():
    problems = [problem for _, _, problem in every_problem((), TOTAL, every=1) if 3 <= problem.total <= 8]
    for order in (list, sorted):
        places = Counter(order(problem.answers).index(problem.total) for problem in problems)
        assert all(0.28 < places[place] / len(problems) < 0.39 for place in range(3))


def test_the_question_is_a_page_of_its_own():
    table = child(TOTAL, "4 3 2 1 10")
    tap(table, "4+3+2+1=?")
    assert isinstance(screen_of(table).scene, SumScene)
    assert screen_of(table).scene.numbers == (4, 3, 2, 1, None)
