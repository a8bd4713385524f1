"""A hint, and the reasons that it can give. Their sentences are the `hint-` messages in locales/."""

from enum import StrEnum

from msgspec import Struct

from core.moves import Move
from core.queens import Queen


class Reason(StrEnum):
    """Why a move is best. Each is given only where what it says holds; braces name fields of `Hint`."""

    # Waking a queen.
    KING = "king"
    """A King can wake a queen."""
    KING_FOR_CARD = "king_for_card"
    """Only the rival of the seat's Cat or Dog sleeps, so playing the King just draws a card."""
    KNOWN_BED = "known_bed"
    """{queen} was seen to sleep in {bed}. The move is that bed, or the King that leads to it."""
    NEW_BED = "new_bed"
    """Nobody has looked in {bed}."""
    LAST_BED = "last_bed"
    """Only {bed} is left."""
    RIVAL_BED = "rival_bed"
    """{queen} in {bed} will not join the seat, so choosing her cannot end the game."""

    # A Knight or a Potion, at the {queen} of {seat}.
    WINNING_STEAL = "winning_steal"
    """She would win the game."""
    STEAL = "steal"
    """The Knight may bring her."""
    SLEEP = "sleep"
    """The Potion may send her back to bed."""
    SLEEP_THEN_WAKE = "sleep_then_wake"
    """A King in the hand could then wake her."""
    UNGUARDED = "unguarded"
    """Her owner let the last such card through."""
    GUARDED = "guarded"
    """Her owner was seen to get the defence, and must spend it or lose her."""
    STOP_LEADER = "stop_leader"
    """Her owner is within one queen or ten points of the goal."""

    # Answering an attack.
    DEFEND = "defend"
    """The hand has the card that saves {queen}."""
    NO_DEFENCE = "no_defence"
    """It has no card that saves {queen}."""

    # The Jester.
    JESTER = "jester"
    """He gives another move, or lets someone choose a bed."""
    JESTER_RISKY = "jester_risky"
    """His count may reach an opponent. The move is a discard, of him or of numbers."""

    # A King that is not played.
    KING_WOULD_LOSE = "king_would_lose"
    """Waking the last queen would end the game with someone else ahead."""
    KING_NO_USE = "king_no_use"
    """Only the rival of the seat's Cat or Dog sleeps."""
    KING_CAN_WAIT = "king_can_wait"
    """A discard comes first, and the King stays in the hand."""
    JESTER_FIRST = "jester_first"
    """The Jester may give another move, for the King."""
    STEAL_FIRST = "steal_first"
    """A Knight at {queen} comes first, and the King stays in the hand."""
    SLEEP_FIRST = "sleep_first"
    """A Potion at {queen} comes first, and the King stays in the hand."""

    # Discarding numbers.
    KNIGHT_CAN_WAIT = "knight_can_wait"
    """A Knight that could be played stays in the hand."""
    POTION_CAN_WAIT = "potion_can_wait"
    """A Potion that could be played stays in the hand."""
    MANY_CARDS = "many_cards"
    """Several go together, and each brings a new card."""
    KEEP_NUMBERS = "keep_numbers"
    """Two or more are kept, and a card not yet seen would make a larger discard with them."""
    NEW_CARD = "new_card"
    """One number is swapped for a new card."""

    # Discarding picture cards.
    NO_KNIGHTS = "no_knights"
    """A Dragon goes, since no Knight is in the deck or in another hand."""
    NO_POTIONS = "no_potions"
    """A Wand goes, since no Potion is in the deck or in another hand."""
    NO_TARGET = "no_target"
    """A Knight or a Potion goes, since there is no queen to play it at."""
    SPARE_PAIR = "spare_pair"
    """Two alike bring two new cards."""
    SPARE_CARD = "spare_card"
    """A new card is likely to be worth more than this one."""

    # Together.
    SAVE_CANDLE = "save_candle"
    """Three or more numbers go together, so no candle goes out."""
    SPEND_CANDLE = "spend_candle"
    """Every legal move puts a candle out."""


class Hint(Struct, frozen=True):
    """`queen`, `bed` and `seat` are there whenever the reason's sentence needs them."""

    move: Move
    reason: Reason
    queen: Queen | None = None
    bed: int | None = None
    seat: int | None = None
