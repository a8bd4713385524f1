"""Sample scenes of what follows a game, for the tests and the contact sheet."""

from itertools import cycle

from tests.screens.pictures.gallery import KINGS, MEDALS, QUEENS, board
from tgbot.screens.pictures.scenes import Scene
from tgbot.screens.pictures.scenes.album import AlbumScene, ResultScene, Standing, WinScene


def result(holdings, *, winners=1, points=True, lost=()):
    """Every other queen is new to her album, as are those that the last seat has `lost`."""
    places = board(holdings).places
    return ResultScene(
        tuple(
            Standing(
                place,
                MEDALS[(seat + sum(holdings)) % len(MEDALS)],
                won=seat < winners,
                new_queens=place.queens[::2] + (lost if place is places[-1] else ()),
            )
            for seat, place in enumerate(places)
        ),
        points,
    )


def album(holder, queens, kings, frames):
    found = [frame != "asleep" for frame in frames]
    return AlbumScene(
        holder,
        tuple(zip(QUEENS[:queens], cycle(frames))),
        tuple(zip(KINGS[:kings], cycle(found))),
    )


AFTER_SCENES: dict[str, Scene] = {
    "result-2-seats": result((5, 2), points=False),
    "result-3-seats": result((3, 4, 0), lost=("rose",)),
    "result-5-seats": result((4, 3, 0, 1, 3), lost=("rose", "cake")),
    "result-shared": result((4, 4, 2, 2), winners=2),
    "result-all-win": result((3, 3, 3, 3, 4), winners=5),
    "album-win": WinScene("unicorn"),
    "album-album": album("frog", 12, 8, ("plain", "asleep", "silver", "gold", "asleep")),
    "album-full-album": album("owl", 16, 10, ("gold", "silver", "plain")),
}
