"""Turns views into scenes for the pictures."""

from collections.abc import Container, Sequence
from typing import Literal

from core import Card, Queen, Waking
from core.cards import DEFENCE
from core.discards import pattern
from tgbot.model import Seat
from tgbot.pictures.scenes import Board, Face, Moment, Place, TableScene
from tgbot.table import kings
from tgbot.table.story import Happening
from tgbot.table.views import Public


def table(public: Public) -> TableScene:
    return TableScene(board(public), moment(public), is_picking_bed(public))


def is_picking_bed(public: Public) -> bool:
    """Whether a person is, and so the beds have buttons."""
    seat = public.awaited
    return isinstance(public.view.pending, Waking) and seat is not None and seat.is_person


def board(public: Public) -> Board:
    view = public.view
    return Board(
        asleep=tuple(bed in view.asleep for bed in range(1, view.bed_count + 1)),
        places=tuple(place(public, index) for index in range(view.players)),
        awaited=public.awaited.mascot if public.awaited else None,
        goal_queens=view.goal.queens,
        goal_points=view.goal.points,
        rules=view.rules,
    )


def place(public: Public, index: int) -> Place:
    seat = public.seats[index]
    open_hand = faces(public, seat, public.open_hands[index]) if public.open_hands else ()
    return Place(seat.mascot, public.view.awake[index], seat.level or "", open_hand)


def faces(public: Public, seat: Seat, cards: Sequence[Card], ticked: Container[int] = ()) -> tuple[Face, ...]:
    def king(index: int) -> str:
        return kings.face(public.game_id, seat, public.view.rules, cards[:index].count(Card.KING))

    return tuple(
        Face(card, king(i) if card is Card.KING else "", i in ticked) for i, card in enumerate(cards)
    )


def moment(public: Public) -> Moment:
    found = (_moment(public, happening) for happening in reversed(public.story))
    return next(filter(None, found), Moment("dealt", public.awaited.mascot if public.awaited else None))


def _moment(public: Public, happening: Happening) -> Moment | None:
    who, other = happening.who.seat.mascot, happening.other.seat.mascot if happening.other else None
    queen, bed, cards = happening.queen or "", happening.bed, happening.cards
    match happening.kind:
        case "king":
            face = happening.king or kings.face(public.game_id, happening.who.seat, public.view.rules, -1)
            return Moment("king", who, cards=(Face(Card.KING, face),))
        case "woke":
            return Moment("woke", who, queen=queen, bed=bed, bonus=Queen.ROSE if happening.after_rose else "")
        case "quarrel" | "stolen" | "slept":
            return Moment(happening.kind, who, other, queen, bed=bed)
        case "attack":
            return Moment("attack", who, other, queen, cards=(Face(cards[0]),))
        case "defended":
            return Moment("defended", who, other, queen, cards=(Face(cards[0]), Face(DEFENCE[cards[0]])))
        case "jester_card" | "jester_count":
            return Moment("jester", who, other, cards=faces(public, happening.who.seat, cards))
        case "discard":
            found = pattern(cards, public.view.rules)
            shown = faces(public, happening.who.seat, (*found.left, *found.right))
            if not found.right:
                return Moment("discarded", who, cards=shown)
            sign: Literal["+", "×"] = "×" if found.kind == "product" else "+"
            return Moment("equation", who, cards=shown, left=len(found.left), sign=sign)
    return None
