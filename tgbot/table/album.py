"""A player's album: which queens it has places for, their frames, and what a game adds to it."""

from typing import NamedTuple

from core import Queen, Rule
from core.rulebook import rulebook
from tgbot.table import kings
from tgbot.table.characters import Mascot
from tgbot.table.model import Fame, Profile, Seat, Settings
from tgbot.table.model.keepsakes import Medal, QueenFrame

SILVER, GOLD = 3, 10
"""A queen gets these frames when she has been woken in so many games."""


class Player(NamedTuple):
    """Someone in a chat's hall of fame."""

    fame: Fame
    profile: Profile

    @property
    def user(self) -> int:
        return self.fame.user

    @property
    def child(self) -> int:
        return self.fame.child

    @property
    def mascot(self) -> Mascot:
        return self.fame.mascot or self.profile.mascot


class News(NamedTuple):
    """What has changed in an album since its owner last looked."""

    places: list[tuple[Queen, QueenFrame]]
    is_full: bool


def frame(profile: Profile, queen: Queen) -> QueenFrame:
    if queen not in profile.album:
        return "asleep"
    times = profile.wakings.get(queen, 0)
    return "gold" if times >= GOLD else "silver" if times >= SILVER else "plain"


def places(profile: Profile, settings: Settings) -> tuple[Queen, ...]:
    """The big deck's queens get places once the chat plays with it, or the player has met one."""
    classic = rulebook().queens
    is_big = Rule.DELUXE in settings.rules or not set(profile.album) <= set(classic)
    return tuple(Queen) if is_big else classic


def kings_places(profile: Profile, settings: Settings) -> tuple[str, ...]:
    is_big = len(places(profile, settings)) == len(Queen) or not set(profile.kings) <= set(kings.CLASSIC)
    return kings.DELUXE if is_big else kings.CLASSIC


def is_full(profile: Profile, settings: Settings) -> bool:
    return len(profile.album) == len(places(profile, settings))


def is_ready_for_big_deck(profile: Profile, settings: Settings) -> bool:
    return set(rulebook().queens) <= set(profile.album) < set(Queen) and Rule.DELUXE not in settings.rules


def fill(profile: Profile, seat: Seat, medal: Medal, settings: Settings) -> None:
    """Add a finished game. What is new is noted on the seat for the result, and in the profile for later."""
    met, keepsakes = list(dict.fromkeys(seat.woken + seat.brought)), profile.keepsakes
    before = {queen: frame(profile, queen) for queen in met}
    seat.new_queens = [queen for queen in met if queen not in profile.album]
    profile.album += seat.new_queens
    profile.kings += [king for king in seat.kings_met if king not in profile.kings]
    for queen in seat.woken:
        profile.wakings[queen.value] = profile.wakings.get(queen, 0) + 1
    keepsakes.medals[medal] = keepsakes.medals.get(medal, 0) + 1
    keepsakes.played_as = seat.mascot

    changed = [queen for queen in met if frame(profile, queen) != before[queen]]
    seat.new_silver = [queen for queen in changed if frame(profile, queen) == "silver"]
    seat.new_gold = [queen for queen in changed if frame(profile, queen) == "gold"]
    keepsakes.new_places += [queen for queen in changed if queen not in keepsakes.new_places]
    keepsakes.newly_full |= bool(seat.new_queens) and is_full(profile, settings)


def take_news(profile: Profile) -> News:
    """The news is shown once."""
    keepsakes = profile.keepsakes
    news = News([(queen, frame(profile, queen)) for queen in keepsakes.new_places], keepsakes.newly_full)
    keepsakes.new_places, keepsakes.newly_full = [], False
    return news
