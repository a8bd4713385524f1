"""The rules in motion: a state and a move give the next state."""

from typing import assert_never

from msgspec.structs import replace

from core import events, refusals
from core.cards import DEFENCE, Card
from core.discards import pattern
from core.events import Event
from core.moves import Allow, Defend, Discard, Move, PlayJester, PlayKing, PlayKnight, PlayPotion, Wake
from core.piles import refill, spend, turn_up
from core.queens import Queen
from core.state import Attack, State, Waking
from core.together import costs_a_candle
from core.tuples import put, without

Transition = tuple[State, tuple[Event, ...]]
"""The state after a move, and what happened on the way."""


def apply(state: State, move: Move) -> Transition:
    """Make the awaited seat's move. Returns the new state and what happened, or raises `IllegalMove`."""
    if state.is_over:
        raise refusals.GameOver
    pending = state.pending
    if pending is None:
        return _play(state, move)
    if isinstance(pending, Waking):
        if isinstance(move, Wake):
            return _wake(state, pending.seat, move.bed)
        raise refusals.WrongMoment("a bed to be chosen")
    if isinstance(move, Defend):
        return _defend(state, pending)
    if isinstance(move, Allow):
        return {Card.KNIGHT: _steal, Card.POTION: _put_to_sleep}[pending.card](state, pending)
    raise refusals.WrongMoment(f"an answer to the {pending.card}")


def _play(state: State, move: Move) -> Transition:
    match move:
        case Discard():
            return _discard(state, move.cards)
        case PlayKing():
            return _king(state)
        case PlayJester():
            return _jester(state)
        case PlayKnight():
            return _attack(state, Card.KNIGHT, move.queen)
        case PlayPotion():
            return _attack(state, Card.POTION, move.queen)
        case Wake() | Defend() | Allow():
            raise refusals.WrongMoment("a card to be played or discarded")
        case _:
            assert_never(move)


def _discard(state: State, cards: tuple[Card, ...]) -> Transition:
    state = spend(state, state.turn, cards)
    pattern(cards, state.rules)  # Refuses cards that do not go together.
    if state.candles and costs_a_candle(cards):
        state = replace(state, candles=state.candles - 1)
    discarded = events.Discarded(state.turn, cards)
    return _end_game(state, discarded) if state.is_over else _end_turn(state, discarded)


def _king(state: State) -> Transition:
    seat = state.turn
    return _go_on(spend(state, seat, (Card.KING,)), events.KingPlayed(seat), Waking(seat))


def _jester(state: State) -> Transition:
    seat = state.turn
    state, card = turn_up(spend(state, seat, (Card.JESTER,)))
    if card.number:
        reached = (seat + card.number - 1) % state.players
        state = replace(state, discards=(*state.discards, card))
        return _go_on(state, events.JesterPlayed(seat, card, reached), Waking(reached))
    clues = replace(state.clues[seat], shown=(*state.clues[seat].shown, card))
    hand = (*state.hands[seat], card)
    state = replace(state, hands=put(state.hands, seat, hand), clues=put(state.clues, seat, clues))
    return _go_on(state, events.JesterPlayed(seat, card, None), None)


def _wake(state: State, seat: int, bed: int) -> Transition:
    if bed not in state.asleep:
        raise refusals.EmptyBed(bed)
    queen = state.beds[bed - 1]
    state = replace(state, known_beds=put(state.known_beds, bed - 1, queen))
    if queen.rival in state.awake[seat]:
        return _end_turn(state, events.QueenSleptOn(seat, queen, bed))
    state = replace(state, asleep=without(state.asleep, (bed,)))
    state = _welcome(state, seat, queen)
    woke = events.QueenWoke(seat, queen, bed)
    if state.winners:
        return _end_game(state, woke)
    if queen is Queen.ROSE:
        return _go_on(state, woke, Waking(seat))
    return _end_turn(state, woke)


def _attack(state: State, card: Card, queen: Queen) -> Transition:
    seat = state.turn
    state = spend(state, seat, (card,))
    target = next((owner for owner, queens in enumerate(state.awake) if queen in queens), None)
    if target is None or target == seat:
        raise refusals.NotATarget(queen)
    if queen.protected:
        raise refusals.ProtectedQueen(queen)
    if card is Card.KNIGHT and queen.rival in state.awake[seat]:
        raise refusals.RivalQueens(queen)
    return _go_on(state, events.Attacked(seat, card, target, queen), Attack(card, seat, target, queen))


def _defend(state: State, attack: Attack) -> Transition:
    defence = DEFENCE[attack.card]
    state = _note_answer(spend(state, attack.target, (defence,)), attack, allowed=False)
    defended = events.Defended(attack.target, defence, attack.attacker, attack.queen)
    return _end_turn(state, defended, defender=attack.target)


def _steal(state: State, attack: Attack) -> Transition:
    state = _welcome(_give_up(state, attack), attack.attacker, attack.queen)
    stolen = events.QueenStolen(attack.attacker, attack.target, attack.queen)
    return _end_game(state, stolen) if state.winners else _end_turn(state, stolen)


def _put_to_sleep(state: State, attack: Attack) -> Transition:
    bed = state.beds.index(attack.queen) + 1
    state = replace(_give_up(state, attack), asleep=tuple(sorted((*state.asleep, bed))))
    return _end_turn(state, events.QueenPutToSleep(attack.attacker, attack.target, attack.queen, bed))


def _give_up(state: State, attack: Attack) -> State:
    queens = without(state.awake[attack.target], (attack.queen,))
    return _note_answer(replace(state, awake=put(state.awake, attack.target, queens)), attack, allowed=True)


def _note_answer(state: State, attack: Attack, *, allowed: bool) -> State:
    clues = state.clues[attack.target]
    field = {Card.KNIGHT: "allowed_knight_at", Card.POTION: "allowed_potion_at"}[attack.card]
    clues = replace(clues, **{field: clues.spent if allowed else None})
    return replace(state, clues=put(state.clues, attack.target, clues))


def _welcome(state: State, seat: int, queen: Queen) -> State:
    """A seat gains a queen, which is the only way that a game can be won."""
    awake = put(state.awake, seat, (*state.awake[seat], queen))
    goal = state.book.goal(state.players)
    if goal.is_met_by(awake[seat]):
        return replace(state, awake=awake, winners=(seat,))
    return replace(state, awake=awake, winners=() if state.asleep else goal.leaders(awake))


def _go_on(state: State, event: Event, pending: Waking | Attack | None) -> Transition:
    return replace(state, pending=pending, this_turn=(*state.this_turn, event)), (event,)


def _end_turn(state: State, event: Event, defender: int | None = None) -> Transition:
    state = refill(state, state.turn)
    if defender is not None:
        state = refill(state, defender)
    happened = (event, events.TurnEnded(state.turn))
    players = state.players
    last_round = (*state.last_round, state.this_turn + happened)[-players:]
    turn = (state.turn + 1) % players
    return replace(state, turn=turn, pending=None, last_round=last_round, this_turn=()), happened


def _end_game(state: State, event: Event) -> Transition:
    happened = (event, events.GameWon(state.winners) if state.winners else events.NightEnded())
    return replace(state, pending=None, this_turn=state.this_turn + happened), happened
