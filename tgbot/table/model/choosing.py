"""The steps toward a move."""

from typing import Literal

from msgspec import Struct


class Choosing(Struct, frozen=True, omit_defaults=True):
    """How far the awaited player has got toward a move. It is as secret as their hand.

    Cards go by their places in the hand.
    """

    menu: Literal["", "knight", "potion", "trash", "give_up", "last_candle", "goal"] = ""
    """`give_up` and `last_candle` ask before a needless loss, and `goal` is the lesson's first page."""
    more: int = 0
    """Which page of the ready-made discards is shown."""
    ticked: tuple[int, ...] = ()
    unveiled: bool = False
    hinted: bool = False

    asked: tuple[int, ...] = ()
    """The cards of the sum that the player is working out."""
    wrong: tuple[int, ...] = ()
    """The numbers that they have tried for it, the latest last."""
    mismatch: tuple[int, ...] = ()
    """The cards that they have just ticked, and that do not go together."""
    slipped: bool = False
    """Whether they have made a mistake in this turn."""

    @property
    def is_counting(self) -> bool:
        return bool(self.ticked or self.asked or self.mismatch)

    def afresh(self) -> "Choosing":
        """Back at the first page of the same turn."""
        return Choosing(unveiled=self.unveiled, hinted=self.hinted, slipped=self.slipped)
