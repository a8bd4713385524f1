"""Compares the messages that a table has with those that it should have. No I/O."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tgbot.delivery.gateway.budgets import Share, Terms
from tgbot.delivery.painter.priorities import Rank, rank_of, terms_of
from tgbot.messages.state import LiveMessage, StaleMessage, shows_play
from tgbot.screens.game import Wanted
from tgbot.storage.formats import TableRecord
from tgbot.table.clock import Clock


class Job(NamedTuple):
    """One live message to bring up to date."""

    name: str
    live: LiveMessage
    wanted: Wanted
    anew: bool
    """Whether to post a new message, even if the old one could be edited."""
    terms: Terms
    rank: Rank
    stamp: tuple[int, int]
    """The stamp of the record that the job shows."""

    @property
    def has_new_picture(self) -> bool:
        screen = self.wanted.screen
        return screen.scene is not None and (self.anew or not screen.has_picture_of(self.live.shown))


class Work(NamedTuple):
    """What can be done for a record now."""

    record: TableRecord
    jobs: list[Job]
    stale: list[StaleMessage]
    behind: dict[str, float]
    """The messages that are out of date, each with the time before which nothing is done about it."""
    throttled: bool
    unanswered: Sequence[str] = ()


def reconcile(
    record: TableRecord, wanted: Mapping[str, Wanted], busy: Collection[str], clock: Clock, *, throttled: bool
) -> Work:
    """Retire what is not wanted, and find what can be done. The `busy` ones have a call under way."""
    messages, now = record.messages, clock.now
    for name in [name for name in messages.live if name not in wanted]:
        messages.retire(name)
    # A tap can reach us before the record names the message that it came from, and have it taken for a stray.
    messages.stale = [stale for stale in messages.stale if not messages.name_of(stale.message)]

    jobs, behind, is_posting = [], {}, False
    for name, want in wanted.items():
        live = messages.live.setdefault(name, LiveMessage())
        live.keep = want.keep
        anew = _is_wanted_anew(live, want, now)
        if name in busy:
            behind[name] = now
            continue
        is_there = live.message is not None and not anew
        is_current = is_there and live.shown == want.screen.digest()
        is_shown = is_current or (is_there and want.screen.differs_only_in_reactions(live.shown))
        if is_shown and shows_play(name) and messages.shown_step != record.table.step:
            messages.shown_step, messages.shown_at = record.table.step, now
        terms = None if is_current else terms_of(record, live, want, clock, anew=anew, throttled=throttled)
        if terms is None or not _can_be_painted(live, want):
            live.retry_at, live.waits_since, live.yields = 0, 0, False
            if not is_shown:
                behind[name] = math.inf
            continue
        if live.retry_at <= now or live.request or (live.yields and terms.share is Share.ALL):
            jobs.append(
                Job(name, replace(live), want, anew, terms, rank_of(record, name, want), record.stamp)
            )
            behind[name] = now
        else:
            behind[name] = live.retry_at
        is_posting |= bool(want.to) and not is_there and not live.failures

    # What looks stale may be the very message that a call under way has posted. And an old message stays
    # until the new ones are there.
    due = [each for each in messages.stale if each.retry_at <= now and (each.retry_at or not is_posting)]
    unanswered, messages.unanswered = messages.unanswered, []
    return Work(record, jobs, [] if busy else due, behind, throttled, unanswered)


def giving_way(jobs: Sequence[Job], under_way: Collection[Job]) -> list[Job]:
    """The jobs whose pictures wait for a picture of a better rank.

    A job with that very picture shares its upload, and a hand that was just asked for cannot wait.
    """
    uploads = [job for job in (*under_way, *jobs) if job.has_new_picture]
    best = min((job.rank for job in uploads), default=None)
    first = [job.wanted.screen.scene for job in uploads if job.rank is best]
    return [
        job
        for job in jobs
        if job.has_new_picture and job.wanted.screen.scene not in first and not job.live.request
    ]


def _is_wanted_anew(live: LiveMessage, want: Wanted, now: float) -> bool:
    if want.to is None:
        live.repost_at = 0
        return live.request is not None
    return live.occasion != want.occasion or 0 < live.repost_at <= now


def _can_be_painted(live: LiveMessage, want: Wanted) -> bool:
    return not live.blocked and bool(live.message or live.request or want.to)
