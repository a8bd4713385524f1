"""One game as its people have it on their phones: what they can see of it, and how they touch it."""

import asyncio
import time

from tests.chaos.taps import Press, Touch, game_of, is_granted
from tests.support.home import key_of
from tgbot.playground.groups import Topic
from tgbot.table.double_taps import WITHIN

QUIET = 4.0
"""Seconds after which people wonder whether their tap got through."""
GLANCE = 0.5
"""Seconds for which they go on looking once it has."""


class Phones:
    def __init__(self, run, place, people):
        self.run, self.place, self.people = run, place, people
        self.game_id = None
        self.deleted = set()
        """The ids of the tables that somebody has deleted."""

    @property
    def chat(self):
        return self.run.playground.chats[key_of(self.place).chat]

    # Looking

    def table(self):
        """The game's newest public message that has its buttons."""
        if self.game_id is None:
            return self.people[0].find(self.place, "deal:")
        tables = (each for each in self._messages(self.people[0]) if not each.ephemeral)
        return next((each for each in tables if self.chat.id > 0 or not _is_reminder(each)), None)

    def hands(self, person):
        """The person's hands in this game, newest first."""
        private = [each for each in reversed(person.sees(person.private)) if self._is_ours(each)]
        return [each for each in self._messages(person) if each.ephemeral] + private

    def question(self, verb):
        """The newest one whose answers have this verb."""
        return next((each for each in self.around(self.people[0]) if self.answer(each, verb, True)), None)

    def answer(self, question, verb, yes):
        """The data of that button."""
        found = (
            each.data for each in question.buttons if str(each.data).startswith(f"{verb}:{self.game_id}")
        )
        return next((data for data in found if data.endswith(f":{yes:d}")), None)

    def screens(self):
        return self.table(), *(hand for person in self.people for hand in self.hands(person))

    async def notice(self, condition, within=QUIET):
        """Whether the condition came true on somebody's phone before they lost patience."""
        waits = [asyncio.create_task(person.until(condition, None)) for person in self.people]
        done, _ = await asyncio.wait(waits, timeout=within, return_when=asyncio.FIRST_COMPLETED)
        for wait in waits:
            wait.cancel()
        return any(wait.result() for wait in done)

    def around(self, person):
        """The place's messages, newest first. A game whose topic is shut goes on in General."""
        seen = person.sees(self.place)
        if isinstance(self.place, Topic) and self.chat.is_forum:
            seen = sorted(seen + person.sees(self.chat), key=lambda message: message.serial)
        return reversed(seen)

    def _messages(self, person):
        return filter(self._is_ours, self.around(person))

    def _is_ours(self, message):
        return bool(message.keyboard) and self.game_id is not None and game_of(message) == self.game_id

    # Touching

    def say(self, person, text):
        """Say nothing while the game's topic is closed to them or switched off: it would miss this game."""
        place, chat = self.place, self.chat
        if not isinstance(place, Topic) or (chat.is_forum and not chat.is_closed_to(person, place.id)):
            person.say(place, text)

    def tap(self, person, message, data):
        """Tap at once, however soon after the person's last tap."""
        tap = person.forge(message, data)
        self.run.evidence.figures["taps"] += 1
        self._touches(person).append(Touch(tap, data, tap.made_at))
        return tap

    def resend(self, tap):
        touches = self._touches(tap.person)
        first = next(each for each in touches if each.tap is tap)
        touches.append(first._replace(sent_at=time.monotonic(), is_resent=True))
        tap.send()

    async def rest(self, person):
        """Wait until this person's next tap would be no part of a burst. They may be in two games at once."""
        touches, last = self._touches(person), None
        while touches and last is not touches[-1]:
            last = touches[-1]
            await self.notice(lambda tap=last.tap: tap.toast, last.sent_at + QUIET - time.monotonic())
            ready_at = max(last.sent_at, last.tap.answered_at) + WITHIN * self.run.plan.time_scale
            await asyncio.sleep(ready_at + 0.002 - time.monotonic())

    async def press(self, person, message, wanted):
        """Tap with care, and see what comes of it. Returns the toast, if one came."""
        await self.rest(person)
        before = self.screens()
        tap = self.tap(person, message, message.button(wanted).data)
        await self.watch(tap, before)
        return tap.toast

    async def watch(self, tap, before):
        """Whether the screens changed. An empty toast comes after its effect, and other toasts before."""
        if not await self.notice(lambda: tap.toast):
            return self.screens() != before
        if tap.toast.url:
            tap.person.follow(tap.toast.url)
        is_promised = is_granted(tap.toast) and tap.toast.text
        return await self.notice(lambda: self.screens() != before, QUIET if is_promised else GLANCE)

    def _touches(self, person):
        return self.run.evidence.touches[person.id]


def step_of(hand):
    """The step that a hand asks for, or -1 if it waits."""
    move = hand.button("move:")
    return Press.of(move.data).step if move else -1


def brief(message):
    return message and (message.id, message.text, [button.data for button in message.buttons])


def _is_reminder(message):
    return len(message.buttons) == 1 and bool(message.button("hand:"))
