"""The hand's buttons against the rules, and every screen against Telegram's limits."""

import re

import pytest

import core
from core import IllegalMove, Level, Rule
from tests.support.phones import choice_of, family, key_for, keys, labels, screen_of, tap
from tests.support.positions import play as played
from tests.support.positions import position
from tests.support.screens import main_screen
from tests.support.tables import NOW, dealt, lobby_of, random_play
from tgbot.screens.game import phone_screen
from tgbot.screens.pictures.scenes.play import BedsScene, CurtainScene, Place, TargetsScene
from tgbot.screens.screen import length
from tgbot.table import actions, moments, play
from tgbot.table.actions import Action, Choice
from tgbot.table.model import Adding, Choosing, Stage
from tgbot.table.refusals import Refused

ALL_BUT_PEACEFUL = tuple(rule for rule in Rule if rule not in (Rule.PEACEFUL, Rule.TOGETHER))


def hand_of(table):
    return screen_of(table, table.awaited.user)


def reachable_moves(table):
    """Walk every menu. On the way, check that each has a way back."""
    view, moves, seen, to_visit = core.view(table.state, table.state.to_move), set(), set(), [Choosing()]
    while to_visit:
        table.choosing = to_visit.pop()
        seen.add(table.choosing)
        offered = list(filter(None, map(choice_of, keys(hand_of(table)))))
        if table.choosing.menu or table.choosing.ticked or table.choosing.asked:
            assert Choice(Action.BACK) in offered
        else:
            assert sum(step.action in (Action.DROP, Action.MORE) for step in offered) <= 4
        for step in offered:
            try:
                outcome = actions.meaning(view, table.choosing, table.awaited.adding, step)
                if not isinstance(outcome, Choosing):
                    moves.add(core.apply(table.state, outcome)[0])
                elif (
                    not (outcome.mismatch or outcome.wrong)
                    and outcome not in seen
                    and outcome not in to_visit
                ):
                    to_visit.append(outcome)
            except (Refused, IllegalMove):
                continue
    table.choosing = Choosing()
    return moves


@pytest.mark.parametrize("step", Adding)
@pytest.mark.parametrize("rules", [(), ALL_BUT_PEACEFUL, (Rule.RUNS, Rule.PRODUCTS)])
def test_the_buttons_reach_every_legal_move(rules, step):
    for seed in range(2 if step is Adding.WATCH else 1):
        table = dealt(lobby_of("Mum", "Dad", "Gran", rules=rules, always_ask=True, pictures=False), seed=seed)
        for seat in table.seats:
            seat.adding = step
        for _ in random_play(table, seed):
            if table.awaited:
                moments.see(table, table.awaited.user, table.last_event)
                legal = {core.apply(table.state, move)[0] for move in core.legal_moves(table.state)}
                assert reachable_moves(table) == legal


def test_the_first_row_is_the_five_cards_and_sums_come_ready_made_below():
    table = dealt(lobby_of("Mum", "Dad"), position("3 king 1 dragon 4", "2"))
    rows = [[key.label for key in row] for row in hand_of(table).keyboard]
    assert rows[:2] == [["3", "👑", "1", "🔥", "4"], ["3 + 1 = 4"]]
    assert [label[0] for label in rows[2]] == ["🔄", "💡"]


def test_a_pair_is_not_written_like_a_sum():
    table = dealt(lobby_of("Mum", "Dad"), position("5 5 king dragon wand", "2"))
    assert [key.label for key in hand_of(table).keyboard[1]] == ["5 and 5"]


def test_beds_keep_their_places_as_queens_wake():
    table = dealt(lobby_of("Mum", "Dad"), position("king", "king", beds="moon cake"))
    for move in (core.PlayKing(), core.Wake(2), core.PlayKing()):
        play.make_move(table, move, NOW)
    hand = hand_of(table)
    beds = [labels(row) for row in hand.keyboard[:3]]
    assert beds == [["1", "·", "3", "4"], ["5", "6", "7", "8"], ["9", "10", "11", "12"]]
    assert isinstance(hand.scene, BedsScene)
    assert hand.scene.asleep == tuple(label != "·" for row in beds for label in row)
    assert not key_for(main_screen(table), Action.WAKE)
    assert not isinstance(main_screen(table).scene, BedsScene)


def test_more_turns_through_every_ready_made_discard_and_comes_round():
    table = family(
        "Mum", "Dad", rules=ALL_BUT_PEACEFUL, state=position("1 2 3 4 5", "", rules=ALL_BUT_PEACEFUL)
    )
    legal = [move for move in core.legal_moves(table.state) if len(move.cards) > 1]
    first, offered = hand_of(table), []
    while not offered or hand_of(table) != first:
        page = [key.label for key in keys(hand_of(table))[5:] if ":drop:" in key.data]
        assert 1 <= len(page) <= 3
        offered += page
        tap(table, "More")
    assert len(set(offered)) == len(offered) == len(legal) > 4


def test_targets_are_drawn_with_their_owners_in_the_order_of_their_buttons():
    state = position("", "knight", "", awake=["cake", "heart", "moon dog"], turn=1)
    table = family("Mum", "Dad", "Gran", state=state)
    tap(table, "🐴", user=2)
    hand = hand_of(table)
    owners = (Place("bunny", ("moon", "dog")), Place("fox", ("cake",)))
    assert hand.scene == TargetsScene("bear", "knight", owners, points=True)
    assert [labels(row) for row in hand.keyboard[:-1]] == [["🌙 10", "🐶 15"], ["🎂 5"]]


@pytest.mark.parametrize("card", ["🐴", "😴"])
def test_an_attack_with_one_target_needs_no_menu(card):
    table = family("Mum", "Dad", state=position("knight potion", "", awake=["", "moon"]))
    tap(table, card)
    assert table.state.awake[1] == ()


@pytest.mark.parametrize(("attack", "defence"), [("knight", "dragon"), ("potion", "wand")])
def test_giving_up_a_queen_who_could_be_saved_takes_a_second_tap_in_another_row(attack, defence):
    table = family(
        "Mum", "Dad", state=played(position(defence, attack, awake=["moon"], turn=1), f"{attack} moon")
    )
    give_up = hand_of(table).keyboard[-1][0]
    for _ in range(2):
        tap(table, give_up)
    asking = hand_of(table)
    assert (table.state.awake[0], choice_of(asking.keyboard[-1][0])) == (("moon",), Choice(Action.BACK))
    tap(table, asking.keyboard[0][0])
    assert table.state.awake[0] == ()


def test_a_secret_hand_is_behind_its_curtain_again_after_a_defence():
    state = played(position("dragon", "knight", awake=["moon"], turn=1), "knight moon")
    table = family(Stage.READER, Level.GENTLE, secret=True, state=state)
    for label in ("It's me", "Call the Dragon"):
        tap(table, label)
    assert (table.state.to_move, hand_of(table).scene) == (0, CurtainScene("fox"))


def test_a_jesters_count_is_spelled_out_seat_by_seat():
    table = dealt(lobby_of("Mum", "Dad", "Gran", pictures=False), position("jester", "2", "3", deck="5"))
    play.make_move(table, core.PlayJester(), NOW)
    assert re.search(r"1\W?🦊\W+2\W?🐻\W+3\W?🐰\W+4\W?🦊\W+5\W?🐻", main_screen(table).text)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", ["Ш" * 16, "😀" * 16, "<&>" * 5])
def test_screens_and_hints_fit_telegram_with_five_long_names(language, name):
    for seed in range(2):
        players = [name] * 4 + [name if seed % 2 else Level.STRONG]
        table = lobby_of(*players, language=language, rules=ALL_BUT_PEACEFUL, open_hands=True)
        table.chat, table.topic, table.title = -(2**52), 2**31, name * 2
        assert length(main_screen(table).text) <= 1024
        for _ in random_play(dealt(table, seed=seed), seed):
            table.choosing = Choosing(hinted=True)
            hands = [phone_screen(table, table.phones[0], in_private=where) for where in (False, True)]
            for screen in (main_screen(table), *hands):
                assert max(length(screen.caption), length(screen.caption_alone)) <= 1024
                assert all(len(row) <= 8 for row in screen.keyboard)
                data = [key.data for row in screen.keyboard for key in row]
                assert all(each.isascii() and len(each) <= 64 for each in data)
