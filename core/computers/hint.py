"""The strong player's move, with the reason that decided it."""

from enum import StrEnum
from random import Random

from msgspec import Struct

from core.computers.yardsticks import greedy
from core.moves import Allow, Defend, Discard, Move, PlayJester, PlayKing, PlayKnight, PlayPotion, Wake
from core.queens import Queen
from core.views import View


class Reason(StrEnum):
    """Why a move is best. Each sentence names the fields of `Hint` that come with the reason."""

    KING = "king"
    """A King wakes a queen."""
    KNOWN_BED = "known_bed"
    """Remember? {queen} sleeps in bed {bed}. (The move is that bed, or the King that leads to it.)"""
    NEW_BED = "new_bed"
    """Nobody has looked in bed {bed} yet."""
    LAST_BED = "last_bed"
    """Only bed {bed} is left."""
    WINNING_STEAL = "winning_steal"
    """If your Knight brings {queen} from {seat}, you win."""
    STEAL = "steal"
    """Your Knight can bring you {queen} from {seat}."""
    SLEEP = "sleep"
    """Your Potion can send {seat}'s {queen} back to bed."""
    SLEEP_THEN_WAKE = "sleep_then_wake"
    """Put {seat}'s {queen} to sleep, and your King can wake her next turn."""
    UNGUARDED = "unguarded"
    """{seat} did not stop this card last time, so try for {queen}. (A Knight or a Potion.)"""
    STOP_LEADER = "stop_leader"
    """{seat} is about to win, so go for {queen}. (A Knight or a Potion.)"""
    DEFEND = "defend"
    """You have the card that saves {queen}."""
    NO_DEFENCE = "no_defence"
    """No card of yours can save {queen} this time."""
    JESTER = "jester"
    """The Jester may bring you a good card or a queen."""
    MANY_CARDS = "many_cards"
    """These go together: the more you throw away, the more new cards you get."""
    KEEP_NUMBERS = "keep_numbers"
    """Throw this away: the numbers that you keep may make a pair or a sum. (One card or several.)"""
    NEW_CARD = "new_card"
    """Swap a number for a new card, and keep your picture cards."""
    SPARE_CARD = "spare_card"
    """A new card will help you more than this picture card. (One card or a pair.)"""


class Hint(Struct, frozen=True):
    move: Move
    reason: Reason
    queen: Queen | None = None
    bed: int | None = None
    seat: int | None = None


def hint(view: View) -> Hint:
    move = greedy(view, Random(0))
    queen = getattr(view.public.pending, "queen", None)
    match move:
        case PlayKing():
            return Hint(move, Reason.KING)
        case Wake(bed):
            known = view.public.known_beds[bed - 1]
            return Hint(move, Reason.KNOWN_BED if known else Reason.NEW_BED, known, bed)
        case PlayKnight():
            return Hint(move, Reason.STEAL, move.queen, seat=view.public.owner(move.queen))
        case PlayPotion():
            return Hint(move, Reason.SLEEP, move.queen, seat=view.public.owner(move.queen))
        case Defend():
            return Hint(move, Reason.DEFEND, queen)
        case Allow():
            return Hint(move, Reason.NO_DEFENCE, queen)
        case PlayJester():
            return Hint(move, Reason.JESTER)
        case Discard(cards):
            return Hint(move, Reason.MANY_CARDS if len(cards) > 1 else Reason.NEW_CARD)
