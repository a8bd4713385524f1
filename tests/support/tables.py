"""Table records built by hand, for tests that need no server."""

from random import Random

import core
from tgbot.table import lobby, play
from tgbot.table.clock import Clock
from tgbot.table.model import Person, Settings, Table

GROUP = -1001234567890
NOW = Clock(1_800_000_000.0)


def later(seconds):
    return Clock(NOW.now + seconds)


def lobby_of(*players, chat=GROUP, language="en", **settings):
    """Each player is a name, or a computer's Level. People are users 1, 2, … by their place."""
    table = Table(chat, 0, "AbC123", language, Settings(**settings), NOW.now, NOW.now, "Family")
    for user, player in enumerate(players, start=1):
        if isinstance(player, core.Level):
            lobby.seat_computer(table, player)
        else:
            lobby.join(table, Person(user, name=player))
    return table


def dealt(table, state=None, seed=1):
    """Deal; then, if a position is given, put it on the table."""
    play.deal(table, table.seats[0].user, seed, (), NOW)
    table.game = state or table.game
    return table


def random_play(table, seed):
    """Yields the table after each random move, up to the result. Kings come first, or games would drag."""
    luck = Random(seed)
    while table.awaited:
        moves = core.legal_moves(table.state)
        eager = [move for move in moves if not isinstance(move, core.Discard)]
        play.make_move(table, luck.choice(eager if eager and luck.random() < 0.8 else moves), NOW)
        yield table
