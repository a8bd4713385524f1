"""Turns views into scenes for the pictures."""

from collections.abc import Container, Sequence

from core import Card
from tgbot.screens.pictures.scenes.play import Board, Face, Moment, Place
from tgbot.table import kings
from tgbot.table.model import Seat
from tgbot.table.story import Happening
from tgbot.table.views import Public


def board(public: Public) -> Board:
    view = public.view
    return Board(
        tuple(place(public, index) for index in range(view.players)), view.goal.queens, view.goal.points
    )


def place(public: Public, index: int) -> Place:
    seat = public.seats[index]
    open_hand = faces(public, seat, public.open_hands[index]) if public.open_hands else ()
    return Place(seat.character, public.view.awake[index], seat.is_minded, open_hand)


def faces(
    public: Public,
    seat: Seat,
    cards: Sequence[Card],
    ticked: Container[int] = (),
    lit: Container[int] | None = None,
) -> tuple[Face, ...]:
    """Cards go by their places. Unless `lit` is None, those that are not lit are dim."""

    def face(index: int, card: Card) -> Face:
        ahead = cards[:index].count(Card.KING)
        king = kings.face(public.game_id, seat, public.view.book, ahead) if card is Card.KING else ""
        return Face(card, king, index in ticked, "" if lit is None else "lit" if index in lit else "dim")

    return tuple(face(index, card) for index, card in enumerate(cards))


def whole(public: Public, happening: Happening) -> Moment:
    """A moment as a picture by itself. A waking is then the same for every player, and goes by file_id."""
    if happening.kind == "woke" and happening.queen:
        return Moment("woke", queen=happening.queen, points=public.points_count)
    found = moment(public, happening)
    assert found is not None
    return found


def moment(public: Public, happening: Happening | None) -> Moment | None:
    if happening is None:
        return None
    seat = happening.who.seat
    who, other = seat.character, happening.other.seat.character if happening.other else None
    queen, card = happening.queen or "", happening.cards[0] if happening.cards else ""
    # Events from format 1 do not say which King it was.
    king = happening.king or kings.face(public.game_id, seat, public.view.book, -1)
    match happening.kind:
        case "king":
            return Moment("king", who, king=king)
        case "woke" | "stolen":
            return Moment(happening.kind, who, other, queen, points=public.points_count)
        case "attack" | "defended":
            return Moment(happening.kind, who, other, queen, card=card, points=public.points_count)
        case "quarrel" | "slept":
            return Moment(happening.kind, who, other, queen, happening.bed)
        case "jester_card":
            return Moment("jester", who, card=card, king=king if card is Card.KING else "")
        case "jester_count":
            first = public.seats.index(seat)
            circle = tuple(each.character for each in public.seats[first:] + public.seats[:first])
            return Moment("jester", who, other, card=card, circle=circle)
    return None
