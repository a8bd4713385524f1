"""What each player does in a game, for the album, the hall of fame and a medal at the end."""

from collections.abc import Sequence
from typing import assert_never

from core import Card, events
from core.discards import pattern
from tgbot.table.model import Event, Role, Seat, SeatChange, Table
from tgbot.table.model.keepsakes import Deed, Medal

_SUMS = ("sum", "both_sides", "product")
_DEFENCES: dict[Card, Deed] = {Card.DRAGON: "dragon", Card.WAND: "wand"}
_WORTH: dict[Deed, float] = {
    "dragon": 3,
    "wand": 3,
    "sums": 2.5,
    "knight": 2,
    "potion": 1.5,
    "jester": 1.2,
    "wakings": 1,
    "pairs": 1,
    "swaps": 0.01,
}
"""The rarer a deed, the better a medal it makes."""


def note(table: Table, event: Event) -> None:
    if event.role is Role.STAND_IN or isinstance(event.what, events.GameWon | events.NightEnded):
        return
    seat = table.seats[event.what.seat]
    match event.what:
        case events.KingPlayed() if event.king not in seat.kings_met:
            seat.kings_met.append(event.king)
        case events.QueenWoke(queen=queen) if queen not in seat.woken:
            seat.woken.append(queen)
        case events.QueenStolen(queen=queen) if queen not in seat.brought:
            seat.brought.append(queen)
    if deed := deed_of(table, event):
        seat.deeds[deed] = seat.deeds.get(deed, 0) + 1


def deed_of(table: Table, event: Event) -> Deed | None:
    match event.what:
        case events.QueenWoke():
            return "wakings"
        case events.QueenStolen():
            return "knight"
        case events.QueenPutToSleep():
            return "potion"
        case events.Defended(card=card):
            return _DEFENCES[card]
        case events.JesterPlayed():
            return "jester"
        case events.Discarded(cards=cards):
            kind = pattern(cards, table.state.rules).kind
            return "sums" if event.worked and kind in _SUMS else "pairs" if kind == "pair" else "swaps"
        case (
            events.KingPlayed()
            | events.QueenSleptOn()
            | events.Attacked()
            | events.TurnEnded()
            | events.GameWon()
            | events.NightEnded()
            | SeatChange()
        ):
            return None
        case _:
            assert_never(event.what)


def medals(seats: Sequence[Seat], *, together: bool = False) -> list[Medal]:
    """Give each seat a medal for something that its player did, as many different ones as can be.

    People choose before computers. The medal for sums goes to the child who worked out the most, before
    anyone else. In Together a swap or a pair puts a candle out, so nobody is reminded of theirs.
    """
    left_out = {"swaps", "pairs"} if together else set()
    wishes = [[deed for deed in _best_deeds(seat) if deed not in left_out] for seat in seats]
    adders = [index for index, seat in enumerate(seats) if seat.child and "sums" in seat.deeds]
    best_adder = max(adders, key=lambda index: seats[index].deeds["sums"], default=None)
    if best_adder is not None:
        wishes[best_adder] = ["sums"]
    owners: dict[Deed, int] = {}

    def give(index: int, tried: set[Deed]) -> bool:
        """A free medal, or else one whose owner can take another."""
        for deed in sorted(wishes[index], key=lambda deed: deed in owners):
            if deed not in tried:
                tried.add(deed)
                if deed not in owners or give(owners[deed], tried):
                    owners[deed] = index
                    return True
        return False

    for index in sorted(
        range(len(seats)), key=lambda index: (index != best_adder, bool(seats[index].computer))
    ):
        give(index, set())
    given = {index: deed for deed, index in owners.items()}
    return [given.get(index) or (wished[0] if wished else "company") for index, wished in enumerate(wishes)]


def _best_deeds(seat: Seat) -> list[Deed]:
    return sorted(seat.deeds, key=lambda deed: -seat.deeds[deed] * _WORTH[deed])
