"""One attempt at one message: post it, edit it or clear it away, and say what came of that."""

import time

from msgspec.structs import replace

from tgbot.delivery.gateway import Gateway
from tgbot.delivery.gateway.budgets import Charge, Share
from tgbot.delivery.gateway.errors import CallError, Glitch, Gone, Moved, Rejected, Wait
from tgbot.delivery.painter import hands
from tgbot.delivery.painter.merging import Cleared, Painted
from tgbot.delivery.painter.priorities import LONGEST_LAG
from tgbot.delivery.painter.reconciling import Job
from tgbot.messages.state import LiveMessage, Posted, StaleMessage
from tgbot.storage.formats import TableRecord
from tgbot.table.model import TableKey

LONGEST_BACK_OFF = 30
MOST_FAILURES_TO_CLEAR = 8
MOST_REFUSALS = 2
"""A refusal that we do not know may pass, so the send is tried again before the message is blocked."""


async def paint(gateway: Gateway, record: TableRecord, job: Job) -> Painted:
    """What has to wait is reported with the time at which to try again."""
    live = replace(job.live, request=None, retry_at=0, yields=False)
    outcome = Painted(record.table.game_id, job.stamp, job.name, job.live, live)
    place, is_flooded = job.wanted.to or record.key, False
    try:
        if job.live.request is None:
            await _show(gateway, job, outcome)
        elif await hands.fetch(gateway, record.table, job, outcome):
            await _show(gateway, job._replace(anew=False), outcome)
            outcome.hands_refused = live.message is None
        else:
            outcome.ephemerals_count = outcome.throttled
            return outcome
        live.shown = job.wanted.screen.digest() if live.message else ""
        live.waits_since, live.failures, live.prompts = 0, 0, job.wanted.prompts
    except Wait as wait:
        _put_off(gateway, place, live, job.terms.share, wait)
        is_flooded = wait.told and place.in_group
    except Glitch:
        _back_off(gateway, live)
    except Moved as moved:
        outcome.moved_to = moved.chat
    except CallError as failure:
        if isinstance(failure, Rejected) and live.failures < MOST_REFUSALS:
            _back_off(gateway, live)
        else:
            live.blocked = True
    except Exception as error:
        outcome.failure = error
    outcome.throttled = is_flooded or (place.in_group and gateway.was_slow(record.table.chat))
    outcome.ephemerals_count = is_flooded and record.messages.has_ephemerals
    return outcome


async def clear(gateway: Gateway, table: TableKey, stale: StaleMessage) -> Cleared:
    try:
        if stale.keep_text:
            await gateway.remove_buttons(stale.message, Charge.TABLE)
        else:
            await gateway.delete(stale.message)
    except Wait as wait:
        place = table._replace(chat=stale.message.chat)
        return Cleared(stale, replace(stale, retry_at=gateway.budgets.line_up(place, wait.seconds)))
    except Glitch:
        if (failures := stale.failures + 1) <= MOST_FAILURES_TO_CLEAR:
            return Cleared(
                stale, replace(stale, failures=failures, retry_at=_after_back_off(gateway, failures))
            )
    except CallError:
        pass
    except Exception as error:
        return Cleared(stale, stale, error)
    return Cleared(stale)


async def _show(gateway: Gateway, job: Job, outcome: Painted) -> None:
    live, want = outcome.after, job.wanted
    if live.message and not job.anew:
        try:
            await _edit(gateway, live, live.message, job)
            return
        except (Gone, Rejected):
            live.repost_at = time.time()  # Should the send have to wait, no edit is tried again.
    if want.to is None:
        live.message, live.repost_at = None, 0
        return
    live.message = outcome.new = await gateway.send(want.to, want.screen, job.terms, silent=want.silent)
    live.occasion, live.posted_at, live.repost_at = want.occasion, time.time(), 0


async def _edit(gateway: Gateway, live: LiveMessage, message: Posted, job: Job) -> None:
    screen, terms = job.wanted.screen, job.terms
    if message.photo and screen.has_picture_of(live.shown):
        await gateway.edit_caption(message, screen, terms)
    else:
        live.message = await gateway.edit(message, screen, terms)


def _put_off(gateway: Gateway, place: TableKey, live: LiveMessage, share: Share, wait: Wait) -> None:
    now = time.time()
    live.waits_since = live.waits_since or now
    live.retry_at = gateway.budgets.line_up(place, wait.seconds) if share is Share.ALL else now + wait.seconds
    live.yields = share is not Share.ALL and not wait.told
    if live.yields and share is Share.MOST:
        live.retry_at = min(live.retry_at, live.waits_since + LONGEST_LAG * gateway.time_scale)


def _back_off(gateway: Gateway, live: LiveMessage) -> None:
    live.shown, live.failures = "", live.failures + 1
    live.retry_at = _after_back_off(gateway, live.failures)


def _after_back_off(gateway: Gateway, failures: int) -> float:
    seconds = min(0.25 * 2.0 ** min(failures, 10), LONGEST_BACK_OFF)
    return time.time() + max(seconds * gateway.time_scale, 0.02)
