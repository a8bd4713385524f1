"""Which screen each of a table's messages shows."""

from tgbot.pictures.scenes import LobbyScene
from tgbot.records import Phase, Phone, Table
from tgbot.screens import hand, result
from tgbot.screens.lobby import lobby
from tgbot.screens.screen import Screen, lines
from tgbot.screens.table import table as public_table
from tgbot.table import views
from tgbot.words import Words


def main_screen(table: Table) -> Screen:
    match table.phase:
        case Phase.LOBBY:
            return lobby(table)
        case Phase.PLAYING if table.in_group:
            return public_table(views.public(table))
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
