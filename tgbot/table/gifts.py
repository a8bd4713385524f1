"""Gifts: one for each finished game, until a player has them all."""

from core.chance import shuffled, stream
from tgbot.table.model import Profile, Seat
from tgbot.table.model.keepsakes import GIFTS, Gift, Keepsakes

BOXES = 3


def earn(profile: Profile, seat: Seat) -> None:
    """A child gets boxes to choose from. A grown-up's gift goes straight into the wardrobe."""
    keepsakes = profile.keepsakes
    if len(keepsakes.gifts) + keepsakes.boxes < len(GIFTS):
        if seat.child:
            keepsakes.boxes += 1
        else:
            seat.new_gift = _in_boxes(keepsakes, seat.user, 0)[0]
            keepsakes.gifts.append(seat.new_gift)
    seat.has_surprise = keepsakes.has_surprise


def open_box(keepsakes: Keepsakes, user: int, child: int, number: int, box: int) -> None:
    """Open a box for the gift of that number, and put the gift on. Opening it again changes nothing."""
    if keepsakes.boxes and number == len(keepsakes.gifts):
        offered = _in_boxes(keepsakes, user, child)
        keepsakes.worn = offered[box % len(offered)]
        keepsakes.gifts.append(keepsakes.worn)
        keepsakes.boxes -= 1


def wear(keepsakes: Keepsakes, gift: Gift | None) -> None:
    if gift is None or gift in keepsakes.gifts:
        keepsakes.worn = gift


def _in_boxes(keepsakes: Keepsakes, user: int, child: int) -> tuple[Gift, ...]:
    missing = [gift for gift in GIFTS if gift not in keepsakes.gifts]
    return shuffled(missing, stream(user, f"gift {len(keepsakes.gifts)} of {child}"))[:BOXES]
