"""What the result says: why the game was won, the medals, the score and the album."""

from collections import Counter
from itertools import product

import pytest

import core
from core import Card, Level, Queen, Rule, events
from tests.support.ledgers import still_ledger
from tests.support.phones import family, keys
from tests.support.positions import position
from tests.support.screens import main_screen
from tests.support.tables import NOW, random_play
from tgbot.common.words import Words
from tgbot.screens import fame
from tgbot.screens.pictures.scenes.album import WinScene
from tgbot.screens.pictures.scenes.play import Place
from tgbot.screens.screen import plain
from tgbot.table import deeds, play
from tgbot.table.album import Player
from tgbot.table.model import Fame, Seat, Settings

EN = Words("en")
WAKE = (core.PlayKing(), core.Wake(1))


def result_of(table):
    table.ending.finale = ""
    return main_screen(table)


def after(table, *moves):
    for move in moves:
        play.make_move(table, move, NOW)
    return table


ALL_BUT_ONE = ["cake rainbow", "starfish moon sunflower", "ladybug peacock", "cat pancake", "dog rose"]


@pytest.mark.parametrize(
    ("awake", "rules", "why"),
    [
        (["cake rainbow starfish moon", ""], (), "Five queens! Hooray!"),
        (["pancake cat", ""], (), "50 points! Hooray!"),
        (ALL_BUT_ONE, (), "Every queen is awake, and 30 points is the most!"),
        (ALL_BUT_ONE, (Rule.QUEENS_ONLY,), "Every queen is awake, and nobody has more than 3!"),
    ],
)
def test_it_says_why_the_game_was_won(awake, rules, why):
    state = position("king", *[""] * (len(awake) - 1), awake=awake, beds="heart", rules=rules)
    screen = result_of(after(family(*"ABCDE"[: len(awake)], state=state), *WAKE))
    assert why in screen.text
    assert screen.scene.points == (not rules)


def test_the_winning_moment_and_the_winners_joy_come_first():
    table = after(
        family("Mum", "Dad", state=position("king", "", awake=["pancake cat"], beds="heart")), *WAKE
    )
    moment = main_screen(table)
    table.ending.finale = "cheer"
    assert (moment.scene.kind, moment.scene.queen, moment.moving) == ("woke", "heart", True)
    assert (main_screen(table).scene, main_screen(table).moving) == (WinScene((Place("fox"),)), True)


def medal_earned_by(what):
    """Worked out apart from `deeds`, for the classic rules."""
    if isinstance(what, events.Discarded):
        return "pairs" if len(what.cards) == 2 else "swaps"
    if isinstance(what, events.Defended):
        return what.card.value
    kinds = {
        events.QueenWoke: "wakings",
        events.QueenStolen: "knight",
        events.QueenPutToSleep: "potion",
        events.JesterPlayed: "jester",
    }
    return kinds.get(type(what))


@pytest.mark.parametrize("seed", range(8))
def test_each_medal_is_for_something_that_its_player_did(seed):
    table = family(*["Mum", Level.NORMAL, "Dad", "Gran", Level.GENTLE][: 2 + seed % 4], seed=seed)
    did, last = {seat.character: set() for seat in table.seats}, 0
    for _ in random_play(table, seed):
        for what in (event.what for event in table.events if event.number > last):
            did[table.seats[what.seat].character] |= {medal_earned_by(what)} - {None}
        last = table.last_event
    screen = result_of(table)
    assert len(screen.scene.standings) == len(table.seats)
    for standing in screen.scene.standings:
        assert standing.medal in (did[standing.place.character] or {"company"})
        assert EN(f"medal-{standing.medal}") in plain(screen.full_text)


def test_medals_are_as_different_as_they_can_be():
    choices = [[], ["dragon"], ["dragon", "swaps"], ["dragon", "sums"], ["sums", "wakings"], ["swaps"]]
    for done in product(choices, repeat=4):
        seats = [Seat(n, "fox", deeds=dict(Counter(each))) for n, each in enumerate(done)]
        best = max(len(set(way)) for way in product(*filter(None, done)))
        medals = deeds.medals(seats)
        assert len(set(medals) - {"company"}) == best
        assert all(medal in (each or ["company"]) for medal, each in zip(medals, done, strict=True))


async def won_by_a_knight(ledger):
    """Mum wakes the Heart Queen, and her Knight brings the Cat Queen."""
    state = position("king knight", "", awake=["pancake", "cat"], beds="heart")
    key = await ledger.put(family("Mum", "Dad", state=state))
    moves = *WAKE, core.Discard((Card.TEN,)), core.PlayKnight(Queen.CAT)
    return await ledger.act(key, 1, lambda table: after(table, *moves))


def album_of(person):
    return fame.hall_of_fame(EN, Settings(), [Player(Fame(1), person)], 0, 0, 1).scene


async def test_new_queens_kings_and_the_score_are_shown_and_kept(tmp_path):
    async with still_ledger(tmp_path) as ledger:
        table = await won_by_a_knight(ledger)
        first, mum = result_of(table), await ledger.read().person(1)
        second = result_of(await won_by_a_knight(ledger))

    assert "New in the album: 🦊\xa0💖🐱" in first.text
    assert first.scene.standings[0].new_queens == ("heart", "cat")
    assert first.text.endswith("Wins so far: 🦊\xa01")
    assert "album:1:0" in [key.data for key in keys(first)]
    assert [queen for queen, frame in album_of(mum).queens if frame != "asleep"] == ["cat", "heart"]
    assert [king for king, is_met in album_of(mum).kings if is_met] == [table.events[0].king]
    assert "New in the album" not in second.text
    assert second.text.endswith("Wins so far: 🦊\xa02")


async def test_a_frame_turns_silver_and_then_gold_as_she_is_woken_again(tmp_path):
    frames = []
    async with still_ledger(tmp_path) as ledger:
        for _ in range(10):
            await won_by_a_knight(ledger)
            frames.append(dict(album_of(await ledger.read().person(1)).queens))
    assert [each["heart"] for each in frames] == ["plain"] * 2 + ["silver"] * 7 + ["gold"]
    assert frames[-1]["cat"] == "plain"
