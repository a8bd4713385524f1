"""Game records: a deal and its moves as one line of JSON, which replays to the same game anywhere."""

from typing import Any

import msgspec
from msgspec import Struct

from core.cards import Card
from core.dealing import deal
from core.engine import apply
from core.moves import Allow, Defend, Discard, Move, PlayJester, PlayKing, PlayKnight, PlayPotion, Wake
from core.queens import Queen
from core.refusals import IllegalMove
from core.rules import Rule
from core.state import State

_MOVES = "king, wake BED, knight QUEEN, potion QUEEN, defend, allow, jester or discard CARD..."
_LONGEST_ERROR = 400


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """Nothing here nests deeper than a list of names, so the decoder gives up at the first deeper bracket."""

    players: int
    rules: tuple[Rule, ...] = ()
    seed: int = 0
    queens: tuple[Queen, ...] | None = None
    deck: tuple[Card, ...] | None = None
    moves: tuple[str, ...] = ()
    candles: int | None = None

    def dealt(self) -> State:
        return deal(
            self.players,
            seed=self.seed,
            rules=self.rules,
            queens=self.queens,
            deck=self.deck,
            candles=self.candles,
        )


def replay(line: str) -> dict[str, Any]:
    """The position that a record leads to, or its first error. Seats count from 1."""
    try:
        record = msgspec.json.decode(line, type=Record)
        state = record.dealt()
    except msgspec.ValidationError as error:
        return _error(f"not a game record: {error}")
    except msgspec.DecodeError as error:
        return _error(f"{error}; each record must be one JSON object on one line")
    except ValueError as error:
        return _error(str(error))
    for number, text in enumerate(record.moves, start=1):
        try:
            state, _ = apply(state, parse_move(text))
        except (IllegalMove, ValueError) as error:
            return _error(str(error)) | {"move": number}
    return _position(state)


def parse_move(text: str) -> Move:
    """Read a move such as "wake 3". Raises ValueError if it is not one."""
    match text.lower().split():
        case ["king"]:
            return PlayKing()
        case ["wake", bed] if bed.isascii() and bed.isdigit():
            return Wake(int(bed))
        case ["knight", queen]:
            return PlayKnight(Queen(queen))
        case ["potion", queen]:
            return PlayPotion(Queen(queen))
        case ["defend"]:
            return Defend()
        case ["allow"]:
            return Allow()
        case ["jester"]:
            return PlayJester()
        case ["discard", *cards]:
            return Discard(tuple(map(Card, cards)))
        case _:
            raise ValueError(f"{text!r} is not a move; write {_MOVES}")


def _position(state: State) -> dict[str, Any]:
    return {
        "to_move": None if state.to_move is None else state.to_move + 1,
        "hands": [list(hand) for hand in state.hands],
        "awake": [list(queens) for queens in state.awake],
        "asleep": list(state.asleep),
        "winners": [seat + 1 for seat in state.winners],
    } | ({} if state.candles is None else {"candles": state.candles})


def _error(message: str) -> dict[str, Any]:
    """Messages quote the record, which may be huge; their two ends say what is wrong and where."""
    if len(message) > _LONGEST_ERROR:
        message = f"{message[: _LONGEST_ERROR // 2]}...{message[-_LONGEST_ERROR // 2 :]}"
    return {"error": message}
