import core
from core import Level
from tests.support.positions import position
from tests.support.screens import main_screen
from tests.support.tables import NOW, dealt, lobby_of
from tgbot.table import play


def after_a_waking(computers_hand):
    table = dealt(lobby_of("Mum", Level.NORMAL), position("king", computers_hand, beds="moon"))
    assert main_screen(table).reactions == ""
    for move in (core.PlayKing(), core.Wake(1)):
        play.make_move(table, move, NOW)
    return main_screen(table)


def test_a_computer_applauds_a_waking_whatever_cards_it_holds():
    assert after_a_waking("knight knight").reactions == after_a_waking("2 3").reactions == "🤖👏"
