"""One attempt at one message: post it, edit it or clear it away, and say what came of that."""

import time

from msgspec.structs import replace

from tgbot.formats import TableRecord
from tgbot.gateway import Gateway
from tgbot.gateway.budgets import Charge
from tgbot.gateway.troubles import Glitch, Gone, Moved, Rejected, Trouble, Wait
from tgbot.messages import LiveMessage, Posted, StaleMessage
from tgbot.painter import hands
from tgbot.painter.merging import Cleared, Painted
from tgbot.painter.reconciling import Job
from tgbot.screens.screen import Screen

LONGEST_BACK_OFF = 30
MOST_FAILURES_TO_CLEAR = 8


async def paint(gateway: Gateway, record: TableRecord, job: Job) -> Painted:
    """What has to wait is reported with the time at which to try again."""
    live = replace(job.live, request=None)
    outcome = Painted(record.table.game_id, record.stamp, job.name, job.live, live)
    try:
        if job.live.request is None:
            await _show(gateway, record, job, outcome)
        elif await hands.fetch(gateway, record, job.live.request, job.wanted.receiver, outcome):
            await _show(gateway, record, job._replace(anew=False), outcome)
            outcome.hands_refused = live.message is None
        else:
            return outcome
        live.shown = job.wanted.screen.digest() if live.message else ""
        live.retry_at, live.failures, live.prompts = 0, 0, job.wanted.prompts
    except Wait as wait:
        live.retry_at = time.time() + wait.seconds
        outcome.throttled = wait.told and (job.wanted.to is None or job.wanted.to.in_group)
    except Glitch:
        live.shown, live.failures = "", live.failures + 1
        live.retry_at = _after_back_off(gateway, live.failures)
    except Moved as moved:
        outcome.moved_to = moved.chat
    except Trouble:
        live.blocked, live.retry_at = True, 0
    except Exception as error:
        outcome.failure = error
    return outcome


async def clear(gateway: Gateway, stale: StaleMessage) -> Cleared:
    try:
        if stale.keep_text:
            await gateway.remove_buttons(stale.message, Charge.TABLE)
        else:
            await gateway.delete(stale.message)
    except Wait as wait:
        return Cleared(stale, replace(stale, retry_at=time.time() + wait.seconds))
    except Glitch:
        if (failures := stale.failures + 1) <= MOST_FAILURES_TO_CLEAR:
            return Cleared(
                stale, replace(stale, failures=failures, retry_at=_after_back_off(gateway, failures))
            )
    except Trouble:
        pass
    except Exception as error:
        return Cleared(stale, stale, error)
    return Cleared(stale)


async def _show(gateway: Gateway, record: TableRecord, job: Job, outcome: Painted) -> None:
    live, (screen, to, occasion, *_) = outcome.after, job.wanted
    if live.message and not job.anew:
        try:
            await _edit(gateway, live, live.message, screen, _charge(record, live.message))
            return
        except (Gone, Rejected):
            live.repost_at = time.time()  # Should the send have to wait, no edit is tried again.
    if to is None:
        live.message, live.repost_at = None, 0
        return
    live.message = outcome.new = await gateway.send(to, screen, Charge.TABLE)
    live.occasion, live.posted_at, live.repost_at = occasion, int(time.time()), 0


async def _edit(gateway: Gateway, live: LiveMessage, message: Posted, screen: Screen, charge: Charge) -> None:
    if message.photo and screen.has_picture_of(live.shown):
        await gateway.edit_caption(message, screen, charge)
    else:
        live.message = await gateway.edit(message, screen, charge)


def _charge(record: TableRecord, message: Posted) -> Charge:
    return hands.charge(record) if message.receiver else Charge.TABLE


def _after_back_off(gateway: Gateway, failures: int) -> float:
    seconds = min(0.25 * 2.0 ** min(failures, 10), LONGEST_BACK_OFF)
    return time.time() + max(seconds * gateway.time_scale, 0.02)
