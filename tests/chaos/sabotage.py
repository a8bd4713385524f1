"""Deliberately broken bots, to show that each check can fail. Each is called in a worker before it starts."""

import random

from tgbot.delivery.gateway import Gateway
from tgbot.screens import game
from tgbot.table import actions, deadlines, gifts, play, seats
from tgbot.table.model import Phase
from tgbot.table.model.keepsakes import GIFTS


def stall():
    """Computers never move."""
    deadlines.upcoming = lambda *_: None


def desert():
    """The last person to leave ends the game."""
    leave = seats.leave

    def leave_and_end(table, *arguments, **options):
        leave(table, *arguments, **options)
        if table.is_resting:
            play.end(table, Phase.DESERTED)

    seats.leave = leave_and_end


def repeat():
    """A tap on an old button counts as a new move."""
    require_turn = play.require_turn
    play.require_turn = lambda table, user, step: require_turn(table, user, table.step)


def drop():
    """Some taps are accepted and do nothing."""
    take = actions.take
    actions.take = lambda *arguments: None if random.random() < 0.05 else take(*arguments)


def leak():
    """Whoever is not awaited gets the first player's hand."""
    phone_screen = game.phone_screen

    def wrong_screen(table, phone, **where):
        is_awaited = table.awaited and table.awaited.user == phone.user
        return phone_screen(table, phone if is_awaited else table.phones[0], **where)

    game.phone_screen = wrong_screen


def lag():
    """A group's table is not edited during play, while the record says that it is."""
    edit = Gateway.edit

    async def skip(gateway, message, screen, charge):
        is_table = any(button.data.startswith("leave:") for row in screen.keyboard for button in row)
        return message if is_table and message.id % 2 else await edit(gateway, message, screen, charge)

    Gateway.edit = skip


def lavish():
    """A box gives a gift whenever it is tapped."""

    def open_box(keepsakes, *_):
        keepsakes.worn = GIFTS[len(keepsakes.gifts)]
        keepsakes.gifts.append(keepsakes.worn)
        keepsakes.boxes = 0

    gifts.open_box = open_box


SABOTAGES = {each.__name__: each for each in (stall, desert, repeat, drop, leak, lag, lavish)}
