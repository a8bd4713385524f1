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
    """While any Knight is still to come."""
    dragon_per_threat: float
    """Times the share of Knights among the cards still to come."""
    wand_per_threat: float
    """Times the share of Potions."""
    numbers: float
    """For each card that the next draw is expected to add to the largest discard."""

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
    king=2.00,
    jester=-0.55,
    knight=1.44,
    potion=0.44,
    dragon=2.02,
    dragon_per_threat=13.78,
    wand_per_threat=17.93,
    numbers=0.83,
    spent_dragon=1.36,
    wake_next=1.13,
    second_move=3.96,
    urgency=12.72,
    slack=0.70,
)
