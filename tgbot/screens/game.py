"""Which messages a table should have, and the screen that each should show."""

from typing import NamedTuple

from tgbot.messages import TABLE, Keep, group_hand, private_hand
from tgbot.messages.reach import EVERYONE, Reach
from tgbot.model import Phase, Phone, Table, TableKey
from tgbot.pictures.scenes import LobbyScene
from tgbot.screens import hand, result
from tgbot.screens.lobby import lobby
from tgbot.screens.screen import Screen, lines
from tgbot.screens.table import table as public_table
from tgbot.table import views
from tgbot.words import Words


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


def wanted(table: Table, reach: Reach) -> dict[str, Wanted]:
    """By name. A message that is not listed is cleared away."""
    if table.phase is Phase.ERASED:
        return {}
    keep: Keep = "text" if table.phase is Phase.WON else "nothing"
    found = {TABLE: Wanted(main_screen(table, reach), table.key, table.reminders, keep)}
    for phone in table.phones if table.in_group else ():
        prompts = table.awaited in table.seats_of(phone.user)
        if phone.private_cards:
            screen = phone_screen(table, phone, in_private=True)
            found[private_hand(phone.user)] = Wanted(
                screen, TableKey(phone.user), phone.turns, prompts=prompts
            )
        elif table.is_live and phone.user in reach.in_group:
            screen = phone_screen(table, phone, in_private=False)
            found[group_hand(phone.user)] = Wanted(screen, None, prompts=prompts, receiver=phone.user)
    return found


def main_screen(table: Table, reach: Reach = EVERYONE) -> Screen:
    match table.phase:
        case Phase.LOBBY:
            return lobby(table)
        case Phase.PLAYING if table.in_group:
            return public_table(views.public(table), reach)
        case Phase.PLAYING:
            return hand.solo(views.private(table, table.phones[0]))
        case Phase.WON:
            return result.result(views.public(table))
    return result.ended(table)


def phone_screen(table: Table, phone: Phone, *, in_private: bool) -> Screen:
    if table.phase is Phase.WON:
        return result.result_away(views.public(table), table.title)
    private = views.private(table, phone)
    return hand.away(private, table.title) if in_private else hand.hand(private)


def cover(table: Table) -> Screen:
    """Harmless if everyone sees it: tests whether an ephemeral message really is one."""
    return Screen(
        lines(Words(table.language)("hand-cover")), scene=LobbyScene() if table.settings.pictures else None
    )
