"""Which messages a table should have, and the screen that each should show."""

from collections.abc import Iterator
from typing import NamedTuple

from tgbot.common.words import Words
from tgbot.messages.reach import Reach
from tgbot.messages.state import (
    BACK,
    REMINDER,
    RESULT,
    TABLE,
    UNSEATED,
    Keep,
    group_hand,
    private_hand,
    private_result,
)
from tgbot.screens import hand, notices, questions, result
from tgbot.screens import table as group_table
from tgbot.screens.lobby import lobby
from tgbot.screens.pictures.scenes.play import LobbyScene
from tgbot.screens.screen import Screen, lines, pictured
from tgbot.table import ending, views
from tgbot.table.downtime import is_told_of_return
from tgbot.table.model import Pace, Phase, Phone, Table, TableKey
from tgbot.table.pace import gets_private_hand
from tgbot.table.views import Public


class Wanted(NamedTuple):
    screen: Screen
    to: TableKey | None
    """Where to post it. With None it is only edited, if it is there."""
    occasion: int = 0
    """A change of occasion brings a new message, which notifies where an edit does not."""
    keep: Keep = "nothing"
    prompts: bool = False
    """Whether it is a hand that waits for a tap."""
    receiver: int = 0
    """Whose ephemeral hand it is."""
    silent: bool = False
    """Whether it is posted with no sound."""


def wanted(table: Table, reach: Reach) -> dict[str, Wanted]:
    """The messages by name. A message that is not listed is cleared away."""
    if table.phase is Phase.ERASED:
        return {}
    if table.phase is Phase.WON:
        return dict(_won(table, views.public(table), reach))
    if table.phase is Phase.PLAYING and table.in_group:
        found = dict(_group_game(table, reach))
    else:
        # A lesson that was left is not posted again until somebody asks for it.
        found = {TABLE: Wanted(_only_screen(table), None if table.is_lesson and table.paused else table.key)}
    if is_told_of_return(table, reach.back_at) and table.awaited and table.awaited.is_person:
        found[BACK] = Wanted(notices.back(views.public(table)), table.key, int(reach.back_at), silent=True)
    found |= asked(table)
    if notice := notices.unseated(table):
        found[UNSEATED] = Wanted(notice, table.key)
    return found


def asked(table: Table) -> dict[str, Wanted]:
    """The open questions. They need nothing of the game's cards."""
    return {
        each.message_name: Wanted(
            questions.screen(table, each), TableKey(each.user) if each.in_private else table.key
        )
        for each in table.questions
    }


def phone_screen(table: Table, phone: Phone, *, in_private: bool, public: Public | None = None) -> Screen:
    """A hand of a group's game."""
    if table.phase is Phase.WON:
        page = phone.finale or table.ending.finale
        return result.finale(
            public or views.public(table), page, waits=bool(phone.finale), in_private=in_private
        )
    private = views.private(table, phone, public)
    return hand.in_private(private) if in_private else hand.in_group(private)


def cover(table: Table) -> Screen:
    """The first screen of an ephemeral hand. It is harmless if the server shows it to everyone."""
    return pictured(Screen(lines(Words(table.language)("hand-cover"))), table.settings, LobbyScene())


def _only_screen(table: Table) -> Screen:
    """The screen of a table that needs just one message."""
    match table.phase:
        case Phase.LOBBY:
            return lobby(table)
        case Phase.PLAYING if table.is_lesson and table.paused:
            return result.lesson_left(table)
        case Phase.PLAYING:
            return hand.solo(views.private(table, table.phones[0]))
    return result.ended(table)


def _group_game(table: Table, reach: Reach) -> Iterator[tuple[str, Wanted]]:
    public = views.public(table)
    yield TABLE, Wanted(group_table.table(public, reach), table.key)
    for phone in table.phones:
        yield from _hands(table, phone, public, reach)
    seat = table.awaited
    if seat and seat.is_person and not table.paused:
        is_due = is_late = (table.waiting.reminded_at or 0) > reach.back_at
        if table.settings.pace is Pace.ALL_DAY:
            # A mention takes the place of a turn that is not sent in private.
            own = table.phone(seat.user)
            is_sent = own and gets_private_hand(table, own) and seat.user not in reach.not_in_private
            is_due = table.waiting.called and not is_sent
        if is_due:
            yield REMINDER, Wanted(notices.turn(public, is_late=is_late), table.key, table.waiting.calls)


def _hands(table: Table, phone: Phone, public: Public, reach: Reach) -> Iterator[tuple[str, Wanted]]:
    prompts = views.is_prompted(table, phone, public)
    if gets_private_hand(table, phone):
        screen = phone_screen(table, phone, in_private=True, public=public)
        yield private_hand(phone.user), Wanted(screen, TableKey(phone.user), phone.call, prompts=prompts)
    if not phone.private_cards and phone.user in reach.in_group:
        screen = phone_screen(table, phone, in_private=False, public=public)
        yield group_hand(phone.user), Wanted(screen, None, prompts=prompts, receiver=phone.user)


def _won(table: Table, public: Public, reach: Reach) -> Iterator[tuple[str, Wanted]]:
    """The result is a new message. A hand goes once its result has come, and its child has seen each page."""
    page, good_night = table.ending.finale, table.ending.good_night
    # The winners' picture stays until this table's next game, which a lesson does not have.
    if RESULT not in reach.results or (
        table.settings.pictures and public.view.winners and not table.is_lesson
    ):
        finale = result.finale(public, page, waits=bool(page and ending.only_phone_waiting(table)))
        yield TABLE, Wanted(finale, table.key if page else None)
    if not page:
        last = result.good_night(public) if good_night else result.result(public)
        yield RESULT, Wanted(last, table.key, occasion=int(good_night), keep="text")
    for phone in table.phones if table.in_group else ():
        user = phone.user
        if gets_private_hand(table, phone) or table.settings.pace is Pace.ALL_DAY:
            if not page and not (phone.private_cards and phone.finale):
                own = result.result(public, in_private=user)
                yield private_result(user), Wanted(own, TableKey(user), keep="everything")
            if private_result(user) not in reach.results:
                yield (
                    private_hand(user),
                    Wanted(phone_screen(table, phone, in_private=True, public=public), None),
                )
        if user in reach.in_group and (phone.finale or RESULT not in reach.results):
            screen = phone_screen(table, phone, in_private=False, public=public)
            yield group_hand(user), Wanted(screen, None, prompts=True, receiver=user)
