"""A phone at a hand-built table: what it shows, and what a tap on it does. No server is needed."""

import re
from random import Random

import core
from core import Level
from tests.support.screens import main_screen
from tests.support.tables import GROUP, NOW, dealt, lobby_of
from tgbot.screens import buttons, callback_data
from tgbot.screens.game import phone_screen
from tgbot.screens.screen import plain
from tgbot.table import actions, computers, lobby, play
from tgbot.table.actions import Action, Choice
from tgbot.table.characters import MASCOTS
from tgbot.table.model import Child, Person, Stage
from tgbot.table.refusals import Refused

PRIVATE = 1
"""The chat of the first person."""


def family(*players, chat=GROUP, secret=False, state=None, seed=1, **options):
    """A dealt table. A name is a grown-up, and a Level a computer.

    A Stage, or a pair of whether they read and their step in adding, is a child on the first phone.
    """
    table = lobby_of(chat=chat, **options)
    for number, player in enumerate(players, start=1):
        if isinstance(player, Level):
            lobby.seat_computer(table, player)
        elif isinstance(player, Stage | tuple):
            reads, adding = player if isinstance(player, tuple) else (player.reads, player.adding)
            child = Child(number, mascot=MASCOTS[number - 1], reads=reads, adding=adding, secret_cards=secret)
            lobby.seat_child(table, Person(1), child)
        else:
            lobby.join(table, Person(number, name=player))
    return dealt(table, state, seed)


def screen_of(table, user=1):
    return phone_screen(table, table.phone(user), in_private=False) if table.in_group else main_screen(table)


def keys(screen):
    return [key for row in screen.keyboard for key in row]


def greens(screen):
    return [key for key in keys(screen) if key.style == "success"]


def labels(found):
    return [key.label for key in found]


def sentences(screen):
    """A line of signs alone needs no reading."""
    parts = re.split(r"\n|(?<=[.!?]) ", plain(screen.caption))
    return [part for part in parts if re.search(r"[^\W\d]", part)]


def choice_of(key):
    """None unless the button is a step toward a move."""
    command = callback_data.parse(key.data)
    return Choice(command.action, command.argument) if isinstance(command, buttons.Move) else None


def key_for(screen, action):
    return next((key for key in keys(screen) if (choice := choice_of(key)) and choice.action is action), None)


def tap(table, key, user=1):
    """`key` is a button, or part of the label of one that is on screen. A refusal is raised."""
    if isinstance(key, str):
        key = next(each for each in keys(screen_of(table, user)) if key in each.label)
    command = callback_data.parse(key.data)
    if isinstance(command, buttons.Hint):
        return actions.ask_for_hint(table, user, command.step)
    if isinstance(command, buttons.React):
        return play.react(table, user, command.reaction, command.seat)
    return actions.take(table, user, command.step, choice_of(key), NOW)


def browse(table, seed):
    """People tap about, in menus and hints too, and put off Next.

    Yields after every change: the user if it was their Next, and otherwise 0.
    """
    luck = Random(seed)
    while seat := table.awaited:
        user = luck.choice(table.phones).user if luck.random() < 0.2 else seat.user
        screen = screen_of(table, user) if user else None
        if screen and (key := key_for(screen, Action.NEXT)):
            tap(table, key, user)
            yield user
        elif not seat.is_person:
            computers.move(table, NOW)
            yield 0
        elif user == seat.user and _try_a_key(table, screen, user, luck):
            yield 0


def _try_a_key(table, screen, user, luck):
    """Mostly a picture card, or games would drag."""
    offered = keys(screen)
    pictures = [key for key in offered if choice_of(key) and not any(map(str.isdigit, key.label))]
    eager = greens(screen) or [key for key in pictures if choice_of(key).action is not Action.TRASH]
    try:
        tap(table, luck.choice(eager if eager and luck.random() < 0.6 else offered), user)
    except (Refused, core.IllegalMove):
        return False
    return True
