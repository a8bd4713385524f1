"""A game's last pages: a team's ending, a child's Next, and who is named as the winner."""

import re

import pytest

import core
from core import Card, Level, Rule
from tests.support.offline import DAD, GROUP, MUM, Offline
from tests.support.phones import PRIVATE, family, greens, keys, screen_of, tap
from tests.support.positions import position
from tests.support.screens import main_screen
from tests.support.sitting import NEARLY_WON
from tests.support.tables import NOW
from tgbot.messages.reach import Reach
from tgbot.messages.state import RESULT, TABLE, group_hand, private_hand, private_result
from tgbot.screens.game import wanted
from tgbot.screens.pictures.scenes.album import BallScene, NightOverScene, ResultScene, WinScene
from tgbot.screens.pictures.scenes.play import Moment
from tgbot.screens.screen import plain
from tgbot.table import deadlines, ending, play, seats
from tgbot.table.model import Pace, Stage, TableKey

WAKE = core.PlayKing(), core.Wake(1)
SWAP = core.Discard((Card.TWO,))
TOGETHER = (Rule.TOGETHER,)
ALL_BUT_HEART = ["cake rainbow starfish moon sunflower cat", "ladybug peacock pancake dog rose"]


def after(table, *moves):
    for move in moves:
        play.make_move(table, move, NOW)
    return table


def wait(table):
    """Fire the next deadline, if there is one."""
    if due := deadlines.upcoming(table, NOW.now, NOW):
        due.fire(table, NOW)
    return bool(due)


def last_candle(awake):
    return position("king 2", "", awake=awake, beds="heart", rules=TOGETHER, candles=1)


def team(awake, **options):
    return family("Mum", "Dad", state=last_candle(awake), rules=TOGETHER, **options)


def test_a_teams_win_is_a_ball_with_every_queen():
    table, scenes = after(team(ALL_BUT_HEART), *WAKE), []
    while table.ending.finale:
        scenes.append(main_screen(table).scene)
        wait(table)
    result = main_screen(table)

    assert [type(scene) for scene in (*scenes, result.scene)] == [Moment, WinScene, BallScene]
    assert len(scenes[1].winners) == 2
    assert (sum(len(each.place.queens) for each in result.scene.standings), result.scene.asleep) == (12, ())
    assert "We did it together!" in result.text


@pytest.mark.parametrize("pictures", [True, False])
def test_when_the_candles_are_out_everyone_is_thanked_and_no_swap_is_shown(pictures):
    table = after(team(["cat moon", "dog"], pictures=pictures), SWAP)
    screens = [main_screen(table)]
    while wait(table):
        screens.append(main_screen(table))

    assert [type(each.scene) for each in screens] == (
        [NightOverScene, BallScene] if pictures else [type(None)]
    )
    assert "The last candle goes out" in screens[0].text
    assert "Thank you, everyone!\n3 queens are up! The rest sleep until tomorrow." in plain(screens[-1].text)
    for screen in screens:
        assert not any(word in screen.full_text for word in ("swap", "juggler", "🏆"))
    assert TABLE not in wanted(table, Reach(results=frozenset({RESULT})))


@pytest.mark.parametrize("player", ["Mum", Stage.LITTLE, Stage.SUMS])
@pytest.mark.parametrize("taps", [["9"], ["2 and 2"], ["🔄", "👑"]])
def test_wasting_the_last_candle_takes_a_second_tap_on_another_button(player, taps):
    state = position("king 2 2 9 10", "", rules=TOGETHER, candles=1)
    table = family(player, "Dad", state=state, rules=TOGETHER)
    for label in [*taps, *["Swap 9"] * (player is Stage.SUMS and taps == ["9"])]:
        tap(table, key := next(key for key in keys(screen_of(table)) if label in key.label))
    tap(table, key)
    asking = screen_of(table)
    assert "last candle" in asking.text
    assert (table.state.candles, greens(asking)) == (1, list(asking.keyboard[0]))
    tap(table, "Yes")
    assert table.state.is_over


def test_the_last_candle_needs_no_second_tap_when_nothing_could_save_it():
    table = family("Mum", "Dad", state=position("8 8 9 9 10", "", rules=TOGETHER, candles=1), rules=TOGETHER)
    tap(table, "10")
    assert table.state.is_over


async def test_a_teams_games_count_for_albums_and_its_wins_are_kept_apart():
    world = Offline()
    world.ledger.now = NOW.now
    for moves in (WAKE, [SWAP], WAKE):
        await world.deal(MUM, DAD)
        await world.arrange(last_candle(ALL_BUT_HEART))
        await world.ledger.act(TableKey(GROUP), None, lambda table, moves=moves: after(table, *moves))
        await world.wait(60)

    (home,) = world.families()
    assert [(each.games, each.wins, each.team_wins) for each in home.fame] == [(3, 0, 2)] * 2
    assert [person.wakings for person in world.people()] == [{"heart": 2}, {}]
    assert "Wins together: 2" in world.main().text
    assert "3 games · 🎉 2 together" in (await world.command(DAD, GROUP, "stats")).text


def won(*players, **options):
    state = position("king", *[""] * (len(players) - 1), awake=[NEARLY_WON], beds="heart")
    return after(family(*players, state=state, **options), *WAKE)


def test_a_child_alone_turns_each_page_of_a_win_and_a_second_tap_skips_none():
    table = won(Stage.LITTLE, Level.GENTLE, chat=PRIVATE)
    for kind in (Moment, WinScene):
        assert not wait(table)
        assert isinstance(screen_of(table).scene, kind)
        (key,) = greens(screen_of(table))
        tap(table, key)
        tap(table, key)
    assert isinstance(screen_of(table).scene, ResultScene)
    assert [key.data.partition(":")[0] for key in greens(screen_of(table))] == ["again"]


def test_a_reader_needs_no_next():
    table = won(Stage.READER, Level.GENTLE, chat=PRIVATE)
    assert keys(screen_of(table)) == []
    assert (wait(table), wait(table), type(screen_of(table).scene)) == (True, True, ResultScene)


@pytest.mark.parametrize("in_private", [False, True])
def test_a_childs_pages_hold_up_no_other_phone(in_private):
    table = won(Stage.LITTLE, "Dad")
    table.phone(1).private_cards = in_private
    hand = private_hand(1) if in_private else group_hand(1)
    reach = Reach(frozenset({2} if in_private else {1, 2}), results=frozenset({RESULT}))
    while wait(table):
        pass

    for kind in (Moment, WinScene):
        messages = wanted(table, reach)
        assert set(messages) == {TABLE, RESULT, hand}
        assert isinstance(messages[hand].screen.scene, kind)
        tap(table, *greens(messages[hand].screen))
    assert (private_result(1) in wanted(table, reach)) == in_private
    assert group_hand(1) not in wanted(table, reach)


def test_the_computer_is_named_when_it_wins_for_someone_who_has_left():
    table = family("Mum", "Dad", state=position("king", "", awake=[NEARLY_WON], beds="heart"))
    seats.leave(table, 1, NOW)
    wait(after(table, *WAKE))
    cheer = main_screen(table)
    wait(table)

    assert cheer.scene.winners[0].minded
    for screen in (cheer, main_screen(table)):
        assert "Computer for the Fox 🦊 wins!" in screen.text
        assert "Mum" not in screen.text


def test_a_winner_who_leaves_afterwards_keeps_the_win():
    table = won("Mum", "Dad", pictures=False)
    seats.leave(table, 1, NOW)
    assert "Mum wins!" in main_screen(table).text


@pytest.mark.parametrize(
    ("language", "said"), [("en", "A, 🐻 B and 🐰 C share the win!"), ("ru", "Побеждают 🦊 A, 🐻 B и 🐰 C!")]
)
def test_a_shared_win_names_and_shows_every_winner(language, said):
    awake = ["cake rainbow", "starfish moon sunflower", "ladybug peacock cat", "dog pancake", "rose"]
    state = position("king", *[""] * 4, awake=awake, beds="heart", rules=(Rule.QUEENS_ONLY,))
    table = after(family(*"ABCDE", state=state, language=language), *WAKE)
    wait(table)
    assert said in plain(main_screen(table).text).replace("\xa0", " ")
    assert [each.character for each in main_screen(table).scene.winners] == ["fox", "bear", "bunny"]


def test_a_next_left_over_from_the_game_turns_no_page_of_the_win():
    table = won(Stage.LITTLE, Level.GENTLE, chat=PRIVATE)
    ending.turn_by_next(table, 1, table.step - 1, 0)
    assert isinstance(screen_of(table).scene, Moment)


@pytest.mark.parametrize(("pace", "called"), [(Pace.ALL_DAY, ["1", "2"]), (Pace.NORMAL, [])])
def test_only_the_result_of_a_game_played_all_day_mentions_its_players(pace, called):
    table = won("Mum", "Dad", Level.NORMAL, pace=pace)
    table.ending.finale = ""
    assert re.findall(r"tg://user\?id=(\d+)", main_screen(table).text) == called
