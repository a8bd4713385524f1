"""The steps that the host is led through, in order."""

from collections.abc import Callable
from functools import partial

from telegram import ChatMember

from tgbot.common.host import Phrase
from tgbot.hosting.livecheck.group import CHECK_RIGHTS, Ephemeral, Group, Tap
from tgbot.hosting.livecheck.report import Question, Report
from tgbot.hosting.livecheck.trials import Trials
from tgbot.hosting.startup import insist

_ABOUT_NON_ADMINS = (Question.MEMBERS, Question.AFTER_ANSWER, Question.EDITABLE)


class Steps:
    def __init__(self, group: Group, report: Report, host: int | None, time_scale: float) -> None:
        """An anonymous admin is no `host` until they tap."""
        self._group = group
        self._report = report
        self._host = host
        self._trials = Trials(group, report, time_scale)

    async def run(self) -> None:
        group, trials = self._group, self._trials
        admin = await self._bot_is_admin()

        await group.guide(Phrase("host-live-step-begin"), "begin")
        tap = await group.next_tap("begin", by=self._is_host)
        self._host = tap.user
        first = await trials.send(tap)
        await group.answer(tap)
        if not admin:
            await trials.members(tap.user)
        if first is None:
            return
        await trials.pictures(first)

        tap = await self._look(first, Question.SHOWN, Phrase("host-live-step-look"), self._is_host)
        if await group.answer(tap) and not admin:
            await trials.after_answer(tap)
        if tap.button == "seen":
            await trials.file_id(tap)
        await trials.animation()

        await self._second_phone()
        if self._report.answers[Question.SHOWN]:
            await self._locked_phone()

        await group.guide(Phrase("host-live-step-limits"), "finish")
        tap = await group.next_tap("finish", by=self._is_host)
        if last := await self._send(tap):
            await group.guide(Phrase("host-live-step-wait"))
            await trials.counted(last)
            if not admin:
                await trials.editable(last, first)
            await trials.deleted(last)

    async def _bot_is_admin(self) -> bool:
        bot = self._group.bot
        member = await insist(partial(bot.get_chat_member, self._group.id, bot.id), CHECK_RIGHTS)
        admin = member.status == ChatMember.ADMINISTRATOR
        for question in _ABOUT_NON_ADMINS if admin else ():
            self._report.explain(question, Phrase("host-live-bot-is-admin"))
        return admin

    async def _second_phone(self) -> None:
        group, answers = self._group, ("hidden", "leaked", "alone")
        await group.guide(Phrase("host-live-step-other-phone"), *answers)
        tap = await group.next_tap(*answers, by=lambda _: True)
        if tap.button != "alone":
            self._report.answer(Question.SECRET, tap.button == "hidden")
        # An answer from the host's own phone says nothing of what the other can show.
        if tap.button == "alone" or self._is_host(tap.user):
            await group.answer(tap)
        elif theirs := await self._send(tap):
            step = Phrase("host-live-step-look-again")
            await group.answer(
                await self._look(theirs, Question.OLD_PHONE, step, lambda user: user == tap.user)
            )

    async def _locked_phone(self) -> None:
        """The bot learns that a hand is behind only from a tap on a button that the server's copy lacks."""
        group, question = self._group, Question.OLD_BUTTON
        await group.guide(Phrase("host-live-step-lock"), "ready")
        message = await self._send(await group.next_tap("ready", by=self._is_host))
        if message is None:
            return
        await self._trials.add_button(message, question, "old")
        await self._trials.outdate_button(message)
        await group.guide(Phrase("host-live-step-unlock"), "dead", "unseen")
        tap = await group.next_tap("old", "new", "dead", "unseen", by=self._is_host)
        await group.answer(tap)
        if tap.button in ("old", "dead"):
            self._report.answer(question, tap.button == "old")
        else:
            self._report.explain(question, Phrase("host-live-no-old-button"))

    async def _look(
        self, message: Ephemeral, question: Question, step: Phrase, by: Callable[[int], bool]
    ) -> Tap:
        """The button comes in an edit, as a hand's do, so a tap on it proves that edits arrive too."""
        await self._trials.add_button(message, question, "seen")
        await self._group.guide(step, "unseen")
        tap = await self._group.next_tap("seen", "unseen", by=by)
        self._report.answer(question, tap.button == "seen")
        return tap

    async def _send(self, tap: Tap) -> Ephemeral | None:
        message = await self._group.send_ephemeral(tap, Phrase("host-live-only-you"))
        await self._group.answer(tap)
        return message

    def _is_host(self, user: int) -> bool:
        return self._host in (None, user)
