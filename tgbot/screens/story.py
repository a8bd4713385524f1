"""The last round, told a line for each thing that happened."""

from core import Card
from core.discards import pattern
from tgbot.model import Role
from tgbot.screens import labels
from tgbot.table.story import SEAT_CHANGES, Happening
from tgbot.table.views import Public
from tgbot.words import Words


def tell(public: Public, latest: int | None = None) -> list[str]:
    """The whole round or its `latest` lines, and then any remark."""
    words = Words(public.language)
    moves = [each for each in public.story if each.kind not in SEAT_CHANGES]
    told = [_line(words, public, each) for each in moves[-(latest or public.view.players + 1) :]]
    if moves and (remark := _remark(words, public, moves[-1])):
        told.append(remark)
    return told


def _line(words: Words, public: Public, happening: Happening) -> str:
    named: dict[str, str | int] = {"who": labels.actor_name(words, happening.who), "bed": happening.bed}
    named |= {"other": labels.actor_name(words, happening.other)} if happening.other else {}
    named |= labels.queen_name(happening.queen) if happening.queen else {}
    by_knight = Card.KNIGHT in happening.cards
    match happening.kind:
        case "king":
            return words("story-king", king=happening.king, **named)
        case "woke" if happening.king:
            return words("story-king-woke", king=happening.king, **named)
        case "woke":
            return words("story-rose-woke" if happening.after_rose else "story-woke", **named)
        case "quarrel":
            return words("story-quarrel", **named)
        case "attack":
            return words("story-knight" if by_knight else "story-potion", **named)
        case "defended":
            return words("story-dragon" if by_knight else "story-wand", **named)
        case "stolen":
            return words("story-stolen", **named)
        case "slept":
            return words("story-slept", **named)
        case "jester_card":
            return words("story-jester-card", card=labels.card_name(words, happening.cards[0]), **named)
        case "jester_count":
            number = happening.cards[0].number
            return words("story-jester-count", number=number, count=_count(public, happening), **named)
    found = pattern(happening.cards, public.view.rules)
    is_own = happening.who.seat.own_sums and happening.who.role is Role.PERSON and found.kind != "single"
    key = "story-pair" if found.kind == "pair" else "story-own-sum" if is_own else "story-discard"
    return words(key, cards=labels.equation(found), **named)


def _count(public: Public, jester: Happening) -> str:
    mascots, first = (
        [labels.MASCOTS[each.mascot] for each in public.seats],
        public.seats.index(jester.who.seat),
    )
    return " ".join(
        f"{n + 1}\N{WORD JOINER}{mascots[(first + n) % len(mascots)]}" for n in range(jester.cards[0].number)
    )


def _remark(words: Words, public: Public, latest: Happening) -> str:
    """Now and then a computer player says something about the latest thing that happened."""
    computers = [seat for seat in public.seats if seat.level]
    if not computers or public.step % 3 == 0 or public.key.is_lesson:
        return ""
    by_computer = latest.who.role is Role.COMPUTER
    if latest.kind == "woke":
        speaker = latest.who.seat if by_computer else computers[public.step % len(computers)]
        mood = "glad" if by_computer else "praise"
    elif latest.kind in ("stolen", "slept") and by_computer:
        speaker, mood = latest.who.seat, "sorry"
    elif latest.kind in ("stolen", "slept", "defended") and latest.other:
        speaker, mood = latest.other.seat, "outplayed"
    else:
        return ""
    if speaker.level is None:
        return ""
    said = words(f"remark-{speaker.level}-{mood}", variant=public.step % 3)
    return words("story-remark", who=labels.seat_name(words, speaker), remark=said)
