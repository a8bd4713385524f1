"""/stats: the hall of fame, and each player's album. Nothing here counts a loss."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from core import Queen, Rule
from core.rulebook import rulebook
from tgbot.common.words import Words
from tgbot.screens import buttons, labels
from tgbot.screens.pictures.scenes.album import AlbumScene
from tgbot.screens.pictures.signs import QUEENS
from tgbot.screens.screen import Screen, bold, button, chosen, lines, paragraphs
from tgbot.screens.welcome import play_button
from tgbot.table import kings
from tgbot.table.characters import Mascot
from tgbot.table.model import Fame, Profile, Settings

MOST_SHOWN = 8
SILVER, GOLD = 3, 10
"""In how many games a queen has to be woken for each frame."""


class Famous(NamedTuple):
    fame: Fame
    profile: Profile

    @property
    def mascot(self) -> Mascot:
        return self.fame.mascot or self.profile.mascot


def hall_of_fame(
    words: Words, settings: Settings, players: Sequence[Famous], shown: int, page: int, pages: int
) -> Screen:
    """Lists one page of players, with the album of `players[shown]`."""
    if not players:
        return Screen(paragraphs(bold(words("fame-title")), words("fame-empty")), [[play_button(words)]])
    owner = players[shown]
    woken = owner.profile.album
    places = _album_places(settings, woken)
    framed, met = [_frame(owner.profile, queen) for queen in places], owner.profile.kings
    all_kings = (
        kings.DELUXE
        if len(places) > len(rulebook().queens) or set(met) - set(kings.CLASSIC)
        else kings.CLASSIC
    )
    album = lines(
        bold(words("fame-album", who=_name(words, owner), count=len(woken), total=len(places))),
        " ".join(QUEENS[queen] if queen in woken else "💤" for queen in places),
        words(
            "fame-frames", silver=framed.count("silver"), gold=framed.count("gold"), count=SILVER, more=GOLD
        ),
        words("fame-kings", count=len(met), total=len(all_kings)),
    )
    text = paragraphs(bold(words("fame-title")), lines(*(_line(words, player) for player in players)), album)
    rows = [
        [
            button(
                _name(words, player),
                buttons.Stats(page, player.fame.user, player.fame.child),
                chosen(player is owner),
            )
        ]
        for player in players
        if len(players) > 1
    ]
    if pages > 1:
        rows.append([button(words("button-next"), buttons.Stats((page + 1) % pages, 0, 0))])
    scene = AlbumScene(
        owner.mascot,
        tuple(zip(places, framed, strict=True)),
        tuple((king, king in met) for king in all_kings),
    )
    return Screen(text, rows, scene if settings.pictures else None)


def _frame(profile: Profile, queen: Queen) -> Literal["asleep", "plain", "silver", "gold"]:
    if queen not in profile.album:
        return "asleep"
    times = profile.wakings.get(queen, 0)
    return "gold" if times >= GOLD else "silver" if times >= SILVER else "plain"


def _album_places(settings: Settings, album: Sequence[Queen]) -> tuple[Queen, ...]:
    classic = rulebook().queens
    has_deluxe = Rule.DELUXE in settings.rules or any(queen not in classic for queen in album)
    return tuple(Queen) if has_deluxe else classic


def _name(words: Words, player: Famous) -> str:
    return labels.player_name(words, player.mascot, player.profile.name)


def _line(words: Words, player: Famous) -> str:
    fame = player.fame
    counts = [
        words("fame-games", count=fame.games) if fame.games else "",
        words("fame-wins", count=fame.wins) if fame.wins else "",
        words("fame-sums", count=fame.sums) if fame.sums else "",
    ]
    return " · ".join(filter(None, [_name(words, player), *counts]))
