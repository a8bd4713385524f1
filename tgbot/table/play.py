"""The deal, moves, pauses and the end of a game."""

from collections.abc import Container

from msgspec.structs import replace

import core
from core import Allow, Attack, Defend, Move, events
from tgbot.table import deeds, ending, history, lobby
from tgbot.table.clock import Clock
from tgbot.table.model import Choosing, Pace, Phase, Phone, Reaction, Role, Seat, Table
from tgbot.table.refusals import Refused, Why

ABANDONED_AFTER = 3600
ABANDONED_AT_LEISURE = 3 * 24 * 3600
"""A game that is paused, or played all day, counts as abandoned only after this many seconds."""


def deal(table: Table, user: int, seed: int, prefer_private: Container[int], clock: Clock) -> None:
    lobby.require_host(table, user)
    people = dict.fromkeys(seat.user for seat in table.seats if seat.is_person)
    if not people:
        raise Refused(Why.JOIN_FIRST)
    if len(table.seats) < 2:
        raise Refused(Why.TOO_FEW)
    first = table.seat(table.lobby.first) or table.seats[0]
    table.lobby.first = first.id
    table.phones = [Phone(each, table.used_at, table.in_group and each in prefer_private) for each in people]
    settings, players = table.settings, len(table.seats)
    candles = core.candles_for(settings.night, players, settings.rules) if settings.together else None
    game = core.deal(
        players, seed=seed, rules=settings.rules, first=table.seats.index(first), candles=candles
    )
    table.candles = candles or 0
    begin(table, game, clock)


def begin(table: Table, game: core.State, clock: Clock) -> None:
    table.phase, table.game, table.lobby.editing = Phase.PLAYING, game, None
    table.questions = [question for question in table.questions if question.kind == "name"]
    ask_anew(table, clock)
    call(table)


def require_game(table: Table) -> Seat:
    """The awaited seat."""
    if (seat := table.awaited) is None:
        raise Refused(Why.STALE if table.phase is Phase.LOBBY else Why.GAME_OVER)
    return seat


def require_player(table: Table, user: int) -> Phone:
    require_game(table)
    if (phone := table.phone(user)) is None:
        raise Refused(lobby.why_not_playing(table, user))
    return phone


def require_turn(table: Table, user: int, step: int) -> Seat:
    require_player(table, user)
    seat = require_game(table)
    if table.paused:
        raise Refused(Why.PAUSED)
    if seat.user != user or not seat.is_person:
        raise Refused(Why.NOT_YOUR_TURN)
    if step != table.step:
        raise Refused(Why.STALE)
    return seat


def make_move(table: Table, move: Move, clock: Clock, *, worked: bool = False) -> list[events.Event]:
    """Make the awaited seat's move, and answer for a target who has no choice.

    `worked` marks a sum that the player has worked out.
    """
    mover = require_game(table)
    phone = table.phone(mover.user) if mover.is_person else None
    if phone:
        phone.holder, mover.reaction, mover.cheers = mover.id, None, {}
        mover.seen = mover.moved = table.last_event
    index, before = table.seats.index(mover), table.state
    happened = _apply(table, move, mover.role, worked)
    mover.old_cards = len(before.hands[index]) - (table.state.clues[index].spent - before.clues[index].spent)
    if _is_helpless(table):
        happened += _apply(table, Allow(), mover.role)

    # A defence is not the defender's turn, so the phone may be on its way to someone else.
    goes_on = table.awaited is mover and not isinstance(before.pending, Attack)
    table.choosing = Choosing(unveiled=table.choosing.unveiled and goes_on)
    ask_anew(table, clock)
    if table.state.is_over:
        ending.begin(table)
    elif phone is None or require_game(table).user != phone.user:
        call(table)
    return happened


def ask_anew(table: Table, clock: Clock) -> None:
    """Start the wait for the decision at hand."""
    table.waiting.asked_at, table.waiting.reminded_at = clock.now, None
    table.waiting.called = table.waiting.may_stand_in = False


def stop_hurrying(table: Table, clock: Clock) -> None:
    """Take back any reminder and any offer of the computer: the awaited player is here, and counting."""
    table.waiting.asked_at, table.waiting.reminded_at, table.waiting.may_stand_in = clock.now, None, False


def call(table: Table) -> None:
    """Tell the awaited person's phone that it is their turn."""
    if (seat := table.awaited) and seat.is_person and (phone := table.phone(seat.user)):
        phone.call = table.waiting.calls = table.waiting.calls + 1
        table.waiting.called = True


def set_paused(table: Table, user: int, paused: bool, clock: Clock) -> None:
    require_player(table, user)
    if table.paused != paused:
        table.paused = paused
        table.choosing = replace(table.choosing, unveiled=False)
        ask_anew(table, clock)
        if not paused and require_game(table).user != user:
            call(table)


def react(table: Table, user: int, reaction: Reaction, cheered: int = 0) -> None:
    """A reaction stays by its sender until they move, and on the cheered seat's hand until it does."""
    phone, seats = require_player(table, user), table.seats_of(user)
    sender = next((seat for seat in seats if seat.id == phone.holder), seats[0])
    for seat in seats:
        seat.reaction = reaction if seat is sender else None
    if (hero := table.seat(cheered)) and hero.is_person and hero.user != user:
        hero.cheers[sender.id] = reaction


def is_abandoned(table: Table, clock: Clock) -> bool:
    """Whether anyone may ask to give this game up for a new one."""
    at_leisure = table.paused or table.settings.pace is Pace.ALL_DAY
    quiet = clock.has_passed(table.used_at, ABANDONED_AT_LEISURE if at_leisure else ABANDONED_AFTER)
    return table.phase is Phase.PLAYING and quiet


def end(table: Table, phase: Phase) -> None:
    """End without a winner."""
    if not table.is_live:
        raise Refused(Why.GAME_OVER)
    table.phase, table.game, table.lobby.editing, table.choosing = phase, None, None, Choosing()
    table.seats, table.phones, table.events, table.questions = [], [], [], []


def _apply(table: Table, move: Move, role: Role, worked: bool = False) -> list[events.Event]:
    table.game, happened = core.apply(table.state, move)
    table.step += 1
    for what in happened:
        if event := history.note(table, what, role, worked):
            deeds.note(table, event)
        if isinstance(what, events.KingPlayed):
            table.seats[what.seat].kings += 1
    return list(happened)


def _is_helpless(table: Table) -> bool:
    game = table.state
    return (
        isinstance(game.pending, Attack)
        and not table.settings.always_ask
        and Defend() not in core.legal_moves(game)
    )
