"""Holding off the computer's idle sleep while people play, since Telegram keeps a tap for only 150 s."""

import threading
import time

from wakepy import keep

AWAKE_FOR = 30 * 60


class KeepAwake:
    """Call it at each tap. Where the system cannot be asked, as on a server, nothing happens."""

    def __init__(self) -> None:
        self._until = 0.0
        self._tapped = threading.Event()
        # Asking the system may block, so it has a thread, whose request ends with the process.
        threading.Thread(target=self._hold, name="Keeping awake", daemon=True).start()

    def __call__(self) -> None:
        self._until = time.monotonic() + AWAKE_FOR
        self._tapped.set()

    def _hold(self) -> None:
        while self._tapped.wait():
            self._tapped.clear()
            with keep.running(on_fail="pass"):
                while (left := self._until - time.monotonic()) > 0:
                    time.sleep(left)
