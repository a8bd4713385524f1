"""What has happened, in words: one sentence for each thing."""

from typing import assert_never

from msgspec.structs import replace

from core.discards import pattern
from tgbot.common.words import Words
from tgbot.screens import labels
from tgbot.table.model import Role
from tgbot.table.story import SEAT_CHANGES, Happening
from tgbot.table.views import Public


def tell(public: Public, since: int | None = None) -> list[str]:
    """The story without pictures: the last round, or more to cover all that came after the event `since`."""
    first = len(public.story) - public.view.players - 1
    return [
        line(public, each)
        for index, each in enumerate(public.story)
        if index >= first or (since is not None and each.number > since)
    ]


def line(public: Public, happening: Happening) -> str:
    """The sentence, and in place of a Jester's picture his count."""
    told = sentence(public, happening)
    if happening.kind != "jester_count":
        return told
    signs, first = [labels.sign(seat) for seat in public.seats], public.seats.index(happening.who.seat)
    counted = range(happening.cards[0].number)
    return told + "\n" + " ".join(f"{n + 1}\N{WORD JOINER}{signs[(first + n) % len(signs)]}" for n in counted)


def sentence(public: Public, happening: Happening) -> str:
    words = Words(public.language)
    named = _named(words, happening)
    match happening.kind:
        case "woke" if happening.after_rose:
            return words("told-rose-woke", **named)
        case "woke" if happening.king:
            return words("told-king-woke", **named)
        case "attack":
            return words(f"told-sent-{happening.cards[0]}", **named)
        case "defended":
            return words(f"told-stopped-{happening.cards[0]}", **named)
        case "jester_card":
            return words("told-jester_card", found=happening.cards[0], **named)
        case "swap" | "sum":
            return _swapped(public, happening, named)
        case "king" | "woke" | "quarrel" | "stolen" | "slept" | "jester_count":
            return words(f"told-{happening.kind}", **named)
        case "left" | "minded" | "returned" | "taken":
            return words(f"told-{happening.kind}", **named)
        case _:
            assert_never(happening.kind)


def queens_line(public: Public, happening: Happening | None) -> str:
    """What a queen says as she wakes."""
    if happening is None or happening.kind != "woke" or happening.queen is None:
        return ""
    return Words(public.language)("queen-says", **labels.queen_name(happening.queen))


def _swapped(public: Public, happening: Happening, named: dict[str, str | int]) -> str:
    words, found = Words(public.language), pattern(happening.cards, public.view.rules)
    cards = labels.equation(words, found)
    if happening.worked:
        told = words(f"told-found-{found.kind}", cards=cards, **named)
    else:
        told = words("told-pair" if found.kind == "pair" else f"told-{happening.kind}", cards=cards, **named)
    if not public.view.book.team:
        return told
    return words("told-candle-saved" if happening.kind == "sum" else "told-candle-out", told=told)


def _named(words: Words, happening: Happening) -> dict[str, str | int]:
    # Whoever comes or goes does so in person.
    who = replace(happening.who, role=Role.PERSON) if happening.kind in SEAT_CHANGES else happening.who
    named: dict[str, str | int] = {"who": labels.actor_name(words, who), "bed": happening.bed}
    named |= {"other": labels.actor_name(words, happening.other)} if happening.other else {}
    named |= labels.queen_name(happening.queen) if happening.queen else {}
    named |= {"card": labels.card_sign(happening.cards[0])} if happening.cards else {}
    return named | {"king": happening.king or "any"}
