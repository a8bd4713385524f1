"""A new ephemeral hand, in answer to a tap on My cards."""

import asyncio
import time

from tgbot.common.errors import StoreUnavailable
from tgbot.common.words import Words
from tgbot.delivery.gateway import Gateway
from tgbot.delivery.gateway.budgets import Charge, Terms
from tgbot.delivery.gateway.errors import Blocked, CallError, Glitch, Gone, Moved, Rejected, Wait
from tgbot.delivery.painter.merging import Painted
from tgbot.delivery.painter.reconciling import Job
from tgbot.messages.requests import HAND_WITHIN
from tgbot.messages.state import HandRequest, Posted
from tgbot.screens import game
from tgbot.screens.screen import Toast
from tgbot.table.model import Table

ANSWER_WITHIN = 1.5
"""The toast waits this long to learn whether the hand came."""
MOST_ATTEMPTS = 4
THROTTLED_HANDS_A_MINUTE = 2


async def fetch(gateway: Gateway, table: Table, job: Job, outcome: Painted) -> bool:
    """Post the harmless cover that becomes the hand, and answer the tap. Returns whether it came."""
    request = job.live.request
    if request is None or time.time() > request.at + HAND_WITHIN:
        return False
    sending = asyncio.create_task(_send_cover(gateway, table, request, job.wanted.receiver, job.terms))
    try:
        await asyncio.wait([sending], timeout=ANSWER_WITHIN)
        so_far = sending.result() if sending.done() else None
        await gateway.toast(request.tap_id, _toast(Words(table.language), request, so_far))
        sent = await sending
    finally:
        sending.cancel()
    if isinstance(sent, Posted):
        outcome.new = outcome.after.message = sent
        outcome.after.shown = ""
        return True
    outcome.throttled = isinstance(sent, Wait) and sent.told
    if isinstance(sent, Rejected | Gone):
        outcome.hands_refused = True
    return False


async def _send_cover(
    gateway: Gateway, table: Table, request: HandRequest, user: int, terms: Terms
) -> Posted | CallError:
    allowance = f"hands:{table.chat}:{user}"
    if terms.charge is Charge.TABLE and not await gateway.budgets.allows(allowance, THROTTLED_HANDS_A_MINUTE):
        return Wait(60)  # A child hammering the button must not starve the table.
    for attempts_left in reversed(range(MOST_ATTEMPTS)):
        try:
            return await gateway.send_ephemeral(table.key, user, request.tap_id, game.cover(table), terms)
        except (Wait, Glitch) as failure:
            pause = failure.seconds if isinstance(failure, Wait) else 0
            if not attempts_left or time.time() + pause > request.at + HAND_WITHIN:
                return failure
            await asyncio.sleep(pause)
        except CallError as failure:
            return failure
        except StoreUnavailable:  # The budget is in the store.
            return Glitch()
    raise AssertionError("the last attempt returns")


def _toast(words: Words, request: HandRequest, sent: Posted | CallError | None) -> Toast:
    match sent:
        case None | Posted():
            return Toast(words("toast-out-of-date" if request.is_behind else "toast-hand"))
        case Wait():
            return Toast(words("toast-hand-wait"), alert=True)
        case Glitch() | Moved():
            return Toast(words("toast-try-again"))
        case Blocked():
            return Toast(words("toast-muted"), alert=True)
    return Toast(words("toast-hand-refused"), alert=True)
