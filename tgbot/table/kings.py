"""The Kings' faces. They all play alike."""

import zlib

from core import Card
from core.rulebook import Rulebook
from tgbot.table.model import Seat

CLASSIC = ("bubble_gum", "chess", "cookie", "fire", "hat", "puzzle", "tie_dye", "turtle")
DELUXE = (*CLASSIC, "pasta", "tool")


def face(game_id: str, seat: Seat, book: Rulebook, ahead: int = 0) -> str:
    """The face of the seat's next King, or of the one so many `ahead` of him.

    It follows from public facts alone, and a King in the hand keeps it until he is played.
    """
    kings = DELUXE[: book.deck.count(Card.KING)]
    return kings[(zlib.crc32(f"{game_id}{seat.id}".encode()) + seat.kings + ahead) % len(kings)]
