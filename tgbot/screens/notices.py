"""News for people who may not be looking at the table. A mention notifies them."""

from collections.abc import Sequence

from tgbot.common.words import Words
from tgbot.screens import hand, labels
from tgbot.screens.screen import Screen, joined, lines, mention
from tgbot.table.model import Seat, Table


def stopped(table: Table, seats: Sequence[Seat]) -> Screen:
    return _calling(Words(table.language), "notice-stopped", seats)


def lobby_replaced(table: Table, seats: Sequence[Seat]) -> Screen:
    return _calling(Words(table.language), "notice-lobby-replaced", seats)


def stopped_in_private(table: Table) -> Screen:
    words = Words(table.language)
    return Screen(lines(hand.group_heading(words, table.title), words("notice-stopped")))


def unseated(table: Table, seat: Seat) -> Screen:
    words = Words(table.language)
    return Screen(mention(words("notice-unseated", who=labels.seat_name(words, seat)), seat.user))


def _calling(words: Words, key: str, seats: Sequence[Seat]) -> Screen:
    names = (joined(mention(labels.seat_name(words, seat), seat.user), " ") for seat in seats)
    return Screen(lines(words(key), joined(*names)))
