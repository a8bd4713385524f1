"""What has happened, in words: a line of the story, one short sentence beside a picture, or only signs."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from core import Card
from core.discards import pattern
from tgbot.common.words import Words
from tgbot.screens import labels, remarks
from tgbot.screens.pictures.signs import QUEENS
from tgbot.table.model import Adding, Role
from tgbot.table.story import SEAT_CHANGES, Happening
from tgbot.table.views import Public


def tell(public: Public, since: int | None = None) -> list[str]:
    """The last round, or more to cover all that came after the event `since`; then any remark."""
    earlier = public.story[: -public.view.players - 1]
    missed = [line(public, each) for each in earlier if since is not None and each.number > since]
    return [*missed, *_last_round(public)]


@lru_cache(maxsize=1)
def _last_round(public: Public) -> tuple[str, ...]:
    told = public.story[-public.view.players - 1 :]
    return (*(line(public, each) for each in told), *filter(None, [remarks.remark(public)]))


def line(public: Public, happening: Happening) -> str:
    words = Words(public.language)
    named, by_knight = _named(words, happening), Card.KNIGHT in happening.cards
    match happening.kind:
        case "woke" if happening.king:
            return words("story-king-woke", **named)
        case "attack":
            return words("story-knight" if by_knight else "story-potion", **named)
        case "defended":
            return words("story-dragon" if by_knight else "story-wand", **named)
        case "jester_count":
            return words("story-jester-count", count=_count(public, happening), **named)
        case "king" | "quarrel" | "stolen" | "slept":
            return words(f"story-{happening.kind}", **named)
    return sentence(public, happening)


def sentence(public: Public, happening: Happening) -> str:
    words = Words(public.language)
    named = _named(words, happening)
    match happening.kind:
        case "king" | "attack":
            return line(public, happening)
        case "woke":
            return words("told-rose-woke" if happening.after_rose else "told-woke", **named)
        case "defended":
            return words("told-dragon" if Card.KNIGHT in happening.cards else "told-wand", **named)
        case "discard":
            found, who = pattern(happening.cards, public.view.rules), happening.who
            is_own = who.seat.adding is Adding.ALONE and who.role is Role.PERSON and found.kind == "sum"
            key = "told-pair" if found.kind == "pair" else "told-own-sum" if is_own else "told-discard"
            return words(key, cards=labels.equation(words, found), **named)
    return words(f"told-{happening.kind}", **named)


def in_signs(happenings: Sequence[Happening]) -> str:
    """Who did what to which queen, for a child who cannot read or a caption with no room."""
    return "  ".join(filter(None, map(_signs, happenings)))


def _signs(happening: Happening) -> str:
    if happening.queen is None or happening.kind in ("quarrel", "attack"):
        return ""
    card = {"woke": Card.KING, "stolen": Card.KNIGHT, "slept": Card.POTION}.get(happening.kind)
    card = card or (Card.DRAGON if Card.KNIGHT in happening.cards else Card.WAND)
    parts = labels.sign(happening.who.seat), labels.card_sign(card), QUEENS[happening.queen]
    return "\N{WORD JOINER}".join(parts)


def _named(words: Words, happening: Happening) -> dict[str, str | int]:
    # Whoever comes or goes does so in person.
    who = replace(happening.who, role=Role.PERSON) if happening.kind in SEAT_CHANGES else happening.who
    named: dict[str, str | int] = {"who": labels.actor_name(words, who), "bed": happening.bed}
    named |= {"other": labels.actor_name(words, happening.other)} if happening.other else {}
    named |= labels.queen_name(happening.queen) if happening.queen else {}
    named |= {"card": labels.card_name(words, happening.cards[0])} if happening.cards else {}
    return named | {"king": happening.king or "any"}


def _count(public: Public, jester: Happening) -> str:
    signs, first = [labels.sign(seat) for seat in public.seats], public.seats.index(jester.who.seat)
    counted = range(jester.cards[0].number)
    return " ".join(f"{n + 1}\N{WORD JOINER}{signs[(first + n) % len(signs)]}" for n in counted)
