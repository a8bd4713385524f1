"""The numbers that shape a game, and the house rules."""

from enum import StrEnum

MIN_PLAYERS = 2
MAX_PLAYERS = 5
HAND_SIZE = 5


class Rule(StrEnum):
    """A house rule. All are off by default, and they combine freely."""

    NUMBER_PAIRS_ONLY = "number_pairs_only"
    BOTH_SIDES = "both_sides"
    PRODUCTS = "products"
    RUNS = "runs"
    QUEENS_ONLY = "queens_only"
    PEACEFUL = "peaceful"
    DELUXE = "deluxe"
    TOGETHER = "together"


HOUSE_RULES = tuple(rule for rule in Rule if rule is not Rule.TOGETHER)
"""The rules that only adjust the game. Together is a way to play of its own."""
