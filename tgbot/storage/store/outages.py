"""Two lines in the log for an outage of the store, however many calls it fails."""

import logging
import time

from tgbot.common.errors import StoreUnavailable

log = logging.getLogger(__name__)


class OutageLog:
    def __init__(self) -> None:
        self._has_worked = False
        self._began: float | None = None
        self._reads_work = False

    def failed(self, error: StoreUnavailable, *, reads_work: bool) -> None:
        # A store that has never worked is not logged: whoever opened it tells the host why.
        if self._has_worked and self._began is None:
            self._began = time.monotonic()
            log.warning("The store is unavailable: %s", error)
        self._reads_work = reads_work

    def worked(self, *, wrote: bool) -> None:
        """A full or read-only store still answers reads, so only a write shows that it is back."""
        self._has_worked = True
        if self._began is not None and (wrote or not self._reads_work):
            log.warning("The store is back after %.0f s", time.monotonic() - self._began)
            self._began = None
