"""Green means go: a child who cannot read plays by the green buttons alone."""

from random import Random

import pytest

from core import Card, Level, Queen
from tests.support.phones import (
    PRIVATE,
    browse,
    family,
    greens,
    key_for,
    keys,
    labels,
    screen_of,
    tap,
)
from tests.support.positions import play, position
from tests.support.screens import main_screen
from tests.support.tables import GROUP, NOW
from tgbot.screens import buttons, callback_data, toasts
from tgbot.screens.game import phone_screen
from tgbot.screens.pictures.scenes.play import CurtainScene, HandScene
from tgbot.table import computers, presets
from tgbot.table.actions import Action
from tgbot.table.model import Phase, Settings, Stage
from tgbot.table.play import set_paused
from tgbot.table.presets import Preset
from tgbot.table.refusals import Refused

LITTLE = Stage.LITTLE
TABLES = {
    "alone": ((LITTLE, Level.GENTLE), {"chat": PRIVATE}),
    "alone, always asked": ((LITTLE, Level.NORMAL), {"chat": PRIVATE, "always_ask": True}),
    "a shared phone": ((LITTLE, LITTLE, LITTLE), {"chat": PRIVATE}),
    "secret cards": ((LITTLE, LITTLE, Level.GENTLE), {"chat": PRIVATE, "secret": True}),
    "a group, in text": ((LITTLE, LITTLE), {"chat": GROUP, "pictures": False}),
}


@pytest.mark.parametrize("preset", Preset)
@pytest.mark.parametrize("kind", TABLES)
def test_green_buttons_and_curtains_finish_a_game_and_the_picture_lights_the_same_cards(kind, preset):
    (players, options), rules = TABLES[kind], presets.with_preset(Settings(), preset).rules
    for seed in range(2):
        table, luck, curtains = family(*players, rules=rules, seed=seed, **options), Random(seed), 0
        for _ in range(2000):
            if table.phase is Phase.WON:
                break
            screen = screen_of(table)
            if curtain := key_for(screen, Action.PEEK):
                assert (keys(screen), curtain.style) == ([curtain], "primary")
                assert screen.scene == CurtainScene(table.awaited.character)
                curtains += 1
                tap(table, curtain)
            elif table.awaited.is_person or greens(screen):
                if isinstance(screen.scene, HandScene):
                    under_the_cards = [key.style == "success" for key in screen.keyboard[0]]
                    if table.state.pending is None:
                        assert [face.lit for face in screen.scene.cards] == under_the_cards
                tap(table, luck.choice(greens(screen)))
            else:
                computers.move(table, NOW)
        assert table.phase is Phase.WON
        assert bool(curtains) == ("secret" in options)


@pytest.mark.parametrize(
    ("hand", "theirs", "green"),
    [
        ("king 9 knight dragon 2", "moon", ["👑", "👑\xa0King"]),
        ("jester 5 5 potion 9", "", ["🤡", "🤡\xa0Jester"]),
        ("5 5 potion 9 wand", "", ["5", "5", "5 and 5"]),
        ("knight 3 1 4 potion", "moon", ["🐴", "🐴\xa0Knight"]),
        ("3 1 4 dragon knight", "", ["3", "1", "4", "3 + 1 = 4"]),
        ("2 dragon 9 knight wand", "", ["2", "9"]),
        ("knight dragon potion dragon wand", "", ["🔥", "🔥", "🔄 Swap"]),
    ],
)
def test_green_is_the_one_best_thing_or_else_a_number_or_else_a_spare_card(hand, theirs, green):
    table = family(LITTLE, Level.GENTLE, state=position(hand, "", awake=["", theirs]))
    assert labels(greens(screen_of(table))) == green


def test_one_tap_discards_the_spare_card():
    table = family(LITTLE, Level.GENTLE, state=position("knight dragon potion dragon wand", ""))
    tap(table, greens(screen_of(table))[0])
    assert table.state.discards == (Card.DRAGON,)


@pytest.mark.parametrize(("hand", "kept"), [("dragon", (Queen.MOON,)), ("wand", ())])
def test_letting_her_go_is_green_only_with_no_defence(hand, kept):
    attacked = play(position(hand, "knight", awake=["moon"], turn=1), "knight moon")
    for key in greens(screen_of(family(LITTLE, "Dad", state=attacked))) or [None]:
        table = family(LITTLE, "Dad", state=attacked)
        tap(table, key)
        assert table.state.awake[0] == kept


def test_a_reader_gets_no_green_cards():
    screen = screen_of(family("Mum", "Dad", state=position("king 3 1 4 dragon", "")))
    assert not greens(screen)
    assert not any(face.lit for face in screen.scene.cards)


@pytest.mark.parametrize("chat", [PRIVATE, GROUP])
def test_whatever_else_is_tapped_green_is_there_and_only_ever_plays_on(chat):
    table = family(LITTLE, LITTLE, Level.GENTLE, chat=chat)
    for _ in browse(table, seed=3):
        screens = [main_screen(table), phone_screen(table, table.phones[0], in_private=table.in_group)]
        if table.awaited and table.awaited.is_person:
            assert greens(screen_of(table))
        if table.awaited:
            set_paused(table, 1, True, NOW)
            screens += [main_screen(table), screen_of(table)]
            set_paused(table, 1, False, NOW)
        commands = [callback_data.parse(key.data) for screen in screens for key in greens(screen)]
        assert all(isinstance(command, buttons.Move) for command in commands)


@pytest.mark.parametrize(("stage", "is_dialog"), [(LITTLE, False), (Stage.READER, True)])
@pytest.mark.parametrize("card", ["🔥", "✨", "🐴", "😴"])
def test_a_card_that_must_wait_opens_no_dialog_for_a_child_who_cannot_read(card, stage, is_dialog):
    table = family(stage, "Dad", state=position("dragon wand knight potion 2", ""))
    with pytest.raises(Refused) as refusal:
        tap(table, card)
    toast = toasts.refusal(table, 1, refusal.value)
    assert card in toast.text
    assert toast.alert is is_dialog


def test_a_king_has_a_whole_row_and_a_sum_beside_him_is_not_green():
    screen = screen_of(family(LITTLE, "Dad", state=position("4 9 potion king 5", "")))
    rows = [[(key.label, key.style) for key in row] for row in screen.keyboard[1:3]]
    assert rows == [[("👑\xa0King", "success")], [("5 + 4 = 9", None)]]


def test_a_child_who_cannot_read_can_swap_any_card():
    table = family(LITTLE, "Dad", state=position("king dragon 9 2 4", ""))
    tap(table, "🔄")
    assert len(greens(screen_of(table))) == 5
    tap(table, "🔥")
    assert table.state.discards == (Card.DRAGON,)


def test_the_targets_are_green_in_a_menu_that_was_not_the_best_thing():
    table = family(LITTLE, "Dad", state=position("king potion", "", awake=["", "moon cake"]))
    tap(table, "😴")
    assert labels(greens(screen_of(table))) == ["🌙 10", "🎂 5"]
