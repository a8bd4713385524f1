"""What each button on the hand means: a move, or a choice on the way to one."""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec.structs import replace

import core
from core import Attack, Card, Move, Queen, View, events
from core.cards import DEFENCE
from tgbot.table import lesson, moments, play
from tgbot.table.clock import Clock
from tgbot.table.model import Choosing, Table
from tgbot.table.refusals import Refused, Why


class Action(StrEnum):
    """Cards go by their place in the hand, so that a button's data never names one."""

    CARD = auto()
    TICK = auto()
    UNTICK = auto()
    DROP = auto()
    """Discard the cards whose places are the digits of the argument."""
    WAKE = auto()
    KNIGHT = auto()
    POTION = auto()
    DEFEND = auto()
    ALLOW = auto()
    TRASH = auto()
    BACK = auto()
    PEEK = auto()
    MORE = auto()
    """Show that page of the ready-made discards."""
    NEXT = auto()
    """Go on from the moment with that number."""


class Choice(NamedTuple):
    action: Action
    argument: str = ""


def take(table: Table, user: int, step: int, choice: Choice, clock: Clock) -> list[events.Event]:
    """Returns what happened, if the choice made a move."""
    if choice.action is Action.NEXT:
        _next(table, user, _number(choice.argument))
        return []
    seat = play.require_turn(table, user, step)
    outcome = meaning(core.view(table.state, table.seats.index(seat)), table.choosing, choice)
    if table.is_lesson and not lesson.allows(lesson.line(table), table.choosing, outcome):
        raise Refused(Why.FOLLOW_THE_LESSON)
    if isinstance(outcome, Choosing):
        table.choosing = outcome
        return []
    return play.make_move(table, outcome, clock)


def ask_for_hint(table: Table, user: int, step: int) -> None:
    """The hand then lights the buttons that lead to the best move, from the first page on."""
    play.require_turn(table, user, step)
    table.choosing = Choosing(unveiled=table.choosing.unveiled, hinted=True)


def meaning(view: View, choosing: Choosing, choice: Choice) -> Move | Choosing:
    """The move that a choice makes, or where it leaves the player's choosing."""
    match choice.action:
        case Action.CARD:
            return _tap_card(view, choosing, view.hand[_place(view, choice.argument)])
        case Action.TICK:
            return replace(choosing, ticked=tuple(sorted({*choosing.ticked, _place(view, choice.argument)})))
        case Action.UNTICK:
            place = _place(view, choice.argument)
            return replace(choosing, ticked=tuple(each for each in choosing.ticked if each != place))
        case Action.DROP:
            return core.Discard(
                tuple(view.hand[_place(view, digit)] for digit in sorted(set(choice.argument)))
            )
        case Action.WAKE:
            return core.Wake(_number(choice.argument))
        case Action.KNIGHT:
            return core.PlayKnight(_queen(choice.argument))
        case Action.POTION:
            return core.PlayPotion(_queen(choice.argument))
        case Action.DEFEND:
            return core.Defend()
        case Action.ALLOW:
            return core.Allow()
        case Action.TRASH if view.public.pending is None:
            return replace(choosing, menu="trash", ticked=())
        case Action.BACK:
            return Choosing(unveiled=choosing.unveiled, hinted=choosing.hinted)
        case Action.PEEK:
            return replace(choosing, unveiled=True)
        case Action.MORE:
            return replace(choosing, more=_number(choice.argument))
    raise Refused(Why.STALE)


def _tap_card(view: View, choosing: Choosing, card: Card) -> Move | Choosing:
    if isinstance(attack := view.public.pending, Attack):
        if card is not DEFENCE[attack.card]:
            raise Refused(Why.NEEDS_DRAGON if attack.card is Card.KNIGHT else Why.NEEDS_WAND)
        return core.Defend()
    match card:
        case Card.KING:
            return core.PlayKing()
        case Card.JESTER:
            return core.PlayJester()
        case Card.KNIGHT:
            if not any(isinstance(move, core.PlayKnight) for move in view.moves):
                raise Refused(_why_no_target(view, card))
            return replace(choosing, menu="knight", ticked=())
        case Card.POTION:
            if not any(isinstance(move, core.PlayPotion) for move in view.moves):
                raise Refused(_why_no_target(view, card))
            return replace(choosing, menu="potion", ticked=())
        case Card.DRAGON:
            raise Refused(Why.DRAGON_WAITS)
        case Card.WAND:
            raise Refused(Why.WAND_WAITS)
    return core.Discard((card,))


def _next(table: Table, user: int, number: int) -> None:
    """Works whatever has moved since."""
    play.require_player(table, user)
    if table.paused:
        raise Refused(Why.PAUSED)
    moments.see(table, user, number)
    if table.choosing.menu == "goal":
        table.choosing = Choosing()


def _why_no_target(view: View, card: Card) -> Why:
    theirs = [queen for seat, queens in enumerate(view.public.awake) if seat != view.seat for queen in queens]
    if not theirs:
        return Why.NO_ONE_TO_ROB if card is Card.KNIGHT else Why.NO_ONE_TO_LULL
    if all(queen.protected for queen in theirs):
        return Why.PROTECTED
    return Why.RIVALS_AND_PROTECTED if any(queen.protected for queen in theirs) else Why.RIVALS


def _number(text: str) -> int:
    if not text.isdecimal():
        raise Refused(Why.STALE)
    return int(text)


def _place(view: View, text: str) -> int:
    if (place := _number(text)) >= len(view.hand):
        raise Refused(Why.STALE)
    return place


def _queen(text: str) -> Queen:
    try:
        return Queen(text)
    except ValueError:
        raise Refused(Why.STALE) from None
