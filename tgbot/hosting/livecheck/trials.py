"""The questions that the API answers by itself, with no help from a person."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from telegram.error import BadRequest, EndPointNotFound, RetryAfter

from tgbot.common.host import Phrase
from tgbot.delivery.gateway.uploads import NARROWEST_ANIMATION
from tgbot.delivery.transport import seconds_asked
from tgbot.hosting.livecheck.group import Ephemeral, Group, Tap, picture
from tgbot.hosting.livecheck.report import Question, Report

GROUP_WRITES = 20
GROUP_WINDOW = 60
BETWEEN_EDITS = 0.2
"""This pause keeps the burst far below the bot-wide limit."""
EDIT_AGES = (20, 70)
"""One age is past the 15 seconds in which a tap allows a send, and the other is past a minute."""
FLOOD_TRIES = 3
TIME_TO_LOCK = 15
"""Seconds that the host gets to lock their phone, so that it misses an edit."""


class Trials:
    """Only a 400 is a no. A failure of the network proves nothing, and ends the check."""

    def __init__(self, group: Group, report: Report, time_scale: float) -> None:
        self._group = group
        self._report = report
        self._scale = time_scale

    async def members(self, host: int) -> None:
        await self._try(Question.MEMBERS, partial(self._group.bot.get_chat_member, self._group.id, host))

    async def send(self, tap: Tap) -> Ephemeral | None:
        """Send the first ephemeral message, before its tap is answered."""
        try:
            message = await self._group.send_ephemeral(tap, Phrase("host-live-only-you"))
        except BadRequest as error:
            self._report.answer(Question.SENT, False, _said(error))
            return None
        self._report.answer(
            Question.SENT, bool(message), None if message else Phrase("host-live-posted-openly")
        )
        return message

    async def pictures(self, message: Ephemeral) -> None:
        edit = partial(self._group.edit_picture, message, text=Phrase("host-live-only-you"))
        if await self._try(Question.PICTURE, partial(edit, self._group.file_id)):
            await self._try(Question.UPLOAD, partial(edit, picture("orchid")))

    async def file_id(self, tap: Tap) -> None:
        """An ephemeral edit returns no file id, so the bot takes it from a tap for its public messages."""
        if self._report.answers.get(Question.UPLOAD) and (sizes := tap.message.get("photo")):
            await self._try(Question.FILE_ID, partial(self._group.send_photo, sizes[-1]["file_id"]))

    async def animation(self) -> None:
        async def send() -> None:
            width = await self._group.send_animation()
            detail = Phrase("host-live-width", width=width)
            self._report.answer(Question.ANIMATION, width >= NARROWEST_ANIMATION, detail)

        if refusal := await self._refusal(send):
            self._report.answer(Question.ANIMATION, False, refusal)

    async def add_button(self, message: Ephemeral, question: Question, button: str) -> None:
        edit = partial(self._group.edit_text, message, Phrase("host-live-only-you"), button)
        self._report.explain(question, await self._refusal(edit))

    async def outdate_button(self, message: Ephemeral) -> None:
        """Change the button while the phone is locked."""
        await asyncio.sleep(TIME_TO_LOCK * self._scale)
        await self.add_button(message, Question.OLD_BUTTON, "new")

    async def after_answer(self, tap: Tap) -> None:
        send = partial(self._group.send_ephemeral, tap, Phrase("host-live-only-you"))
        await self._try(Question.AFTER_ANSWER, send)

    async def counted(self, message: Ephemeral) -> None:
        """Edit it more often than a group allows, and see whether a public edit is then refused."""
        starts: list[float] = []
        limited = False
        try:
            # A slow call may be a flood wait, so go on until enough edits have fitted into one window.
            while len(starts) < 2 * GROUP_WRITES and not self._beyond_limit(starts):
                starts.append(time.monotonic())
                await self._group.edit_text(message, Phrase("host-live-edit-number", number=len(starts)))
                await asyncio.sleep(BETWEEN_EDITS * self._scale)
        except RetryAfter:
            limited = True
        except BadRequest as error:
            self._report.explain(Question.COUNTED, _said(error))
            return
        try:
            await self._group.edit_guide(Phrase("host-live-nearly-done"))
        except RetryAfter:
            self._report.answer(Question.COUNTED, True)
            return
        if limited:
            self._report.answer(Question.COUNTED, False, Phrase("host-live-own-limit", count=len(starts) - 1))
        elif self._beyond_limit(starts):
            self._report.answer(Question.COUNTED, False)
        else:
            self._report.explain(Question.COUNTED, Phrase("host-live-too-slow"))

    async def editable(self, newest: Ephemeral, oldest: Ephemeral) -> None:
        """Edit at growing ages, until one is refused."""
        for message, age in [*((newest, age) for age in EDIT_AGES), (oldest, 0)]:
            await asyncio.sleep(message.sent_at + age * self._scale - time.monotonic())
            edit = partial(self._group.edit_text, message, Phrase("host-live-edit-age", seconds=age))
            refusal = await self._refusal(edit)
            seconds = round((time.monotonic() - message.sent_at) / self._scale)
            if refusal:
                detail = Phrase("host-live-refused-after", seconds=seconds, said=refusal)
                self._report.answer(Question.EDITABLE, False, detail)
                return
        self._report.answer(Question.EDITABLE, True, Phrase("host-live-worked-after", seconds=seconds))

    async def deleted(self, message: Ephemeral) -> None:
        """Deleting is the nearest thing to expiry that takes no time."""
        if refusal := await self._refusal(partial(self._group.delete, message)):
            self._report.explain(Question.DELETED, refusal)
            return
        refusal = await self._refusal(partial(self._group.edit_text, message, Phrase("host-live-only-you")))
        self._report.answer(Question.DELETED, refusal is not None, refusal)

    def _beyond_limit(self, starts: list[float]) -> bool:
        if len(starts) <= GROUP_WRITES:
            return False
        return time.monotonic() - starts[-GROUP_WRITES - 1] < GROUP_WINDOW * self._scale

    async def _try(self, question: Question, call: Callable[[], Awaitable[object]]) -> bool:
        refusal = await self._refusal(call)
        self._report.answer(question, refusal is None, refusal)
        return refusal is None

    async def _refusal(
        self, call: Callable[[], Awaitable[object]], tries: int = FLOOD_TRIES
    ) -> Phrase | None:
        try:
            await call()
        except BadRequest as error:
            return _said(error)
        except EndPointNotFound:
            return Phrase("host-live-no-method")
        except RetryAfter as error:
            if tries == 1:
                raise
            await asyncio.sleep(seconds_asked(error) * self._scale)
            return await self._refusal(call, tries - 1)
        return None


def _said(error: BadRequest) -> Phrase:
    # PTB has changed the case, and Telegram's raw codes are in capitals.
    return Phrase("host-live-said", words=error.message if " " in error.message else error.message.upper())
