"""News for people who may not be looking at the table. A mention notifies them."""

from collections.abc import Sequence

from tgbot.common.words import Words
from tgbot.screens import buttons, hand, labels, standing
from tgbot.screens.callback_data import Address
from tgbot.screens.screen import Row, Screen, bold, button, joined, lines, mention
from tgbot.table import lobby
from tgbot.table.model import Phase, Seat, Table
from tgbot.table.views import Public


def stopped(table: Table, seats: Sequence[Seat]) -> Screen:
    return _calling(Words(table.language), "notice-stopped", seats)


def stopped_in_private(table: Table) -> Screen:
    words = Words(table.language)
    return Screen(lines(hand.group_heading(words, table.title), words("notice-stopped")))


def unseated(table: Table) -> Screen | None:
    """Returns None once the cards are dealt, or everyone who lost a seat has one again."""
    seats = [seat for seat in table.lobby.unseated if not lobby.is_seated(table, seat.user, seat.child)]
    is_news = seats and table.phase is Phase.LOBBY
    return _calling(Words(table.language), "notice-unseated", seats) if is_news else None


def turn(public: Public, *, is_late: bool) -> Screen:
    """Calls the awaited player in the group: as a reminder, or for each turn of a game played all day."""
    words, seat = Words(public.language), public.awaited
    assert seat is not None
    text = words("notice-reminder" if is_late else "notice-turn", who=labels.seat_name(words, seat))
    return Screen(mention(text, seat.user), _my_cards(public))


def back(public: Public) -> Screen:
    """A tap that was made while the bot was off is lost, and its player may still be waiting."""
    text = lines(Words(public.language)("bot-is-back"), bold(standing.awaited_line(public)))
    return Screen(text, _my_cards(public) if public.key.in_group else [])


def _my_cards(public: Public) -> list[Row]:
    return [[button(Words(public.language)("button-hand"), buttons.MyCards(Address.of(public)), "primary")]]


def _calling(words: Words, key: str, seats: Sequence[Seat]) -> Screen:
    names = (joined(mention(labels.seat_name(words, seat), seat.user), " ") for seat in seats)
    return Screen(lines(joined(*names), words(key)))
