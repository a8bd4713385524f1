"""The deal, moves and the end of a game."""

from collections.abc import Container

import core
from core import Allow, Attack, Defend, Move, events
from core.discards import pattern
from tgbot.model import Choosing, Phase, Phone, Role, Seat, Table
from tgbot.table import history, lobby
from tgbot.table.clock import Clock
from tgbot.table.refusals import Refused, Why

SUMS = ("sum", "both_sides", "product")


def deal(table: Table, user: int, seed: int, prefer_private: Container[int], clock: Clock) -> None:
    lobby.require_host(table, user)
    people = dict.fromkeys(seat.user for seat in table.seats if seat.is_person)
    if not people:
        raise Refused(Why.JOIN_FIRST)
    if len(table.seats) < 2:
        raise Refused(Why.TOO_FEW)
    first = table.seat(table.first) or table.seats[0]
    table.first = first.id
    table.phones = [Phone(each, table.used_at, table.in_group and each in prefer_private) for each in people]
    rules = table.settings.rules
    begin(table, core.deal(len(table.seats), seed=seed, rules=rules, first=table.seats.index(first)), clock)


def begin(table: Table, game: core.State, clock: Clock) -> None:
    table.phase, table.game, table.editing = Phase.PLAYING, game, None
    ask_anew(table, clock)


def require_game(table: Table) -> Seat:
    """The awaited seat."""
    if (seat := table.awaited) is None:
        raise Refused(Why.STALE if table.phase is Phase.LOBBY else Why.GAME_OVER)
    return seat


def require_player(table: Table, user: int) -> Phone:
    require_game(table)
    if (phone := table.phone(user)) is None:
        raise Refused(Why.NOT_PLAYING)
    return phone


def require_turn(table: Table, user: int, step: int) -> Seat:
    require_player(table, user)
    seat = require_game(table)
    if seat not in table.seats_of(user):
        raise Refused(Why.NOT_YOUR_TURN)
    if step != table.step:
        raise Refused(Why.STALE)
    return seat


def make_move(table: Table, move: Move, clock: Clock, role: Role | None = None) -> list[events.Event]:
    """Make the awaited seat's move, and answer for a target who has no choice."""
    mover = require_game(table)
    mover.seen = table.last_event
    happened = _apply(table, move, role or mover.role)
    if _is_helpless(table):
        happened += _apply(table, Allow(), mover.role)

    if phone := table.phone(mover.user):
        phone.holder = mover.id
    table.choosing = Choosing(unveiled=table.choosing.unveiled and table.awaited is mover)
    table.paused = False
    ask_anew(table, clock)
    if table.state.winners:
        table.phase = Phase.WON
    elif (phone := _awaited_phone(table)) and not _is_on(phone, mover):
        phone.turns += 1
    return happened


def ask_anew(table: Table, clock: Clock) -> None:
    """Start the wait for the decision at hand."""
    table.asked_at = clock.now
    table.reminded_at = None
    table.may_stand_in = False


def set_paused(table: Table, user: int, paused: bool, clock: Clock) -> None:
    phone = require_player(table, user)
    if table.paused != paused:
        table.paused = paused
        ask_anew(table, clock)
        phone.tapped_at = clock.now


def end(table: Table, phase: Phase) -> None:
    """End without a winner."""
    if not table.is_live:
        raise Refused(Why.GAME_OVER)
    table.phase, table.game, table.editing, table.events = phase, None, None, []
    table.seats, table.phones, table.choosing = [], [], Choosing()


def is_sum(event: events.Event, game: core.State) -> bool:
    return isinstance(event, events.Discarded) and pattern(event.cards, game.rules).kind in SUMS


def _apply(table: Table, move: Move, role: Role) -> list[events.Event]:
    table.game, happened = core.apply(table.state, move)
    table.step += 1
    for event in happened:
        history.note(table, event, role)
        match event:
            case events.KingPlayed(seat=seat):
                table.seats[seat].kings += 1
            case events.QueenWoke(seat=seat, queen=queen) if queen not in table.seats[seat].woken:
                table.seats[seat].woken.append(queen)
            case events.Discarded(seat=seat) if is_sum(event, table.game):
                table.seats[seat].sums += 1
    return list(happened)


def _is_helpless(table: Table) -> bool:
    game = table.state
    return (
        isinstance(game.pending, Attack)
        and not table.settings.always_ask
        and Defend() not in core.legal_moves(game)
    )


def _awaited_phone(table: Table) -> Phone | None:
    seat = table.awaited
    return table.phone(seat.user) if seat and seat.is_person else None


def _is_on(phone: Phone, seat: Seat) -> bool:
    return seat.is_person and seat.user == phone.user
