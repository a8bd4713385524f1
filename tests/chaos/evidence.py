"""The checks, and what a run gathers for them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

ENDS = "every game ends"
BY_THE_RULES = "no game ends but by the rules"
ONCE = "every accepted move is applied exactly once"
SECRET = "no hand is seen by the wrong person"
MATCHES = "every table matches its record"
ONE_GIFT = "no game gives a child two gifts"
NO_ERRORS = "no worker logs an error"
CHECKS = (ENDS, BY_THE_RULES, ONCE, SECRET, MATCHES, ONE_GIFT, NO_ERRORS)
MOST_DETAILS = 10


class GaveUp(Exception):
    """Carries the check that failed, and the details."""


@dataclass
class Evidence:
    figures: Counter = field(default_factory=Counter)
    failures: defaultdict = field(default_factory=lambda: defaultdict(list))
    touches: defaultdict = field(default_factory=lambda: defaultdict(list))
    """Each user's taps, in the order in which they were sent."""
    sightings: dict = field(default_factory=dict)
    """Each sighting of a hand has the time at which it was first made."""
    kills: list = field(default_factory=list)
    """The time of each kill."""
    finished: set = field(default_factory=set)

    def fail(self, check, detail):
        self.failures[check].append(detail)
        if len(self.failures[check]) <= MOST_DETAILS:
            print(f"Not so that {check}: {detail}", flush=True)
