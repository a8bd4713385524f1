"""What the strong player thinks things are worth. `benchmarks/tune.py` prints `TUNED`."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    """Worth is measured in fresh cards: drawing one is worth 1."""

    # Keeping a card for later.
    king: float
    jester: float
    knight: float
    potion: float
    dragon: float
    """This is added while any Knight is still to come."""
    dragon_per_threat: float
    """This is multiplied by the share of Knights among the cards still to come."""
    wand_per_threat: float
    """This is multiplied by the share of Potions among the cards still to come."""
    numbers: float
    """This is added for each card that the next draw is expected to add to the largest discard."""

    # Playing one.
    spent_dragon: float
    """A Knight that is stopped still costs the target a Dragon."""
    wake_next: float
    """How far to count on waking the queen whom a Potion puts to sleep, with a King in hand."""
    second_move: float
    """A Jester's picture card, and the move that follows it."""

    # The race: a seat that needs n more wakes has the strength (n + slack) ** -urgency.
    urgency: float
    slack: float


TUNED = Weights(
    king=1.98,
    jester=-0.60,
    knight=1.43,
    potion=0.39,
    dragon=2.01,
    dragon_per_threat=12.98,
    wand_per_threat=17.67,
    numbers=0.83,
    spent_dragon=1.49,
    wake_next=1.11,
    second_move=3.99,
    urgency=12.61,
    slack=0.67,
)
