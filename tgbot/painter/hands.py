"""A new ephemeral hand, in answer to a tap on My cards."""

import asyncio
import time

from tgbot.formats import TableRecord
from tgbot.gateway import Gateway
from tgbot.gateway.budgets import Charge
from tgbot.gateway.troubles import Blocked, Glitch, Gone, Moved, Rejected, Trouble, Wait
from tgbot.messages import HandRequest, Posted
from tgbot.messages.requests import HAND_WITHIN
from tgbot.painter.merging import Painted
from tgbot.screens import game
from tgbot.screens.screen import Toast
from tgbot.words import Words

ANSWER_WITHIN = 1.5
"""The toast waits this long to learn whether the hand came."""
MOST_ATTEMPTS = 4
THROTTLED_HANDS_A_MINUTE = 2


def charge(record: TableRecord) -> Charge:
    return Charge.TABLE if time.time() < record.messages.throttled_until else Charge.FREE


async def fetch(
    gateway: Gateway, record: TableRecord, request: HandRequest, user: int, outcome: Painted
) -> bool:
    """Post the harmless cover that is then edited into the hand, and answer the tap. False if none came."""
    if time.time() > request.at + HAND_WITHIN:
        return False
    sending = asyncio.create_task(_send_cover(gateway, record, request, user))
    try:
        await asyncio.wait([sending], timeout=ANSWER_WITHIN)
        so_far = sending.result() if sending.done() else None
        await gateway.toast(request.tap_id, _toast(Words(record.table.language), so_far))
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
    gateway: Gateway, record: TableRecord, request: HandRequest, user: int
) -> Posted | Trouble:
    table, charged = record.table, charge(record)
    allowance = f"hands:{table.chat}:{user}"
    if charged is Charge.TABLE and not await gateway.budgets.allows(allowance, THROTTLED_HANDS_A_MINUTE):
        return Wait(60)  # A child hammering the button must not starve the table.
    for attempts_left in reversed(range(MOST_ATTEMPTS)):
        try:
            return await gateway.send_ephemeral(table.key, user, request.tap_id, game.cover(table), charged)
        except (Wait, Glitch) as trouble:
            pause = trouble.seconds if isinstance(trouble, Wait) else 0
            if not attempts_left or time.time() + pause > request.at + HAND_WITHIN:
                return trouble
            await asyncio.sleep(pause)
        except Trouble as trouble:
            return trouble
    raise AssertionError("the last attempt returns")


def _toast(words: Words, sent: Posted | Trouble | None) -> Toast:
    match sent:
        case None | Posted():
            return Toast(words("toast-hand"))
        case Wait():
            return Toast(words("toast-hand-wait"), alert=True)
        case Glitch() | Moved():
            return Toast(words("toast-try-again"))
        case Blocked():
            return Toast(words("toast-muted"), alert=True)
    return Toast(words("toast-hand-refused"), alert=True)
