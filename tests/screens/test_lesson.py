"""The lesson, page by page."""

import pytest

import core
from tests.support.phones import PRIVATE, choice_of, greens, key_for, keys, screen_of, tap
from tests.support.tables import NOW, lobby_of
from tgbot.common.words import Words
from tgbot.screens.pictures.scenes.play import RulesScene
from tgbot.screens.pictures.scenes.sums import SumScene
from tgbot.screens.screen import escape
from tgbot.table import computers, lesson, play
from tgbot.table.actions import Action
from tgbot.table.model import LESSON, Child, Person, Stage
from tgbot.table.refusals import Refused, Why

TAUGHT = (
    "goal king bed sum-asked dragon knight potion wand jester count rose pair single hint hinted last_bed won"
)


def begun(stage=Stage.READER, language="en"):
    table = lobby_of(chat=PRIVATE, language=language)
    table.topic = LESSON
    lesson.begin(
        table,
        Person(1, children=[Child(1, reads=stage.reads, adding=stage.adding, secret_cards=True)]),
        1,
        NOW,
    )
    return table


def by_green(table):
    """Yields every page up to the result."""
    while table.awaited:
        yield (screen := screen_of(table))
        if greens(screen) or table.awaited.is_person:
            tap(table, greens(screen)[0])
        else:
            computers.move(table, NOW)
    table.ending.finale = ""
    yield screen_of(table)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("stage", Stage)
def test_green_buttons_win_it_and_each_thing_is_taught_in_turn(stage, language):
    table, words = begun(stage, language), Words(language)
    pages = list(by_green(table))
    assert table.state.winners == (0,)
    seen = "\n".join(page.text for page in pages)
    places = [seen.index(escape(words(f"lesson-{step}"))) for step in TAUGHT.split()]
    assert places == sorted(places)
    assert any(isinstance(page.scene, SumScene) for page in pages)
    assert (sum(bool(key_for(page, Action.NEXT)) for page in pages[1:]) > 1) is (stage is Stage.LITTLE)


def test_a_grown_up_sees_the_sum_add_up_and_is_asked_nothing():
    table = lobby_of(chat=PRIVATE)
    table.topic = LESSON
    lesson.begin(table, Person(1), 0, NOW)
    scenes = [page.scene for page in by_green(table)]
    assert not any(isinstance(scene, SumScene) for scene in scenes)
    assert any(getattr(getattr(scene, "moment", None), "kind", "") == "sum" for scene in scenes)


def test_what_it_says_of_the_cards_is_so():
    table, checked = begun(), set()
    for _ in by_green(table):
        if not table.awaited:
            assert core.public_view(table.state).points[0] == 50
            break
        says, view = lesson.line(table).says, core.view(table.state, 0)
        if says == "single":
            assert all(len(getattr(move, "cards", ())) < 2 for move in view.moves)
        elif says == "hint":
            assert core.hint(view).move == lesson.line(table).move
        elif says == "last_bed":
            assert view.public.goal.points - view.public.points[0] == 20
        checked.add(says)
    assert checked > {"single", "hint", "last_bed"}


def test_any_other_button_only_points_to_the_green_one():
    table = begun()
    for screen in by_green(table):
        for key in keys(screen):
            if (choice := choice_of(key)) and key.style != "success" and choice.action is not Action.BACK:
                with pytest.raises(Refused):
                    tap(table, key)


def test_the_goal_stays_until_it_is_tapped_away_even_through_leaving():
    table = begun()
    for paused in (True, False):
        play.set_paused(table, 1, paused, NOW)
    assert screen_of(table).scene == RulesScene("goal")
    tap(table, "➡️")
    assert greens(screen_of(table))[0].label == "👑"
    with pytest.raises(Refused) as refusal:
        tap(table, "3")
    assert refusal.value.why is Why.FOLLOW_THE_LESSON
