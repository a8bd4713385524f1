"""What cards, queens and seats are called. Each emoji matches an emblem in the pictures."""

import unicodedata

from core import Card, Level, Queen, Rule
from core.discards import Pattern
from tgbot.characters import Mascot
from tgbot.model import Role, Seat
from tgbot.table.story import Actor
from tgbot.words import Words

CARDS = {
    Card.KING: "👑",
    Card.KNIGHT: "⚔️",
    Card.DRAGON: "🐉",
    Card.POTION: "🧪",
    Card.WAND: "🪄",
    Card.JESTER: "🃏",
}
QUEENS = {
    Queen.ROSE: "🌹",
    Queen.CAKE: "🎂",
    Queen.RAINBOW: "🌈",
    Queen.STARFISH: "⭐",
    Queen.MOON: "🌙",
    Queen.SUNFLOWER: "🌻",
    Queen.LADYBUG: "🐞",
    Queen.PEACOCK: "🦚",
    Queen.CAT: "🐱",
    Queen.DOG: "🐶",
    Queen.PANCAKE: "🥞",
    Queen.HEART: "💖",
    Queen.BOOK: "📖",
    Queen.BUTTERFLY: "🦋",
    Queen.STRAWBERRY: "🍓",
    Queen.ICE_CREAM: "🍦",
}
MASCOTS: dict[Mascot, str] = {"fox": "🦊", "bear": "🐻", "bunny": "🐰", "frog": "🐸", "owl": "🦉"}
LEVELS = {Level.GENTLE: "🐣", Level.NORMAL: "🤖", Level.STRONG: "🧙"}
RULES = {
    Rule.NUMBER_PAIRS_ONLY: "👯",
    Rule.BOTH_SIDES: "⚖️",
    Rule.PRODUCTS: "✖️",
    Rule.RUNS: "🪜",
    Rule.QUEENS_ONLY: "👸",
    Rule.PEACEFUL: "🕊",
    Rule.DELUXE: "💎",
}


def card_sign(card: Card) -> str:
    return CARDS.get(card, card.value)


def card_name(words: Words, card: Card) -> str:
    return card.value if card.number else _unbroken(CARDS[card], words(f"card-{card}"))


def queen_name(queen: Queen) -> dict[str, str]:
    """A queen as arguments for a message, which puts her name in the form that its language needs."""
    return {"queen": queen, "queen_sign": QUEENS[queen]}


def player_name(words: Words, mascot: Mascot, name: str) -> str:
    return _unbroken(MASCOTS[mascot], isolated(name) or words("mascot", mascot=mascot))


def seat_name(words: Words, seat: Seat) -> str:
    if seat.level:
        return _unbroken(MASCOTS[seat.mascot], words(f"computer-{seat.level}"), LEVELS[seat.level])
    return player_name(words, seat.mascot, seat.name)


def actor_name(words: Words, actor: Actor) -> str:
    """Who played the seat at the time, whoever does now."""
    if actor.role is Role.COMPUTER:
        return seat_name(words, actor.seat)
    name = player_name(words, actor.seat.mascot, actor.name)
    return words("stand-in", who=name) if actor.role is Role.STAND_IN else name


def isolated(name: str) -> str:
    """Keeps a right-to-left name from turning the sentence around it."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name):
        return f"\u2068{name}\u2069"
    return name


def rule_name(words: Words, rule: Rule) -> str:
    return f"{RULES[rule]} {words(f'rule-{rule}')}"


def equation(pattern: Pattern) -> str:
    left, right = ([card_sign(card) for card in side] for side in (pattern.left, pattern.right))
    if pattern.kind == "run":
        return " → ".join(left)
    if not right:
        # Never a dot between a pair: in Russian schools that is the sign for times.
        return (" = " if pattern.left[0].number else " ").join(left)
    sign = " × " if pattern.kind == "product" else " + "
    return f"{sign.join(left)} = {sign.join(right)}"


def _unbroken(*parts: str) -> str:
    """Keeps an emoji on the line of the name that it stands for."""
    return "\N{NO-BREAK SPACE}".join(parts)
