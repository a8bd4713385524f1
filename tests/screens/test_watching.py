"""Everyone sees every move, and no picture contradicts the game. Expectations come from the events alone."""

from random import Random

import pytest

import core
from core import Level, Queen, Rule, events
from tests.support.phones import PRIVATE, browse, family, greens, keys, screen_of, tap
from tests.support.positions import cards, position
from tests.support.screens import main_screen
from tests.support.tables import GROUP, NOW
from tgbot.screens import story
from tgbot.screens.game import phone_screen
from tgbot.screens.pictures.scenes.play import Cheer, HandScene, Moment
from tgbot.screens.screen import escape, plain
from tgbot.table import computers, deadlines, play, presets, views
from tgbot.table.model import Adding, Pace, Settings, Stage
from tgbot.table.presets import Preset

LITTLE = Stage.LITTLE
KINDS = {
    events.KingPlayed: "king",
    events.QueenWoke: "woke",
    events.QueenSleptOn: "quarrel",
    events.Attacked: "attack",
    events.Defended: "defended",
    events.QueenStolen: "stolen",
    events.QueenPutToSleep: "slept",
    events.JesterPlayed: "jester",
    events.Discarded: "swap",
}
TABLES = [
    (("Mum", Level.NORMAL, Level.GENTLE), {"chat": PRIVATE}),
    ((LITTLE, Level.NORMAL, Level.NORMAL, Level.GENTLE), {"chat": PRIVATE}),
    (("Mum", (False, Adding.TOTAL), Stage.SUMS), {"chat": PRIVATE, "secret": True}),
    (("Mum", LITTLE, "Dad", Level.NORMAL, "Gran"), {"chat": GROUP}),
    (("Mum", "Dad"), {"chat": GROUP, "always_ask": True, "pace": Pace.ALL_DAY}),
    ((LITTLE, "Dad", Level.GENTLE), {"chat": GROUP, "rules": (Rule.TOGETHER,)}),
]


def moment_in(screen):
    return screen.scene if isinstance(screen.scene, Moment) else getattr(screen.scene, "moment", None)


def draws(moment, table, what):
    swapped = getattr(what, "cards", ())
    return (
        moment is not None
        and moment.kind == ("sum" if len(swapped) > 2 else KINDS[type(what)])
        and moment.who == table.seats[what.seat].character
        and moment.queen == getattr(what, "queen", "")
        and sorted(moment.cards) == sorted(swapped)
        and (moment.kind != "jester" or moment.card == what.card)
    )


def assert_true(screen, table):
    game, animals, moment = table.state, [seat.character for seat in table.seats], moment_in(screen)
    if board := getattr(screen.scene, "board", None):
        assert [(place.character, place.queens) for place in board.places] == list(
            zip(animals, game.awake, strict=True)
        )
        assert (board.mover, board.candles and board.candles.left) == (game.to_move, game.candles)
    if isinstance(screen.scene, HandScene):
        assert (
            tuple(face.card for face in screen.scene.cards) == game.hands[animals.index(screen.scene.holder)]
        )
    if moment and moment.kind in ("slept", "quarrel"):
        assert (moment.bed in game.asleep, game.beds[moment.bed - 1]) == (True, moment.queen)
    if moment and moment.kind in ("woke", "stolen", "defended"):
        assert moment.queen in game.awake[animals.index(moment.who)]
    if lost := moment and moment.earlier:
        if lost.keeper:
            assert lost.queen in game.awake[animals.index(lost.keeper)]
        else:
            assert (lost.bed in game.asleep, game.beds[lost.bed - 1]) == (True, lost.queen)


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize(("players", "options"), TABLES)
def test_every_hand_draws_or_tells_the_newest_move_and_no_picture_contradicts_the_game(
    players, options, pictures
):
    drawn = set()
    for seed in range(3 if pictures else 1):
        table, step = family(*players, seed=seed, pictures=pictures, **options), 0
        for _ in browse(table, seed):
            if not table.awaited or not table.events:
                continue
            what, public = table.events[-1].what, views.public(table)
            # A menu or a sum is opened from a page that has shown the move.
            aside = (
                table.awaited.user
                if table.step == step and (table.choosing.menu or table.choosing.is_counting)
                else 0
            )
            screens = [screen_of(table, phone.user) for phone in table.phones if phone.user != aside]
            for screen in [*screens, main_screen(table)] if table.in_group else screens:
                assert_true(screen, table)
                if draws(moment_in(screen), table, what):
                    drawn.add(moment_in(screen).kind)
                elif not (table.choosing.hinted and not pictures):
                    assert escape(story.sentence(public, public.latest)) in screen.text, screen
            step = table.step
    assert drawn >= ({"king", "woke", "jester", "swap"} if pictures else set())


def move(table, *moves):
    for each in moves:
        play.make_move(table, each, NOW)


def swap(text):
    return core.Discard(cards(text))


def test_new_cards_are_marked_until_their_holder_moves_again_and_waiting_ones_say_so():
    table = family("Mum", "Dad", state=position("1 3 4 king 9", "7"))
    assert not any(face.new for face in screen_of(table).scene.cards)
    for made, is_waiting in ((swap("1 3 4"), True), (swap("7"), False)):
        move(table, made)
        scene = screen_of(table).scene
        assert ([face.new for face in scene.cards], scene.waiting) == ([False] * 2 + [True] * 3, is_waiting)
    move(table, swap("9"))
    assert [face.new for face in screen_of(table).scene.cards] == [False] * 4 + [True]


def test_a_computers_jester_shows_the_dragon_that_it_finds():
    table = family(Level.GENTLE, "Mum", chat=2, state=position("jester", "", deck="dragon"))
    computers.move(table, NOW)
    assert moment_in(main_screen(table)) == Moment("jester", "chick", card="dragon")


def test_a_lost_queen_is_told_in_her_true_state():
    state = position("", "potion", "king", awake=["moon"], turn=1)
    table, bed = family("Mum", "Dad", "Gran", state=state), state.beds.index(Queen.MOON) + 1
    move(table, core.PlayPotion(Queen.MOON), core.PlayKing(), core.Wake(bed))
    lost = moment_in(screen_of(table)).earlier
    assert (lost.kind, lost.queen, lost.keeper) == ("slept", "moon", "bunny")


def test_in_all_day_everything_since_a_players_turn_is_told_in_order():
    state = position("9", "1 3 4", "king", "7 7", beds="pancake")
    table = family("Mum", "Dad", "Gran", "Max", state=state, pace=Pace.ALL_DAY)
    move(table, swap("9"), swap("1 3 4"), core.PlayKing(), core.Wake(1), swap("7 7"))
    text = plain(phone_screen(table, table.phone(1), in_private=True).text)
    told = ("Dad swaps 3\xa0+\xa01\xa0=\xa04", "wake the Pancake Queen", "7 and 7", "your turn")
    places = [text.index(part) for part in told]
    assert places == sorted(places)
    assert "swaps the 9" not in text


@pytest.mark.parametrize("others", [["Gran"], ["Dad", "Gran"]], ids=["on her turn", "while she waits"])
def test_a_clap_is_drawn_on_the_childs_pictures_until_they_move(others):
    table = family(LITTLE, *others, state=position("king 9", *["7"] * len(others), beds="moon"))
    gran = table.seats[-1]
    move(table, core.PlayKing(), core.Wake(1))
    clap = next(key for key in keys(screen_of(table, gran.user)) if key.label == "👏")
    move(table, swap("7"))  # She is slow, and the game has gone on.
    tap(table, clap, gran.user)
    cheers = (Cheer(gran.character, "clap"),)
    assert screen_of(table).scene.cheers == cheers
    tap(table, "➡️")
    assert (screen_of(table).scene.cheers, main_screen(table).scene.cheers) == (cheers, ())
    move(table, *[swap("7")] * (len(others) - 1), swap("9"))
    assert screen_of(table).scene.cheers == ()


def test_a_queen_has_a_line_her_king_a_name_and_a_computer_a_remark_for_those_who_read():
    texts = {}
    for player in ("Мама", LITTLE):
        table = family(
            player, Level.GENTLE, chat=PRIVATE, language="ru", state=position("king", "", beds="pancake")
        )
        move(table, core.PlayKing())
        assert f"разбудит {story.Words('ru')('king', king=table.events[-1].king)}?" in screen_of(table).text
        move(table, core.Wake(1))
        texts[player] = screen_of(table).text
    assert all("«Кто первый к блинам?»" in text for text in texts.values())
    assert ["💬" in text for text in texts.values()] == [True, False]


def test_a_teams_first_turn_says_what_puts_a_candle_out():
    table = family("Mum", "Dad", rules=(Rule.TOGETHER,))
    screen = screen_of(table)
    assert "puts a candle out" in screen.text
    assert "puts a candle out" in screen.in_full


@pytest.mark.parametrize(("chat", "waits"), [(PRIVATE, True), (GROUP, False)])
def test_a_computer_waits_for_a_childs_next_in_private_and_never_in_a_group(chat, waits):
    table = family(LITTLE, Level.GENTLE, chat=chat, state=position("king", "", beds="moon"))
    move(table, core.PlayKing(), core.Wake(1))
    assert (deadlines.upcoming(table, NOW.now, NOW) is None) is waits
    tap(table, "➡️")
    assert deadlines.upcoming(table, NOW.now, NOW).fire is computers.move


def test_a_child_alone_taps_little_and_sees_each_of_the_computers_moves():
    rules, taps, games = presets.with_preset(Settings(), Preset.LITTLE_ONES).rules, 0, 20
    for seed in range(games):
        table, luck = family(LITTLE, Level.GENTLE, chat=PRIVATE, rules=rules, seed=seed), Random(seed)
        while table.awaited:
            if green := greens(screen_of(table)):
                tap(table, luck.choice(green))
                taps += 1
                continue
            before = table.last_event
            computers.move(table, NOW)
            assert len([each for each in views.public(table).story if each.number > before]) == 1
            assert not table.awaited or draws(moment_in(screen_of(table)), table, table.events[-1].what)
    assert taps / games <= 27
