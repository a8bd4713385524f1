"""The Kings' faces. They all play alike."""

import zlib
from collections.abc import Container

from core import Rule
from tgbot.table.model import Seat

CLASSIC = ("bubble_gum", "chess", "cookie", "fire", "hat", "puzzle", "tie_dye", "turtle")
DELUXE = (*CLASSIC, "pasta", "tool")


def face(game_id: str, seat: Seat, rules: Container[Rule], ahead: int = 0) -> str:
    """The face of the seat's next King, or of the one so many `ahead` of him.

    It follows from public facts alone, and a King in the hand keeps it until he is played.
    """
    kings = DELUXE if Rule.DELUXE in rules else CLASSIC
    return kings[(zlib.crc32(f"{game_id}{seat.id}".encode()) + seat.kings + ahead) % len(kings)]
