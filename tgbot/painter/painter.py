"""One pass over a table's messages: update each that is out of date, and report what came of it."""

import asyncio
import time

from msgspec.structs import replace

from tgbot.gateway import Gateway
from tgbot.gateway.budgets import Purse
from tgbot.gateway.troubles import Glitch, Gone, Moved, Rejected, Trouble, Wait
from tgbot.painter.report import Report, Stroke
from tgbot.records import Canvas, Litter, Phase, Phone, Posted, Table, TableKey
from tgbot.screens import game
from tgbot.screens.screen import Screen
from tgbot.table import messages

LONGEST_BACK_OFF = 30
MOST_LITTER_FAILURES = 8


class Painter:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway

    async def paint(self, table: Table) -> Report:
        """Never sleeps: what has to wait is reported with the time at which to try again."""
        report = Report(table)
        work = [self._sweep(report, litter) for litter in table.litter]
        if table.phase is not Phase.ERASED:
            work.append(self._paint(report, None, game.main_screen(table), table.key))
        for phone in table.phones if table.in_group else ():
            if _is_worth_painting(table, phone):
                on_screen = phone.hand.message
                in_private = on_screen is None or not on_screen.receiver
                screen = game.phone_screen(table, phone, in_private=in_private)
                work.append(self._paint(report, phone, screen, TableKey(phone.user) if in_private else None))
        for outcome in await asyncio.gather(*work, return_exceptions=True):
            if isinstance(outcome, BaseException):
                report.failure = outcome
        return report

    async def _paint(
        self, report: Report, phone: Phone | None, screen: Screen, post_to: TableKey | None
    ) -> None:
        """`post_to` is None for an ephemeral hand: only a tap can bring a new one."""
        before = phone.hand if phone else report.table.canvas
        canvas, digest = replace(before), screen.digest()
        if post_to is None:
            canvas.posted_edition = canvas.edition
        is_current = canvas.message and canvas.edition == canvas.posted_edition and canvas.shown == digest
        if is_current or canvas.blocked:
            canvas.retry_at = 0
        elif canvas.retry_at <= time.time():
            try:
                await self._show(report.table, canvas, screen, post_to)
                canvas.shown, canvas.retry_at, canvas.failures = digest if canvas.message else "", 0, 0
            except Trouble as trouble:
                self._note(report, canvas, trouble, in_group=post_to is None or post_to.chat < 0)
        report.strokes.append(Stroke(phone.user if phone else 0, before.message, canvas))

    async def _show(self, table: Table, canvas: Canvas, screen: Screen, post_to: TableKey | None) -> None:
        if canvas.message and canvas.edition == canvas.posted_edition:
            purse = purse_for(table, canvas.message)
            try:
                if canvas.message.photo and screen.has_picture_of(canvas.shown):
                    await self._gateway.edit_caption(canvas.message, screen, purse)
                else:
                    canvas.message = await self._gateway.edit(canvas.message, screen, purse)
                return
            except (Gone, Rejected):
                canvas.posted_edition = canvas.edition - 1
        if post_to is None:
            canvas.message = None
            return
        canvas.message = await self._gateway.send(post_to, screen, Purse.TABLE)
        canvas.posted_edition, canvas.posted_at = canvas.edition, time.time()

    def _note(self, report: Report, canvas: Canvas, trouble: Trouble, *, in_group: bool) -> None:
        match trouble:
            case Wait(seconds=seconds, told=told):
                canvas.retry_at = time.time() + seconds
                report.throttled |= told and in_group
            case Glitch():
                canvas.shown, canvas.failures = "", canvas.failures + 1
                canvas.retry_at = self._after_back_off(canvas.failures)
            case Moved(chat=chat):
                report.moved_to = chat
            case _:
                canvas.blocked, canvas.retry_at = True, 0

    async def _sweep(self, report: Report, litter: Litter) -> None:
        try:
            # A tap can reach us before the record names the message that it came from.
            if messages.is_stray(report.table, litter.message):
                if litter.keep:
                    await self._gateway.remove_buttons(litter.message, Purse.TABLE)
                else:
                    await self._gateway.delete(litter.message)
        except Wait as wait:
            report.sweep_again_at.append(time.time() + wait.seconds)
            return
        except Glitch:
            if litter.failures < MOST_LITTER_FAILURES:
                report.unswept.append(litter)
                report.sweep_again_at.append(self._after_back_off(litter.failures + 1))
                return
        except Trouble:
            pass
        report.swept.append(litter)

    def _after_back_off(self, failures: int) -> float:
        seconds = min(0.25 * 2.0 ** min(failures, 10), LONGEST_BACK_OFF)
        return time.time() + max(seconds * self._gateway.time_scale, 0.02)


def purse_for(table: Table, message: Posted) -> Purse:
    return Purse.FREE if message.receiver and not is_frugal(table) else Purse.TABLE


def is_frugal(table: Table) -> bool:
    return time.time() < table.frugal_until


def _is_worth_painting(table: Table, phone: Phone) -> bool:
    message = phone.hand.message
    if message is None:
        return phone.private_cards
    if message.receiver and is_frugal(table):
        # On a shared budget, a hand that only waits may lag behind the table.
        return phone.prompting or messages.is_prompted(table, phone)
    return True
