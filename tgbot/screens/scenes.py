"""Turns views into scenes for the pictures."""

from collections.abc import Container, Sequence
from typing import assert_never

from msgspec.structs import replace

from core import Card
from core.discards import pattern
from tgbot.screens.pictures.scenes.play import Board, Candles, Cheer, Face, Moment, Place
from tgbot.table import kings, moments
from tgbot.table.model import Seat
from tgbot.table.story import Happening
from tgbot.table.views import Public


def board(public: Public) -> Board:
    view = public.view
    return Board(
        tuple(place(public, index) for index in range(view.players)),
        view.goal.queens,
        view.goal.points,
        mover=view.to_move,
        candles=None if view.candles is None else Candles(view.candles, public.candles),
        beds=view.bed_count,
    )


def place(public: Public, index: int) -> Place:
    seat = public.seats[index]
    open_hand = faces(public, seat, public.open_hands[index]) if public.open_hands else ()
    open_hand = tuple(replace(face, new=False) for face in open_hand)
    return Place(seat.character, public.view.awake[index], seat.is_minded, open_hand)


def faces(
    public: Public, seat: Seat, cards: Sequence[Card], ticked: Container[int] = (), lit: Container[int] = ()
) -> tuple[Face, ...]:
    """Cards go by their places."""

    def face(index: int, card: Card) -> Face:
        ahead = cards[:index].count(Card.KING)
        king = kings.face(public.game_id, seat, public.view.book, ahead) if card is Card.KING else ""
        return Face(card, king, index in ticked, index in lit, new=index >= seat.old_cards)

    return tuple(face(index, card) for index, card in enumerate(cards))


def cheers(public: Public, seat: Seat) -> tuple[Cheer, ...]:
    return tuple(
        Cheer(each.character, seat.cheers[each.id]) for each in public.seats if each.id in seat.cheers
    )


def band(public: Public, holder: Seat | None = None) -> Moment | None:
    """The last move, and beside it the last queen that the holder has lost, where she is now."""
    if (latest := public.latest) is None:
        return None
    lost = moments.losses(public.story, holder) if holder else []
    lost = [
        each for each in lost if holder and each.queen not in public.view.awake[public.seats.index(holder)]
    ]
    if not lost or lost[-1] is latest:
        return moment(public, latest)
    return replace(moment(public, latest), earlier=_as_she_is_now(public, lost[-1]))


def _as_she_is_now(public: Public, loss: Happening) -> Moment:
    view, then = public.view, moment(public, loss)
    if (bed := view.known_beds.index(loss.queen) + 1) in view.asleep:
        return replace(then, bed=bed)
    assert loss.queen is not None
    return replace(then, bed=0, keeper=public.seats[view.owner(loss.queen)].character)


def moment(public: Public, happening: Happening) -> Moment:
    seat, points = happening.who.seat, public.points_count
    who, other = seat.character, happening.other.seat.character if happening.other else None
    queen, card = happening.queen or "", happening.cards[0] if happening.cards else ""
    match happening.kind:
        case "king":
            # Events from format 1 do not say which King it was.
            return Moment(
                "king", who, king=happening.king or kings.face(public.game_id, seat, public.view.book, -1)
            )
        case "woke" | "stolen":
            return Moment(happening.kind, who, other, queen, king=happening.king, points=points)
        case "attack" | "defended":
            return Moment(happening.kind, who, other, queen, card=card, points=points)
        case "quarrel" | "slept":
            return Moment(happening.kind, who, other, queen, happening.bed)
        case "jester_card":
            return Moment("jester", who, card=card, king=happening.king)
        case "jester_count":
            first = public.seats.index(seat)
            circle = tuple(each.character for each in public.seats[first:] + public.seats[:first])
            return Moment("jester", who, other, card=card, circle=circle)
        case "swap" | "sum":
            found = pattern(happening.cards, public.view.rules)
            swapped = Moment(
                happening.kind, who, king=happening.king, cards=found.left + found.right, pattern=found.kind
            )
            if not public.view.book.team:
                return swapped
            return replace(swapped, candle="saved" if happening.kind == "sum" else "out")
        case "left" | "minded" | "returned" | "taken":
            raise ValueError("a change of seat has no picture")
        case _:
            assert_never(happening.kind)
