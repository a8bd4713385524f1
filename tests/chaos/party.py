"""The people at one table. They tap what they see, and ask again only for what is plainly missing."""

import asyncio
import time
from collections import Counter, deque
from contextlib import suppress

from tests.chaos import mishaps
from tests.chaos.audit import ENDS, MATCHES, Press
from tests.support.home import key_of
from tests.support.players import Player, is_prompt
from tests.support.screens import screens_of, shows
from tgbot.messages import TABLE, group_hand, private_hand
from tgbot.store import StoreUnavailable

QUIET = 6.0
"""Seconds after which people wonder whether their tap got through."""
MISHAP_RATE = 0.06
REST_RATE = 0.1
BELIED_FOR = 2.5
"""Seconds for which a record may claim a paint that is not on screen. A reminder would hide it later."""


class GaveUp(Exception):
    """Carries the check that failed, and the details."""


class Party:
    def __init__(self, run, luck, place, people, *, children, computers, in_private):
        self.run, self.luck, self.place, self.people = run, luck, place, people
        self.children, self.computers, self.in_private = children, computers, in_private
        self.game_id = None
        self.old_hands = deque(maxlen=8)
        self.deleted = set()
        self._wishes = Player(people[0], place, seed=luck.random()).wishes
        self._refusals = Counter()
        self._step, self._moved_at = -1, time.monotonic()

    @property
    def chat(self):
        return self.run.playground.chats[key_of(self.place).chat]

    async def play(self):
        evidence = self.run.evidence
        try:
            while not ((table := self.table()) and table.button("again:")):
                if time.monotonic() - self._moved_at > self.run.plan.patience:
                    raise GaveUp(ENDS, f"no move for too long, at {[_brief(m) for m in self._screens()]}")
                await self._act(table)
            await self._settle()
            evidence.finished.add(self.game_id)
            evidence.figures["games"] += 1
        except GaveUp as failure:
            check, detail = failure.args
            evidence.fail(check, f"{key_of(self.place)}, game {self.game_id}: {detail}")

    # Looking

    def table(self):
        for message in reversed(self.people[0].sees(self.place)):
            if not message.ephemeral and any(map(message.button, ("hand:", "move:", "deal:", "again:"))):
                return message
        return None

    def hand(self, person):
        messages = person.sees(person.private) + [m for m in person.sees(self.place) if m.ephemeral]
        hands = [message for message in messages if message.button(f"move:{self.game_id}")]
        return max(hands, key=lambda hand: (_step_of(hand), hand.serial), default=None)

    def _screens(self):
        return self.table(), *map(self.hand, self.people)

    async def _notice(self, condition):
        """Whether the condition came true on somebody's phone before they lost patience."""
        waits = [asyncio.create_task(person.until(condition, None)) for person in self.people]
        done, _ = await asyncio.wait(waits, timeout=QUIET, return_when=asyncio.FIRST_COMPLETED)
        for wait in waits:
            wait.cancel()
        return any(wait.result() for wait in done)

    # Tapping

    def tap(self, person, message, data):
        tap = person.forge(message, data)
        self.run.evidence.figures["taps"] += 1
        if data.startswith("move:"):
            press = Press.of(data)
            self.run.evidence.taps[press.game_id, press.step].append((tap, press))
        return tap

    async def _press(self, person, message, wanted):
        before = self._screens()
        tap = self.tap(person, message, message.button(wanted).data)
        if await self._notice(lambda: tap.toast):
            if tap.toast.url:
                person.follow(tap.toast.url)
            await self._notice(lambda: self._screens() != before or tap.toast.alert)
            if tap.toast.alert:
                await asyncio.sleep(0.3)
        return tap.toast

    async def _act(self, table):
        if table is None and self.game_id is None:
            self.people[0].say(self.place, "/play")
            await self._notice(self.table)
        elif table and table.button("deal:") and self._step < 0:
            self.game_id = table.button("deal:").data.split(":")[1][:6]
            await self._fill_lobby(table)
        elif prompted := self._prompted():
            await self._move(*prompted)
        elif table and (handless := [person for person in self.people if not self.hand(person)]):
            await self._fetch_hand(self.luck.choice(handless), table)
        else:
            await self._wait()

    async def _fill_lobby(self, table):
        host, extra = self.people[0], table.button("bot:")
        number = int(extra.data.rpartition(":")[2]) if extra else 5
        if absent := [person for person in self.people if person.name not in table.text]:
            await self._press(absent[0], table, "join:")
        elif number <= self.children:
            await self._press(host, table, "child:")
        else:
            await self._press(host, table, "bot:" if number <= self.children + self.computers else "deal:")

    async def _fetch_hand(self, person, table):
        if person is self.people[-1] and table.button("join:"):
            await self._press(person, table, "join:")
        elif not table.button("hand:"):
            await self._wait()
        elif person in self.in_private:
            await self._press(person, table, "dm:")
            await self._notice(lambda: self.hand(person))
        elif (toast := await self._press(person, table, "hand:")) and toast.alert:
            self.in_private.add(person)  # As the toast advises.

    def _prompted(self):
        hands = [(person, hand) for person in self.people if (hand := self.hand(person))]
        if (step := max((_step_of(hand) for _, hand in hands), default=-1)) > self._step:
            self._step, self._moved_at = step, time.monotonic()
        return next(
            ((p, hand) for p, hand in hands if _step_of(hand) == self._step and is_prompt(hand)), None
        )

    async def _move(self, person, hand):
        button = min(self._wishes(hand), key=lambda button: self._refusals[button.data])
        tap = self.tap(person, hand, button.data)
        self.old_hands.append((person, hand))
        if self.luck.random() < MISHAP_RATE:
            await mishaps.strike(self, tap)
        noticed = await self._notice(lambda: self.hand(person) != hand or (tap.toast and tap.toast.text))
        if tap.toast and tap.toast.text:
            self._refusals[button.data] += 1
            await asyncio.sleep(0.2)
        if not noticed or self.luck.random() < REST_RATE:
            await self._settle()

    async def _wait(self):
        before = self._screens()
        if await self._notice(lambda: self._screens() != before):
            return
        # Asking for a fresh hand would hide a painter that has stopped, so the screens are checked first.
        seat = (await self._settle()).awaited
        person, table = seat and self.run.playground.accounts.get(seat.user), self.table()
        if person and seat.is_person and table and table.button("hand:") and not self._prompted():
            self.run.evidence.figures["hands asked for again"] += 1
            await self._fetch_hand(person, table)

    # Checking

    async def _settle(self):
        """Nobody taps until the table and the awaited hand show what the record says."""
        give_up_at, difference = time.monotonic() + self.run.plan.patience, "the store is away"
        belied, belied_at = None, 0
        while time.monotonic() < give_up_at:
            with suppress(StoreUnavailable):
                record = await self.run.home.record(self.place)
                if not (difference := self._difference(record)):
                    self.run.evidence.figures["tables compared"] += 1
                    return record.table
                if record != belied:
                    belied, belied_at = record, time.monotonic()
                elif self._belies(record) and time.monotonic() - belied_at > BELIED_FOR:
                    break
            await asyncio.sleep(0.3)
        raise GaveUp(MATCHES, difference)

    def _belies(self, record):
        """Whether the record counts its table as painted, and the message says otherwise."""
        live = record and record.is_painted and record.messages.live.get(TABLE)
        if not live or live.blocked or not live.message:
            return False
        message = self.chat.find(live.message.id)
        return message is not None and not shows(message, screens_of(record)[TABLE])

    def _difference(self, record):
        if record is None:
            return "there is no record"
        screens, live, seat = screens_of(record), record.messages.live, record.table.awaited
        posted = live[TABLE].message if TABLE in live else None
        if posted and posted.id in self.deleted:
            self.people[0].say(self.place, "/table")  # Telegram tells no bot of a deletion.
        if not shows(self.table(), screens[TABLE]):
            return f"the table is {_brief(self.table())}, the record {record}"
        for name in (group_hand(seat.user), private_hand(seat.user)) if seat and seat.is_person else ():
            if name in screens and name in live and (posted := live[name].message) and not live[name].blocked:
                hand = self.run.playground.chats[posted.chat].find(posted.id, posted.receiver)
                if hand and hand.buttons and not shows(hand, screens[name]):
                    return f"a hand is {_brief(hand)}, the record {record}"
        return None


def _step_of(hand):
    return Press.of(hand.button("move:").data).step


def _brief(message):
    return message and (message.id, message.text, [button.data for button in message.buttons])
