"""The last round, told a line for each thing that happened."""

from collections.abc import Sequence
from itertools import islice

from core import Card, Queen, events
from core.discards import pattern
from core.events import Event
from tgbot.records import LESSON, Seat
from tgbot.screens import labels
from tgbot.table.views import Public
from tgbot.words import Words


def tell(public: Public, latest: int | None = None) -> list[str]:
    """The whole round or its `latest` lines, and then any remark."""
    words = Words(public.language)
    story = public.view.story
    newest_first = (_line(words, public, story, index) for index in reversed(range(len(story))))
    told = list(islice(filter(None, newest_first), latest))[::-1]
    if remark := _remark(words, public):
        told.append(remark)
    return told


def king_played(public: Public, index: int) -> str:
    """The face of the King who was played at this place in the story."""
    event, *later = public.view.story[index:]
    assert isinstance(event, events.KingPlayed)
    ahead = -1 - later.count(event)
    return labels.king_face(public.game_id, public.seats[event.seat], public.view.rules, ahead)


def _line(words: Words, public: Public, story: Sequence[Event], index: int) -> str:
    def name(seat: int) -> str:
        return labels.seat_name(words, public.seats[seat])

    before = story[index - 1] if index else None
    is_last = index == len(story) - 1
    match story[index]:
        case events.KingPlayed(seat=seat) if is_last:
            return words("story-king", who=name(seat), king=words(f"king-{king_played(public, index)}.acc"))
        case events.QueenWoke(seat=seat, queen=queen):
            named = {"who": name(seat), **labels.queen_name(words, queen)}
            if isinstance(before, events.KingPlayed):
                return words("story-king-woke", king=words(f"king-{king_played(public, index - 1)}"), **named)
            if isinstance(before, events.QueenWoke) and before.queen is Queen.ROSE:
                return words("story-rose-woke", **named)
            return words("story-woke", **named)
        case events.QueenSleptOn(seat=seat, queen=queen, bed=bed):
            return words("story-quarrel", who=name(seat), bed=bed, **labels.queen_name(words, queen))
        case events.Attacked(seat=seat, card=card, target=target, queen=queen) if is_last:
            key = "story-knight" if card is Card.KNIGHT else "story-potion"
            return words(key, who=name(seat), other=name(target), **labels.queen_name(words, queen))
        case events.Defended(seat=seat, card=card, attacker=attacker, queen=queen):
            key = "story-dragon" if card is Card.DRAGON else "story-wand"
            return words(key, who=name(seat), other=name(attacker), **labels.queen_name(words, queen))
        case events.QueenStolen(seat=seat, target=target, queen=queen):
            return words(
                "story-stolen", who=name(seat), other=name(target), **labels.queen_name(words, queen)
            )
        case events.QueenPutToSleep(seat=seat, target=target, queen=queen, bed=bed):
            named = {"who": name(seat), "other": name(target), **labels.queen_name(words, queen)}
            return words("story-slept", bed=bed, **named)
        case events.JesterPlayed(seat=seat, card=card, reached=None):
            return words("story-jester-card", who=name(seat), card=labels.card_name(words, card))
        case events.JesterPlayed(seat=seat, card=card):
            return words(
                "story-jester-count", who=name(seat), number=card.number, count=_count(public, seat, card)
            )
        case events.Discarded(seat=seat, cards=cards):
            return _discard(words, public, public.seats[seat], cards)
    return ""


def _count(public: Public, seat: int, card: Card) -> str:
    mascots = [labels.MASCOTS[each.mascot] for each in public.seats]
    return " ".join(f"{n + 1}\N{WORD JOINER}{mascots[(seat + n) % len(mascots)]}" for n in range(card.number))


def _discard(words: Words, public: Public, seat: Seat, cards: tuple[Card, ...]) -> str:
    found, who = pattern(cards, public.view.rules), labels.seat_name(words, seat)
    if found.kind == "single":
        return words("story-discard", who=who, cards=labels.card_sign(cards[0]))
    if found.kind == "pair":
        return words("story-pair", who=who, cards=labels.equation(found))
    key = "story-own-sum" if seat.own_sums and seat.is_person else "story-discard"
    return words(key, who=who, cards=labels.equation(found))


def _remark(words: Words, public: Public) -> str:
    """Now and then a computer player says something about the latest thing that happened."""
    latest = next((e for e in reversed(public.view.story) if not isinstance(e, events.TurnEnded)), None)
    computers = [seat for seat in public.seats if seat.level]
    if not computers or public.step % 3 == 0 or public.key.topic == LESSON:
        return ""
    match latest:
        case events.QueenWoke(seat=seat) if public.seats[seat].level:
            speaker, mood = public.seats[seat], "glad"
        case events.QueenWoke():
            speaker, mood = computers[public.step % len(computers)], "praise"
        case events.QueenStolen(seat=seat) | events.QueenPutToSleep(seat=seat) if public.seats[seat].level:
            speaker, mood = public.seats[seat], "sorry"
        case (
            events.QueenStolen(target=seat)
            | events.QueenPutToSleep(target=seat)
            | events.Defended(attacker=seat)
        ):
            speaker, mood = public.seats[seat], "outplayed"
        case _:
            return ""
    if speaker.level is None:
        return ""
    said = words(f"remark-{speaker.level}-{mood}", variant=public.step % 3)
    return words("story-remark", who=labels.seat_name(words, speaker), remark=said)
