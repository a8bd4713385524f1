"""/stats: the hall of fame, each player's album, and a queen's own page. Nothing here counts a loss."""

from collections.abc import Sequence
from typing import get_args

from core import Queen, Rule
from tgbot.common.words import Words
from tgbot.screens import buttons, labels, outfits
from tgbot.screens.buttons import PlayerCommand
from tgbot.screens.gift_buttons import Surprise, Wardrobe
from tgbot.screens.houses import Houses
from tgbot.screens.pictures.scenes import Scene
from tgbot.screens.pictures.scenes.album import QUEENS_IN_A_ROW, AlbumScene, QueenScene
from tgbot.screens.pictures.signs import CHARACTERS, MEDALS, QUEENS
from tgbot.screens.screen import (
    Button,
    Html,
    Screen,
    bold,
    button,
    chosen,
    in_pairs,
    in_rows,
    keyboard,
    lines,
    paragraphs,
    pictured,
)
from tgbot.screens.welcome import play_button
from tgbot.table import album
from tgbot.table.album import GOLD, SILVER, Player
from tgbot.table.model import Settings
from tgbot.table.model.keepsakes import Medal

MOST_SHOWN = 8


class Meet(PlayerCommand, frozen=True):
    verb = "meet"
    queen: Queen


def hall_of_fame(
    words: Words, settings: Settings, players: Sequence[Player], shown: int, page: int, pages: int
) -> Screen:
    """List one page of players, with the album of `players[shown]`."""
    if not players:
        return Screen(paragraphs(bold(words("fame-title")), words("fame-empty")), [[play_button(words)]])
    owner = players[shown]
    listed = lines(bold(words("fame-title")), *(_record(words, player) for player in players))
    others = [
        button(name(words, player), buttons.Stats(page, player.user, player.child), chosen(player is owner))
        for player in players
        if len(players) > 1
    ]
    onward = button(words("button-next"), buttons.Stats((page + 1) % pages, 0, 0)) if pages > 1 else None
    rows = keyboard([*_album_rows(words, settings, owner), *in_pairs(others), [onward]])
    heading, counts = _heading(words, settings, owner), _counts(words, settings, owner)
    screen = Screen(paragraphs(listed, lines(heading, *counts)), rows)
    return pictured(screen, settings, _scene(settings, owner), paragraphs(listed, heading))


def meeting(words: Words, settings: Settings, player: Player, queen: Queen) -> Screen:
    profile, frame = player.profile, album.frame(player.profile, queen)
    wakings = profile.wakings.get(queen, 0)
    if frame == "gold":
        progress = words("fame-is-gold")
    elif frame == "silver":
        progress = words("fame-to-gold", count=GOLD - wakings)
    else:
        progress = words("fame-to-silver", count=SILVER - wakings)
    story = lines(bold(words("queen", **labels.queen_name(queen))), words("fame-story", queen=queen))
    met = [each for each in Queen if each in profile.album]
    following = met[(met.index(queen) + 1) % len(met)]
    onward = button(f"{QUEENS[following]} ➡️", Meet(player.user, player.child, following), "success")
    rows = keyboard([[album_button(words, player), onward if following is not queen else None]])
    scene = outfits.on(QueenScene(player.mascot, queen, frame), player.mascot, profile.keepsakes.worn)
    return pictured(Screen(paragraphs(story, progress), rows), settings, scene)


def name(words: Words, player: Player) -> str:
    return labels.player_name(words, player.mascot, player.fame.name or "")


def album_button(words: Words, player: Player) -> Button:
    return button(words("button-album"), buttons.Stats(0, player.user, player.child))


def surprise_button(words: Words, player: Player) -> Button:
    """Only a child's is green: a grown-up has no box to open."""
    label = f"{words('button-surprise' if player.child else 'button-news')} {CHARACTERS[player.mascot]}"
    return button(label, Surprise(player.user, player.child), "success" if player.child else None)


def big_deck(words: Words, settings: Settings, player: Player) -> Button | None:
    if not album.is_ready_for_big_deck(player.profile, settings):
        return None
    return button(words("button-big-deck"), buttons.SetRule(Rule.DELUXE, True))


def _record(words: Words, player: Player) -> str:
    fame = player.fame
    counts = [
        words("fame-games", count=fame.games) if fame.games else "",
        words("fame-wins", count=fame.wins) if fame.wins else "",
        words("fame-team-wins", count=fame.team_wins) if fame.team_wins else "",
        words("fame-sums", count=fame.sums) if fame.sums else "",
    ]
    return " · ".join(filter(None, [name(words, player), *counts]))


def _heading(words: Words, settings: Settings, player: Player) -> Html:
    count, total = len(player.profile.album), len(album.places(player.profile, settings))
    title = bold(words("fame-album", who=name(words, player), count=count, total=total))
    woken = " ".join(QUEENS[queen] for queen in Queen if queen in player.profile.album)
    if album.is_ready_for_big_deck(player.profile, settings):
        return lines(title, woken, words("fame-big-deck"))
    return lines(title, woken, words("fame-tap-a-queen" if count else "fame-empty"))


def _counts(words: Words, settings: Settings, player: Player) -> list[str]:
    """These lines stand in for the picture's Kings, frames and medals."""
    profile = player.profile
    frames = [album.frame(profile, queen) for queen in profile.album]
    prizes = [("🥈", frames.count("silver")), ("🥇", frames.count("gold"))]
    prizes += [(MEDALS[medal], count) for medal, count in _medals(player)]
    kings = words("fame-kings", count=len(profile.kings), total=len(album.kings_places(profile, settings)))
    return [
        kings if profile.kings else "",
        " · ".join(labels.unbroken(sign, str(count)) for sign, count in prizes if count),
    ]


def _album_rows(words: Words, settings: Settings, player: Player) -> list[Sequence[Button | None]]:
    user, child, keepsakes = player.user, player.child, player.profile.keepsakes
    queens = [
        button(_sign(player, queen), Meet(user, child, queen))
        for queen in album.places(player.profile, settings)
    ]
    return [
        *in_rows(queens if player.profile.album else [], QUEENS_IN_A_ROW),
        [surprise_button(words, player) if keepsakes.has_surprise else None],
        [big_deck(words, settings, player)],
        [
            button(words("button-wardrobe"), Wardrobe(user, child)) if keepsakes.gifts else None,
            button(words("button-houses"), Houses(user, child)) if child else None,
        ],
    ]


def _sign(player: Player, queen: Queen) -> str:
    return QUEENS[queen] if queen in player.profile.album else "💤"


def _medals(player: Player) -> list[tuple[Medal, int]]:
    won = player.profile.keepsakes.medals
    return [(medal, won[medal]) for medal in get_args(Medal) if medal in won]


def _scene(settings: Settings, player: Player) -> Scene:
    profile = player.profile
    scene = AlbumScene(
        player.mascot,
        tuple((queen, album.frame(profile, queen)) for queen in album.places(profile, settings)),
        tuple((king, king in profile.kings) for king in album.kings_places(profile, settings)),
        tuple(medal for medal, _ in _medals(player)),
    )
    return outfits.on(scene, player.mascot, profile.keepsakes.worn)
