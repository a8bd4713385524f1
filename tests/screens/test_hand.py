"""The hand's buttons against the rules, and every screen against Telegram's limits."""

import re

import pytest

import core
from core import IllegalMove, Level, Rule
from tests.support.positions import position
from tests.support.tables import NOW, dealt, lobby_of, random_play
from tgbot.model import Choosing
from tgbot.screens import toasts
from tgbot.screens.game import main_screen, phone_screen
from tgbot.screens.screen import length
from tgbot.table import actions, play
from tgbot.table.actions import Action, Choice
from tgbot.table.refusals import Refused

ALL_BUT_PEACEFUL = tuple(rule for rule in Rule if rule is not Rule.PEACEFUL)


def hand_of(table):
    return phone_screen(table, table.phone(table.awaited.user), in_private=False)


def steps_on(screen):
    found = (re.fullmatch(r"move:\w+:\d+:(\w+):?(\w*)", key.data) for row in screen.keyboard for key in row)
    return [Choice(Action(match[1]), match[2]) for match in found if match]


def reachable_moves(table):
    """Walk every menu. On the way, check that each has a way back."""
    view, moves, seen, to_visit = core.view(table.state, table.state.to_move), set(), set(), [Choosing()]
    while to_visit:
        table.choosing = to_visit.pop()
        seen.add(table.choosing)
        offered = steps_on(hand_of(table))
        assert table.choosing == Choosing() or Choice(Action.BACK) in offered
        for step in offered:
            try:
                outcome = actions.meaning(view, table.choosing, step)
                if not isinstance(outcome, Choosing):
                    moves.add(core.apply(table.state, outcome)[0])
                elif outcome not in seen and outcome not in to_visit:
                    to_visit.append(outcome)
            except (Refused, IllegalMove):
                continue
    table.choosing = Choosing()
    return moves


@pytest.mark.parametrize("own_sums", [False, True])
@pytest.mark.parametrize("rules", [(), ALL_BUT_PEACEFUL, (Rule.RUNS, Rule.PRODUCTS)])
def test_the_buttons_reach_every_legal_move(rules, own_sums):
    for seed in range(3):
        table = dealt(lobby_of("Mum", "Dad", "Gran", rules=rules, always_ask=True, pictures=False), seed=seed)
        for seat in table.seats:
            seat.own_sums = own_sums
        for _ in random_play(table, seed):
            if table.awaited:
                legal = {core.apply(table.state, move)[0] for move in core.legal_moves(table.state)}
                assert reachable_moves(table) == legal


def test_the_first_row_is_the_five_cards_and_sums_come_ready_made_below():
    table = dealt(lobby_of("Mum", "Dad"), position("3 king 1 dragon 4", "2"))
    rows = [[key.label for key in row] for row in hand_of(table).keyboard]
    assert rows[:2] == [["3", "👑", "1", "🐉", "4"], ["3 + 1 = 4"]]
    assert [label[0] for label in rows[2]] == ["🗑", "💡"]


def test_a_pair_is_not_written_like_a_product():
    table = dealt(lobby_of("Mum", "Dad"), position("5 5 king dragon wand", "2"))
    assert [key.label for key in hand_of(table).keyboard[1]] == ["5 = 5"]


def test_beds_keep_their_places_as_queens_wake():
    table = dealt(lobby_of("Mum", "Dad"), position("king", "king", beds="moon cake"))
    for move in (core.PlayKing(), core.Wake(2), core.PlayKing()):
        play.make_move(table, move, NOW)
    for screen in (hand_of(table), main_screen(table)):
        beds = [[key.label.removeprefix("🛏").strip() for key in row] for row in screen.keyboard[:3]]
        assert beds == [["1", "·", "3", "4"], ["5", "6", "7", "8"], ["9", "10", "11", "12"]]


def test_a_jesters_count_is_spelled_out_seat_by_seat():
    table = dealt(lobby_of("Mum", "Dad", "Gran"), position("jester", "2", "3", deck="5"))
    play.make_move(table, core.PlayJester(), NOW)
    assert re.search(r"1\W?🦊\W+2\W?🐻\W+3\W?🐰\W+4\W?🦊\W+5\W?🐻", main_screen(table).text)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", ["Ш" * 16, "😀" * 16, "<&>" * 5])
def test_screens_and_hints_fit_telegram_with_five_long_names(language, name):
    for seed in range(4):
        players = [name] * 4 + [name if seed % 2 else Level.STRONG]
        table = lobby_of(*players, language=language, rules=ALL_BUT_PEACEFUL, open_hands=True)
        table.chat, table.topic, table.title = -(2**52), 2**31, name * 2
        assert length(main_screen(table).text) <= 1024
        for _ in random_play(dealt(table, seed=seed), seed):
            hands = [phone_screen(table, table.phones[0], in_private=where) for where in (False, True)]
            for screen in (main_screen(table), *hands):
                assert length(screen.text) < 1024
                assert all(len(row) <= 8 for row in screen.keyboard)
                data = [key.data for row in screen.keyboard for key in row]
                assert all(each.isascii() and len(each) <= 64 for each in data)
            if table.awaited:
                hint = toasts.hint(table, core.view(table.state, table.state.to_move))
                assert len(hint.text.encode("utf-16-le")) <= 2 * 200
