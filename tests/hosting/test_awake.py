from contextlib import contextmanager
from queue import Queue
from types import SimpleNamespace

from tgbot.hosting import awake


def test_sleep_is_held_off_from_the_first_tap_until_half_an_hour_after_the_last(monkeypatch):
    clock, asked = SimpleNamespace(now=0), Queue()

    def sleep(seconds):
        woken = clock.now + seconds
        if clock.now == 0:
            clock.now = 600
            tap()
        clock.now = woken

    @contextmanager
    def running(on_fail):
        asked.put(("awake", clock.now))
        yield
        asked.put(("free", clock.now))

    monkeypatch.setattr(awake, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    monkeypatch.setattr(awake.keep, "running", running)
    tap = awake.KeepAwake()
    assert asked.empty()
    tap()
    assert [asked.get(timeout=20) for _ in range(2)] == [("awake", 0), ("free", 600 + 1800)]
