"""The moves that the awaited seat may make."""

from core.cards import DEFENCE, Card
from core.discards import legal_discards
from core.moves import Allow, Defend, Move, PlayJester, PlayKing, PlayKnight, PlayPotion, Wake
from core.queens import Queen
from core.state import State, Waking


def legal_moves(state: State) -> tuple[Move, ...]:
    """Each distinct move that `apply` accepts, once. There is always one until the game is over."""
    match state.pending:
        case None:
            return () if state.is_over else _turn_moves(state)
        case Waking():
            return tuple(map(Wake, state.asleep))
        case attack:
            can_defend = DEFENCE[attack.card] in state.hands[attack.target]
            return (Defend(), Allow()) if can_defend else (Allow(),)


def _turn_moves(state: State) -> tuple[Move, ...]:
    hand, own = state.hands[state.turn], state.awake[state.turn]
    plays: list[Move] = []
    if Card.KING in hand:
        plays.append(PlayKing())
    if Card.KNIGHT in hand:
        plays += [PlayKnight(queen) for queen in _targets(state) if queen.rival not in own]
    if Card.POTION in hand:
        plays += [PlayPotion(queen) for queen in _targets(state)]
    if Card.JESTER in hand:
        plays.append(PlayJester())
    return (*plays, *legal_discards(hand, state.rules))


def _targets(state: State) -> list[Queen]:
    return [
        queen
        for seat, queens in enumerate(state.awake)
        if seat != state.turn
        for queen in queens
        if not queen.protected
    ]
