"""Sample scenes of what follows a game, for the tests and the contact sheet."""

from itertools import cycle

from tests.screens.pictures.gallery import CHARACTERS, KINGS, MEDALS, QUEENS, board
from tgbot.screens.pictures.scenes import Scene
from tgbot.screens.pictures.scenes.album import (
    AlbumScene,
    BallScene,
    GoodNightScene,
    ResultScene,
    Standing,
    WinScene,
)
from tgbot.screens.pictures.scenes.play import Place


def result(holdings, *, winners=1, points=True):
    """Every other queen is new to her album."""
    places = board(holdings).places
    return ResultScene(
        tuple(
            Standing(
                place,
                MEDALS[(seat + sum(holdings)) % len(MEDALS)],
                won=seat < winners,
                new_queens=place.queens[::2],
            )
            for seat, place in enumerate(places)
        ),
        points,
    )


def ball(holdings, queens=12):
    standings = result(holdings).standings
    awake = {name for standing in standings for name in standing.place.queens}
    return BallScene(standings, tuple(name for name in QUEENS if name not in awake)[: queens - len(awake)])


def podium(count):
    return WinScene(tuple(Place(name, minded=name == "bear") for name in CHARACTERS[:count]))


def album(holder, queens, kings, frames):
    found = [frame != "asleep" for frame in frames]
    return AlbumScene(
        holder,
        tuple(zip(QUEENS[:queens], cycle(frames))),
        tuple(zip(KINGS[:kings], cycle(found))),
    )


AFTER_SCENES: dict[str, Scene] = {
    "result-2-seats": result((5, 2), points=False),
    "result-3-seats": result((3, 4, 0)),
    "result-5-seats": result((4, 3, 0, 1, 3)),
    "result-shared": result((4, 4, 2, 2), winners=2),
    "result-all-win": result((3, 3, 3, 3, 4), winners=5),
    **{f"ending-{count}-win": podium(count) for count in (1, 2, 5)},
    "ending-ball": ball((7, 5)),
    "ending-big-ball": ball((3, 3, 3, 3, 4), 16),
    "ending-until-tomorrow": ball((4, 0, 4)),
    "ending-one-asleep": GoodNightScene(("owl", "chick"), QUEENS[:1]),
    "ending-good-night": GoodNightScene(("frog", "bunny"), QUEENS[:12]),
    "album-album": album("frog", 12, 8, ("plain", "asleep", "silver", "gold", "asleep")),
    "album-full-album": album("owl", 16, 10, ("gold", "silver", "plain")),
}
