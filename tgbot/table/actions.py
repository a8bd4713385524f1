"""What each button on the hand means: a move, or a choice on the way to one."""

from enum import StrEnum, auto
from typing import NamedTuple, assert_never

from msgspec.structs import replace

import core
from core import Attack, Card, Move, Queen, View
from core.cards import DEFENCE
from core.together import costs_a_candle
from core.tuples import without
from tgbot.table import computers, ending, lesson, moments, play, sums
from tgbot.table.clock import Clock
from tgbot.table.model import Adding, Choosing, Phase, Table
from tgbot.table.refusals import Refused, Why
from tgbot.table.sums import Worked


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
    ANSWER = auto()
    """Answer the sum that is being asked with that number."""


SURE = "sure"
"""The argument of `ALLOW` on the page that asks again."""


class Choice(NamedTuple):
    action: Action
    argument: str = ""


def take(table: Table, user: int, step: int, choice: Choice, clock: Clock) -> Worked | None:
    """Returns the sum that the player has worked out, if this choice played one."""
    if choice.action is Action.NEXT and table.phase is Phase.WON:
        ending.turn_by_next(table, user, step, _number(choice.argument))
        return None
    if choice.action is Action.NEXT:
        _next(table, user, _number(choice.argument), clock)
        return None
    seat = play.require_turn(table, user, step)
    view = core.view(table.state, table.seats.index(seat))
    outcome = meaning(view, table.choosing, seat.adding, choice)
    if table.is_lesson and not lesson.allows(lesson.line(table), view, table.choosing, outcome):
        raise Refused(Why.FOLLOW_THE_LESSON)
    if isinstance(outcome, Choosing):
        if outcome.is_counting:
            play.stop_hurrying(table, clock)
        table.choosing = outcome
        return None
    worked = (
        sums.worked(view, table.choosing, seat.adding, outcome) if isinstance(outcome, core.Discard) else None
    )
    play.make_move(table, outcome, clock, worked=worked is not None)
    return worked


def ask_for_hint(table: Table, user: int, step: int) -> None:
    """The hand then lights the buttons that lead to the best move. A sum being asked stays as it is."""
    play.require_turn(table, user, step)
    if not table.choosing.asked:
        table.choosing = replace(table.choosing.afresh(), ticked=table.choosing.ticked, hinted=True)


def meaning(view: View, choosing: Choosing, adding: Adding, choice: Choice) -> Move | Choosing:
    """The move that a choice makes, or where it leaves the player's choosing."""
    if choosing.menu == "last_candle" and choice == (Action.ALLOW, SURE):
        return core.Discard(sums.cards_at(view, choosing.ticked))
    outcome = _meaning(view, choosing, adding, choice)
    if isinstance(outcome, core.Discard) and _wastes_last_candle(view, outcome):
        places = tuple(sums.places_of(view.hand, outcome.cards))
        return replace(choosing.afresh(), menu="last_candle", ticked=places)
    return outcome


def _wastes_last_candle(view: View, swap: core.Discard) -> bool:
    def ends_the_night(move: Move) -> bool:
        return view.public.candles == 1 and isinstance(move, core.Discard) and costs_a_candle(move.cards)

    return ends_the_night(swap) and swap in view.moves and not all(map(ends_the_night, view.moves))


def _meaning(view: View, choosing: Choosing, adding: Adding, choice: Choice) -> Move | Choosing:
    action, argument = choice
    if view.public.pending and action in (Action.TICK, Action.UNTICK, Action.DROP, Action.TRASH):
        raise Refused(Why.STALE)
    match action:
        case Action.CARD:
            return _tap_card(view, choosing, view.hand[_place(view, argument)])
        case Action.TICK:
            return sums.tick(view, choosing, _place_of_a_number(view, argument))
        case Action.UNTICK:
            return replace(choosing, ticked=without(choosing.ticked, [_place(view, argument)]))
        case Action.DROP:
            return sums.swap(view, choosing, adding, tuple(_place(view, d) for d in sorted(set(argument))))
        case Action.ANSWER:
            return sums.answer(view, choosing, adding, _number(argument))
        case Action.WAKE:
            return core.Wake(_number(argument))
        case Action.KNIGHT:
            return core.PlayKnight(_queen(argument))
        case Action.POTION:
            return core.PlayPotion(_queen(argument))
        case Action.DEFEND:
            return core.Defend()
        case Action.ALLOW:
            is_sure = core.Defend() not in view.moves or (argument, choosing.menu) == (SURE, "give_up")
            return core.Allow() if is_sure else replace(choosing, menu="give_up")
        case Action.TRASH:
            return replace(choosing.afresh(), menu="trash")
        case Action.BACK:
            return choosing.afresh()
        case Action.PEEK:
            return replace(choosing, unveiled=True)
        case Action.MORE:
            return replace(choosing, more=_number(argument))
        case Action.NEXT:
            raise Refused(Why.STALE)
        case _:
            assert_never(action)


def _tap_card(view: View, choosing: Choosing, card: Card) -> Move | Choosing:
    if isinstance(attack := view.public.pending, Attack):
        if card is not DEFENCE[attack.card]:
            raise Refused({Card.KNIGHT: Why.NEEDS_DRAGON, Card.POTION: Why.NEEDS_WAND}[attack.card])
        return core.Defend()
    match card:
        case Card.KING:
            return core.PlayKing()
        case Card.JESTER:
            return core.PlayJester()
        case Card.KNIGHT:
            menu = replace(choosing.afresh(), menu="knight")
            return _only_target(view, core.PlayKnight, Why.NO_ONE_TO_ROB) or menu
        case Card.POTION:
            menu = replace(choosing.afresh(), menu="potion")
            return _only_target(view, core.PlayPotion, Why.NO_ONE_TO_LULL) or menu
        case Card.DRAGON:
            raise Refused(Why.DRAGON_WAITS)
        case Card.WAND:
            raise Refused(Why.WAND_WAITS)
    return core.Discard((card,))


def _only_target(view: View, kind: type[Move], nobody: Why) -> Move | None:
    """The attack, if it needs no menu. Refuses one that has no target at all."""
    attacks = [move for move in view.moves if isinstance(move, kind)]
    if attacks:
        return attacks[0] if len(attacks) == 1 else None
    theirs = [queen for seat, queens in enumerate(view.public.awake) if seat != view.seat for queen in queens]
    if not theirs:
        raise Refused(nobody)
    if all(queen.protected for queen in theirs):
        raise Refused(Why.PROTECTED)
    raise Refused(Why.RIVALS_AND_PROTECTED if any(queen.protected for queen in theirs) else Why.RIVALS)


def _next(table: Table, user: int, number: int, clock: Clock) -> None:
    """Next works whatever has moved since its page was drawn."""
    play.require_player(table, user)
    if table.paused:
        raise Refused(Why.PAUSED)
    if computers.wait_for_next(table) and not play.require_game(table).is_person:
        play.ask_anew(table, clock)  # The next page gets its own time on the screen.
    moments.see(table, user, number)
    if table.choosing.menu == "goal":
        table.choosing = Choosing()


def _number(text: str) -> int:
    if not text.isdecimal():
        raise Refused(Why.STALE)
    return int(text)


def _place(view: View, text: str) -> int:
    if (place := _number(text)) >= len(view.hand):
        raise Refused(Why.STALE)
    return place


def _place_of_a_number(view: View, text: str) -> int:
    if not view.hand[place := _place(view, text)].number:
        raise Refused(Why.STALE)
    return place


def _queen(text: str) -> Queen:
    try:
        return Queen(text)
    except ValueError:
        raise Refused(Why.STALE) from None
