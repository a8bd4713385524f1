"""What follows a game, at its largest: results full of news, surprises, albums and wardrobes."""

from msgspec.structs import replace

from core import Queen
from core.queens import CLASSIC_QUEENS
from tests.support.screens import main_screen
from tgbot.screens import fame
from tgbot.screens.callback_data import Address
from tgbot.screens.gifts import GiftPages
from tgbot.table.album import News, Player
from tgbot.table.model import Fame, Settings
from tgbot.table.model.keepsakes import GIFTS, Keepsakes

GAME = Address("AbC123")


def collector(child, *, boxes=1):
    keepsakes = Keepsakes("propeller", gifts=list(GIFTS[boxes:]), boxes=boxes, new_places=[Queen.CAT])
    profile = replace(child, album=list(CLASSIC_QUEENS), keepsakes=keepsakes)
    return Player(Fame(1, child.id, 12, 5, 3, team_wins=2, name=child.name), profile)


def endings(table):
    for seat in (seat for seat in table.seats if seat.user):
        seat.new_queens, seat.new_silver, seat.new_gift = list(Queen)[:3], [Queen.CAT], "bow"
        seat.wins, seat.has_surprise = 12, True
    yield main_screen(table)
    table.ending.good_night = True
    yield main_screen(table)


def surprises(words, parent):
    for boxes in (0, 1):
        player = collector(parent.children[0], boxes=boxes)
        pages = GiftPages(words, Settings(), player)
        places = [(Queen.CAT, "plain"), (Queen.DOG, "silver"), (Queen.MOON, "gold")]
        yield pages.news(News(places, True), player, GAME)
        yield pages.boxes()
        yield pages.opened(0, player, GAME)


def albums(words, parent):
    players = list(map(collector, parent.children))
    yield fame.hall_of_fame(words, Settings(), players, 0, 0, 2)
    yield GiftPages(words, Settings(), players[0]).wardrobe()
    yield fame.meeting(words, Settings(), players[0], Queen.LADYBUG)
