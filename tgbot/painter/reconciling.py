"""Compares the messages that a table has with those that it should have. No I/O."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from tgbot.formats import TableRecord
from tgbot.messages import LiveMessage, StaleMessage
from tgbot.screens.game import Wanted


class Job(NamedTuple):
    """One live message to bring up to date."""

    name: str
    live: LiveMessage
    wanted: Wanted
    anew: bool
    """A new message, even if the old one could be edited."""


def reconcile(
    record: TableRecord, wanted: Mapping[str, Wanted], busy: Container[str], now: float
) -> tuple[list[Job], list[StaleMessage]]:
    """Retire what is not wanted, and return what can be done now. The `busy` ones have a call under way."""
    messages = record.messages
    for name in [name for name in messages.live if name not in wanted]:
        messages.retire(name)
    # A tap can reach us before the record names the message that it came from, and have it taken for a stray.
    messages.stale = [stale for stale in messages.stale if not messages.name_of(stale.message)]

    jobs = []
    for name, want in wanted.items():
        live = messages.live.setdefault(name, LiveMessage())
        live.keep = want.keep
        anew = _is_wanted_anew(live, want, now)
        if name in busy:
            continue
        if live.message and not anew and live.shown == want.screen.digest():
            live.retry_at = 0
            if messages.shown_step != record.table.step:
                messages.shown_step, messages.shown_at = record.table.step, now
        elif not _can_be_painted(live, want) or (now < messages.throttled_until and _may_lag(live, want)):
            live.retry_at = 0
        elif live.retry_at <= now:
            jobs.append(Job(name, replace(live), want, anew))
    return jobs, [stale for stale in messages.stale if stale.retry_at <= now]


def _is_wanted_anew(live: LiveMessage, want: Wanted, now: float) -> bool:
    if want.to is None:
        live.repost_at = 0
        return live.request is not None
    return live.occasion != want.occasion or 0 < live.repost_at <= now


def _can_be_painted(live: LiveMessage, want: Wanted) -> bool:
    return not live.blocked and bool(live.message or live.request or want.to)


def _may_lag(live: LiveMessage, want: Wanted) -> bool:
    """On a shared budget, an ephemeral hand that only waits may lag behind the table."""
    is_ephemeral = live.message is not None and bool(live.message.receiver)
    return is_ephemeral and bool(live.shown) and not (live.request or live.prompts or want.prompts)
