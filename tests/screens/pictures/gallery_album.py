"""Sample scenes of what follows a game, for the tests and the contact sheet."""

from itertools import cycle

from tests.screens.pictures.gallery import CHARACTERS, KINGS, MEDALS, QUEENS, SCENES, board
from tgbot.screens.pictures.scenes import Dressed, Scene
from tgbot.screens.pictures.scenes.album import (
    AlbumScene,
    BallScene,
    GoodNightScene,
    NightOverScene,
    QueenScene,
    ResultScene,
    Standing,
    WinScene,
)
from tgbot.screens.pictures.scenes.gifts import BoxesScene, GiftScene, NewsScene, WardrobeScene
from tgbot.screens.pictures.scenes.play import Place
from tgbot.table.model.keepsakes import GIFTS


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
        MEDALS[: queens - 6],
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
    "ending-night-over": NightOverScene(("owl", "chick")),
    "ending-good-night": GoodNightScene(("frog", "bunny"), QUEENS[:12]),
    "album-album": album("frog", 12, 8, ("plain", "asleep", "silver", "gold", "asleep")),
    "album-full-album": album("owl", 16, 10, ("gold", "silver", "plain")),
    "album-empty": AlbumScene(
        "bunny", tuple((name, "asleep") for name in QUEENS[:12]), tuple((name, False) for name in KINGS[:8])
    ),
    "album-visit": Dressed(QueenScene("frog", "pancake", "silver"), (("frog", "chef_hat"),)),
    "album-visit-gold": QueenScene("fox", "moon", "gold"),
    "gifts-news": NewsScene("frog", (("cat", "silver"),)),
    "gifts-more-news": NewsScene("owl", tuple(zip(QUEENS[:5], cycle(("plain", "silver", "gold"))))),
    "gifts-full-album": NewsScene("bear", tuple(zip(QUEENS[:12], cycle(("plain", "silver", "plain")))), True),
    "gifts-boxes": BoxesScene("frog"),
    "gifts-opened": GiftScene("owl", "scarf", 2),
    "gifts-hat": Dressed(GiftScene("frog", "pirate_hat"), (("frog", "pirate_hat"),)),
    "gifts-bow-tie": Dressed(GiftScene("bunny", "bow_tie"), (("bunny", "bow_tie"),)),
    "gifts-few": Dressed(WardrobeScene("fox", GIFTS[:6], "bow"), (("fox", "bow"),)),
    "gifts-all": WardrobeScene("owl", GIFTS, None),
    "gifts-in-play": Dressed(SCENES["hand-2-seats"], (("fox", "top_hat"), ("bear", "star_glasses"))),
}
