"""Moments reach the seats that they happen to, and hold nobody else."""

from copy import deepcopy

import pytest

import core
from core import Level, Queen
from tests.support.phones import browse, family, greens, key_for, keys, labels, screen_of, tap
from tests.support.positions import position
from tests.support.screens import main_screen
from tests.support.tables import NOW, random_play
from tgbot.screens import story
from tgbot.screens.pictures.scenes.play import CurtainScene, HandScene, Moment
from tgbot.screens.screen import plain
from tgbot.table import history, play, seats, views
from tgbot.table.actions import Action
from tgbot.table.model import Person, Stage

LITTLE, READER = Stage.LITTLE, Stage.READER
LOSSES = (core.events.QueenStolen, core.events.QueenPutToSleep)


def pictured(screen):
    moment = screen.scene if isinstance(screen.scene, Moment) else getattr(screen.scene, "moment", None)
    return moment and (moment.kind, moment.queen)


def move(table, *moves):
    for each in moves:
        play.make_move(table, each, NOW)


def test_the_quarrel_is_a_moment_too():
    table = family(LITTLE, "Dad", state=position("king", "", awake=["cat"], beds="dog"))
    move(table, core.PlayKing(), core.Wake(1))
    assert pictured(screen_of(table)) == pictured(main_screen(table)) == ("quarrel", "dog")


def test_next_shows_the_following_animal_and_leads_to_their_blue_curtain():
    table = family(READER, READER, secret=True, state=position("king", "", beds="heart"))
    move(table, core.PlayKing(), core.Wake(1))
    assert labels(greens(screen_of(table))) == ["🐻 ➡️"]
    tap(table, "➡️")
    assert screen_of(table).scene == CurtainScene("bear")
    assert [key.style for key in keys(screen_of(table))] == ["primary"]


def three_moments():
    """The child wakes the Heart Queen; Dad takes her, and Gran sends the Moon Queen to sleep."""
    state = position("king", "knight", "potion", awake=["moon"], beds="heart")
    table = family(LITTLE, "Dad", "Gran", state=state)
    move(table, core.PlayKing(), core.Wake(1))
    first_next = key_for(screen_of(table), Action.NEXT)
    for user, label in ((2, "🐴"), (2, "💖"), (3, "😴"), (3, "🌙")):
        tap(table, label, user)
    return table, first_next


def test_a_moment_holds_nobody_else_and_a_phone_keeps_its_last_two():
    table, _ = three_moments()
    shown = []
    while key := key_for(screen_of(table), Action.NEXT):
        shown.append(pictured(screen_of(table)))
        tap(table, key)
    assert shown == [("stolen", "heart"), ("slept", "moon")]
    assert isinstance(screen_of(table).scene, HandScene)


def test_an_old_next_is_not_refused_and_a_repeated_one_skips_nothing():
    table, first_next = three_moments()
    tap(table, first_next)
    assert pictured(screen_of(table)) == ("stolen", "heart")
    second_next = key_for(screen_of(table), Action.NEXT)
    for key in (second_next, second_next, first_next):
        tap(table, key)
        assert pictured(screen_of(table)) == ("slept", "moon")


def test_next_changes_no_other_screen():
    table, _ = three_moments()
    before = deepcopy(table)
    tap(table, "➡️")
    assert main_screen(table) == main_screen(before)
    assert [screen_of(table, user) for user in (2, 3)] == [screen_of(before, user) for user in (2, 3)]


def tells_of_loss(table, user, queen):
    screen, seat = screen_of(table, user), views.holder_of(table, table.phone(user))
    band = getattr(screen.scene, "moment", screen.scene)
    drawn = [each for each in (band, getattr(band, "earlier", None)) if isinstance(each, Moment)]
    if any(each.kind in ("stolen", "slept") and each.queen == queen for each in drawn):
        return True
    public = views.public(table)
    losses = [each for each in public.story if each.queen is queen and each.costs(seat)]
    return any(story.sentence(public, each) in plain(screen.text) for each in losses)


@pytest.mark.parametrize("pictures", [True, False])
def test_every_lost_queen_stays_on_her_owners_screen_until_they_move(pictures):
    checked = 0
    for seed in range(2):
        table = family("Mum", LITTLE, "Dad", Level.NORMAL, "Gran", seed=seed, pictures=pictures)
        lost, last, step, mover = {index: [] for index in range(5)}, 0, 0, 0
        for _ in browse(table, seed):
            if table.step != step:
                lost[mover] = []
            for event in table.events:
                if event.number > last and isinstance(event.what, LOSSES):
                    lost[event.what.target].append(event.what.queen)
            last, step, mover = table.last_event, table.step, table.state.to_move
            # A menu, a sum or a held moment is a page of its own, on the way to the one that tells.
            is_aside = table.choosing.menu or table.choosing.asked
            for phone in table.phones if table.awaited and not is_aside else ():
                if key_for(screen_of(table, phone.user), Action.NEXT):
                    continue
                for queen in lost[table.seats.index(views.holder_of(table, phone))]:
                    assert tells_of_loss(table, phone.user, queen)
                    checked += 1
    assert checked


@pytest.mark.parametrize("pictures", [True, False])
def test_a_loss_outlasts_more_events_than_the_table_keeps(pictures):
    state = position("", "knight", "", "", "", awake=["moon"], turn=1)
    table = family(*["Ш" * 16] * 5, state=state, language="ru", pictures=pictures)
    move(table, core.PlayKnight(Queen.MOON))
    seats.leave(table, 1, NOW)
    for _ in random_play(table, seed=2):
        if table.last_event > 2 * history.MOST_EVENTS:
            break
    seats.take_seat(table, Person(1, name="Мама"), table.seats[0].id, NOW)
    assert tells_of_loss(table, 1, Queen.MOON)


def test_a_tail_full_of_losses_still_takes_the_newest_event():
    table = family("Mum", "Dad")
    for _ in range(history.MOST_EVENTS):
        history.note(table, core.events.QueenStolen(seat=1, target=0, queen=Queen.MOON))
    swap = core.events.Discarded(1, (core.Card.TWO,))
    assert history.note(table, swap).what == swap
    assert (len(table.events), table.last_event) == (history.MOST_EVENTS, history.MOST_EVENTS + 1)


def test_in_text_a_moment_that_waits_for_next_comes_before_what_followed_it():
    table = family(LITTLE, "Dad", pictures=False, state=position("king", "6", beds="heart"))
    move(table, core.PlayKing(), core.Wake(1))
    move(table, core.Discard((core.Card("6"),)))
    text = plain(screen_of(table).text)
    assert text.index("Heart Queen") < text.index("swaps the 6")
