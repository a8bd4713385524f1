"""When records may be deleted. One reading of the clock is not enough, since it may have jumped."""

import time

CONFIRM_AFTER = 15 * 60
"""Seconds of running between the two readings. A jump that is put right sooner spoils only one of them."""


class Expiry:
    def __init__(self) -> None:
        self._reading, self._taken = time.time(), time.monotonic()

    def cutoff(self) -> float | None:
        """Return a time that has surely passed, or None if the last reading is too recent."""
        if time.monotonic() - self._taken < CONFIRM_AFTER:
            return None
        earlier = self._reading
        self._reading, self._taken = time.time(), time.monotonic()
        return min(earlier, self._reading)
