"""What cards, queens and seats are called. Each sign matches an emblem in the pictures."""

import unicodedata

from core import Card, Queen, Rule
from core.discards import Pattern
from tgbot.common.words import Words
from tgbot.screens.pictures.signs import CARDS, CHARACTERS, QUEENS, RULES
from tgbot.table.characters import Mascot
from tgbot.table.model import Reaction, Role, Seat
from tgbot.table.story import Actor

REACTIONS: dict[Reaction, str] = {"heart": "❤️", "clap": "👏", "wow": "😮", "laugh": "😂"}


def card_sign(card: Card) -> str:
    return CARDS.get(card, card.value)


def card_name(words: Words, card: Card) -> str:
    return card.value if card.number else unbroken(CARDS[card], words(f"card-{card}"))


def queen_name(queen: Queen) -> dict[str, str]:
    """A queen as arguments for a message, which puts her name in the form that its language needs."""
    return {"queen": queen, "queen_sign": QUEENS[queen]}


def sign(seat: Seat) -> str:
    return CHARACTERS[seat.character]


def player_name(words: Words, mascot: Mascot, name: str) -> str:
    return unbroken(CHARACTERS[mascot], isolated(name) or words("mascot", mascot=mascot))


def seat_name(words: Words, seat: Seat) -> str:
    """The name of the seat's owner, even while the computer minds it."""
    if seat.computer:
        return unbroken(sign(seat), words(f"computer-{seat.computer}"))
    return player_name(words, seat.mascot, seat.name)


def actor_name(words: Words, actor: Actor) -> str:
    """Who played the seat at the time, whoever does now."""
    if actor.role is Role.STAND_IN:
        return words("stand-in", mascot=actor.seat.mascot, sign=sign(actor.seat))
    return (
        seat_name(words, actor.seat)
        if actor.seat.computer
        else player_name(words, actor.seat.mascot, actor.name)
    )


def mover_name(words: Words, seat: Seat) -> str:
    """Who plays the seat now."""
    return actor_name(words, Actor(seat, seat.role, seat.name))


def isolated(name: str) -> str:
    """Keeps a right-to-left name from turning the sentence around it."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return f"\u2068{name}\u2069"
    return name


def rule_name(words: Words, rule: Rule) -> str:
    return f"{RULES[rule]} {words(f'rule-{rule}')}"


def equation(words: Words, pattern: Pattern) -> str:
    left, right = ([card_sign(card) for card in side] for side in (pattern.left, pattern.right))
    if pattern.kind == "pair":
        return words("pair", card=left[0])
    if not right:
        return " → ".join(left)
    between = " × " if pattern.kind == "product" else " + "
    return f"{between.join(left)} = {between.join(right)}"


def unbroken(*parts: str) -> str:
    """Keeps a sign on the line of the name that it stands for."""
    return "\N{NO-BREAK SPACE}".join(parts)
