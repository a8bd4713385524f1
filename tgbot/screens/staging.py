"""Turns views into scenes for the pictures."""

from collections.abc import Container, Sequence

from core import Card, Queen, Waking, events
from core.discards import pattern
from tgbot.pictures.scenes import Board, Face, Moment, Place, TableScene
from tgbot.records import Mascot, Seat
from tgbot.screens import labels, story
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
        return labels.king_face(public.game_id, seat, public.view.rules, cards[:index].count(Card.KING))

    return tuple(
        Face(card, king(i) if card is Card.KING else "", i in ticked) for i, card in enumerate(cards)
    )


def moment(public: Public) -> Moment:
    for index in reversed(range(len(public.view.story))):
        if found := _moment(public, index):
            return found
    return Moment("dealt", public.awaited.mascot if public.awaited else None)


def _moment(public: Public, index: int) -> Moment | None:
    def who(seat: int) -> Mascot:
        return public.seats[seat].mascot

    match public.view.story[index]:
        case events.KingPlayed(seat=seat):
            return Moment("king", who(seat), cards=(Face(Card.KING, story.king_played(public, index)),))
        case events.QueenWoke(seat=seat, queen=queen, bed=bed):
            before = public.view.story[index - 1] if index else None
            by_rose = isinstance(before, events.QueenWoke) and before.queen is Queen.ROSE
            return Moment("woke", who(seat), queen=queen, bed=bed, bonus=Queen.ROSE if by_rose else "")
        case events.QueenSleptOn(seat=seat, queen=queen, bed=bed):
            return Moment("quarrel", who(seat), queen=queen, bed=bed)
        case events.Attacked(seat=seat, card=card, target=target, queen=queen):
            return Moment("attack", who(seat), who(target), queen, cards=(Face(card),))
        case events.Defended(seat=seat, card=card, attacker=attacker, queen=queen):
            attack = Card.KNIGHT if card is Card.DRAGON else Card.POTION
            return Moment("defended", who(seat), who(attacker), queen, cards=(Face(attack), Face(card)))
        case events.QueenStolen(seat=seat, target=target, queen=queen):
            return Moment("stolen", who(seat), who(target), queen)
        case events.QueenPutToSleep(seat=seat, target=target, queen=queen, bed=bed):
            return Moment("slept", who(seat), who(target), queen, bed=bed)
        case events.JesterPlayed(seat=seat, card=card, reached=reached):
            other = None if reached is None else who(reached)
            return Moment("jester", who(seat), other, cards=faces(public, public.seats[seat], [card]))
        case events.Discarded(seat=seat, cards=cards):
            found = pattern(cards, public.view.rules)
            shown = faces(public, public.seats[seat], (*found.left, *found.right))
            if not found.right:
                return Moment("discarded", who(seat), cards=shown)
            is_product = found.kind == "product"
            return Moment(
                "equation", who(seat), cards=shown, left=len(found.left), sign="×" if is_product else "+"
            )
    return None
