"""News for people who may not be looking at the table. A mention notifies them."""

from collections.abc import Sequence

from tgbot.common.words import Words
from tgbot.screens import buttons, hand, labels
from tgbot.screens.callback_data import Address
from tgbot.screens.screen import Screen, button, joined, lines, mention
from tgbot.table import lobby, play
from tgbot.table.model import Phase, Seat, Table


def stopped(table: Table, seats: Sequence[Seat]) -> Screen:
    return _calling(Words(table.language), "notice-stopped", seats)


def stopped_in_private(table: Table) -> Screen:
    words = Words(table.language)
    return Screen(lines(hand.group_heading(words, table.title), words("notice-stopped")))


def unseated(table: Table) -> Screen | None:
    """Returns None once the cards are dealt, or everyone who lost a seat has one again."""
    seats = [seat for seat in table.lobby.unseated if not lobby.is_seated(table, seat.user, seat.child)]
    return (
        _calling(Words(table.language), "notice-unseated", seats)
        if seats and table.phase is Phase.LOBBY
        else None
    )


def turn(table: Table) -> Screen:
    """Calls a player of an All day game in the group. Unlike a reminder, it does not call them late."""
    words, seat = Words(table.language), play.require_game(table)
    my_cards = button(words("button-hand"), buttons.MyCards(Address(table.game_id, table.topic)), "primary")
    return Screen(mention(words("notice-turn", who=labels.seat_name(words, seat)), seat.user), [[my_cards]])


def _calling(words: Words, key: str, seats: Sequence[Seat]) -> Screen:
    names = (joined(mention(labels.seat_name(words, seat), seat.user), " ") for seat in seats)
    return Screen(lines(joined(*names), words(key)))
