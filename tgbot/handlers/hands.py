"""My cards, and Cards in private chat."""

import asyncio
import time
from contextlib import suppress

from tgbot.gateway.budgets import Purse
from tgbot.gateway.troubles import Blocked, Glitch, Gone, Moved, Rejected, Trouble, Wait
from tgbot.handlers.taps import NoSuchGame, Tap, at_table, find_table
from tgbot.ledger import Draft
from tgbot.painter.painter import is_frugal, purse_for
from tgbot.records import Phone, Posted, Table
from tgbot.screens import game
from tgbot.screens.screen import Toast
from tgbot.table import comings, messages, play
from tgbot.table.refusals import Refused, Why
from tgbot.words import Words

ANSWER_WITHIN = 1.5
"""The toast waits this long to learn whether the hand came."""
SEND_WITHIN = 12
"""Telegram takes an ephemeral message for 15 s after the tap."""
MOST_ATTEMPTS = 4
FRUGAL_HANDS_A_MINUTE = 2


async def my_cards(tap: Tap) -> Toast | None:
    in_group: list[tuple[Table, Phone]] = []

    @at_table
    async def choose_where(tap: Tap, _: Draft, table: Table) -> Toast | None:
        phone = _group_phone(tap, table)
        # Someone whom the bot cannot reach in private gets their cards here after all.
        comings.move_cards(table, phone, private=phone.private_cards and not phone.hand.blocked)
        in_group[:] = [] if phone.private_cards else [(table, phone)]
        return _open_private_chat(tap) if phone.private_cards else None

    toast = await choose_where(tap)
    if not in_group:
        return toast
    table, phone = in_group[0]
    words, fetching = Words(table.language), tap.services.fetching_hands
    if (table.key, tap.user) in fetching:
        return Toast(words("toast-hand"))
    fetching.add((table.key, tap.user))
    delivery = tap.services.errands.start(_deliver(tap, table, phone))
    delivery.add_done_callback(lambda _: fetching.discard((table.key, tap.user)))
    tap.answer_later(words, _outcome(words, delivery))
    return None


@at_table
async def private_cards(tap: Tap, draft: Draft, table: Table) -> Toast:
    private = bool(tap.number("on"))
    comings.move_cards(table, _group_phone(tap, table), private=private)
    (await draft.person(tap.user)).private_cards = private
    return (
        _open_private_chat(tap) if private else Toast(Words(table.language)("toast-group-cards"), alert=True)
    )


def _group_phone(tap: Tap, table: Table) -> Phone:
    if not table.in_group:
        raise Refused(Why.STALE)
    return play.require_player(table, tap.user)


def _open_private_chat(tap: Tap) -> Toast:
    return Toast(url=f"{tap.services.gateway.bot.link}?start=cards")


async def _outcome(words: Words, delivery: asyncio.Task[Trouble | None]) -> Toast:
    await asyncio.wait([delivery], timeout=ANSWER_WITHIN)
    match delivery.result() if delivery.done() else None:
        case None:
            return Toast(words("toast-hand"))
        case Wait():
            return Toast(words("toast-hand-wait"), alert=True)
        case Glitch() | Moved():
            return Toast(words("toast-try-again"))
        case Blocked():
            return Toast(words("toast-muted"), alert=True)
    return Toast(words("toast-hand-refused"), alert=True)


async def _deliver(tap: Tap, table: Table, phone: Phone) -> Trouble | None:
    """Bring a fresh hand and hand it over to the painter. Returns what kept it from coming."""
    gateway = tap.services.gateway
    try:
        message = await _send_cover(tap, table)
    except Trouble as trouble:
        await _note(tap, None, "", trouble)
        return trouble
    screen, shown = game.phone_screen(table, phone, in_private=False), ""
    try:
        message, shown = await gateway.edit(message, screen, purse_for(table, message)), screen.digest()
    except (Gone, Rejected):
        with suppress(Trouble):
            await gateway.delete(message)
        await _note(tap, None, "", Rejected())
        return Rejected()
    except Trouble:
        pass  # The painter tries again.
    await _note(tap, message, shown, None)
    return None


async def _send_cover(tap: Tap, table: Table) -> Posted:
    gateway, give_up_at = tap.services.gateway, time.monotonic() + SEND_WITHIN
    purse = Purse.TABLE if is_frugal(table) else Purse.FREE
    if is_frugal(table) and not await gateway.budgets.allows(
        f"hands:{table.chat}:{tap.user}", FRUGAL_HANDS_A_MINUTE
    ):
        raise Wait(60)  # A child hammering the button must not starve the table.
    for attempts_left in reversed(range(MOST_ATTEMPTS)):
        try:
            return await gateway.send_ephemeral(table.key, tap.user, tap.query.id, game.cover(table), purse)
        except (Wait, Glitch) as trouble:
            pause = trouble.seconds if isinstance(trouble, Wait) else 0
            if not attempts_left or time.monotonic() + pause > give_up_at:
                raise
            await asyncio.sleep(pause)
    raise AssertionError("the last attempt returns or raises")


async def _note(tap: Tap, message: Posted | None, shown: str, trouble: Trouble | None) -> None:
    async def note(draft: Draft) -> None:
        table = await find_table(tap, draft)
        if message:
            # A forum's topics share their ids, and another table may have painted over this hand already.
            tables = await draft.tables(await draft.family(table.chat))
            contested = [each for each in tables if messages.let_go(each, message)]
            messages.adopt_hand(table, message, "" if contested else shown)
        if isinstance(trouble, Wait) and trouble.told:
            messages.be_frugal(table, draft.clock)
        if trouble is None or isinstance(trouble, Rejected | Gone):
            table.hands_refused = trouble is not None
        messages.repaint(table, draft.clock)

    with suppress(NoSuchGame):
        await tap.services.ledger.change(note)
