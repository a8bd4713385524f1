"""The people at one table. They tap what they see, and ask again only for what is plainly missing."""

import asyncio
import time
from collections import Counter, deque

from tests.chaos import chat_faults, gifts, habits, lobby
from tests.chaos.evidence import ENDS, GaveUp
from tests.chaos.matching import settle
from tests.chaos.phones import Phones, brief, step_of
from tests.chaos.taps import Press, game_of, is_granted
from tests.support.home import key_of
from tests.support.players import Player, is_prompt
from tgbot.playground.groups import Topic
from tgbot.table.double_taps import TIME_TO_LOOK

FAULT_RATE = 0.06
HABIT_RATE = 0.1
REST_RATE = 0.1
IDLE = 1.0
"""Seconds without a change after which people look whether the game is waiting for them."""


class Party:
    def __init__(self, run, luck, place, people, seating, in_private):
        self.run, self.luck, self.people = run, luck, people
        self.phones = Phones(run, place, people)
        self.has_topic = isinstance(place, Topic)
        self.plays_all_day = False
        self.may_stop = set()
        """Who may have a question of their own about stopping, so that their yes would count."""
        self.old_hands, self.last_pressed = deque(maxlen=8), None
        self.away = {}
        """Who is not looking at their phone, and until when."""
        self.leavers = set()
        self._seating, self._in_private = seating, in_private
        self._wishes = Player(people[0], place, seed=luck.random()).wishes
        self._tries = Counter()
        self._step, self._moved_at = -1, time.monotonic()

    @property
    def chat(self):
        return self.phones.chat

    def a_while(self):
        return self.luck.uniform(0.1, 1.5)

    def count(self, figure):
        self.run.evidence.figures[figure] += 1

    async def play(self):
        phones, evidence = self.phones, self.run.evidence
        try:
            while not ((table := phones.table()) and table.button("again:")):
                if time.monotonic() - self._moved_at > self.run.plan.patience:
                    raise GaveUp(ENDS, f"no move for too long, at {[*map(brief, phones.screens())]}")
                await self._act(table)
            await settle(phones)
            evidence.finished.add(phones.game_id)
            self.count("games")
            if self._seating.child:
                await gifts.open_gifts(self)
        except GaveUp as failure:
            check, detail = failure.args
            evidence.fail(check, f"{key_of(phones.place)}, game {phones.game_id}: {detail}")

    async def _act(self, table):
        phones = self.phones
        self.away = {person: until for person, until in self.away.items() if until > time.monotonic()}
        present = [person for person in self.people if person not in self.away]
        if table is None and phones.game_id is None:
            await self._open_lobby()
        elif (
            table
            and self._step < 0
            and (wish := lobby.next_tap(table, self.people, self._seating, self.luck))
        ):
            phones.game_id = game_of(table)
            if not self._tries[wish, table.text]:
                self._moved_at = time.monotonic()
            self._tries[wish, table.text] += 1
            await phones.press(wish[0], table, wish[1])
        elif not (
            await self._play_on(present, table)
            or await self._move(present)
            or await self._see_to_seats(present, table)
            or await self._fetch_missing_hand(present, table)
        ):
            await self._wait(present)

    async def _open_lobby(self):
        """In private, a parent is first asked who plays."""
        phones, host = self.phones, self.people[0]
        phones.say(host, "/play")

        def who_plays():
            return phones.place is host.private and host.find(host.private, "new:me")

        await phones.notice(lambda: phones.table() or who_plays())
        if not phones.table() and (page := who_plays()):
            await phones.press(host, page, "new:me")
            await phones.notice(phones.table)

    # Each of these four returns whether there was anything to do.

    async def _play_on(self, present, table):
        resume = present and table and self.phones.answer(table, "pause", False)
        if resume:
            person = self.luck.choice(present)
            if not is_granted(await self.phones.press(person, table, resume)):
                await self._see_to_seats(present, table)
        return bool(resume)

    async def _move(self, present):
        phones = self.phones
        hands = [(person, hand) for person in present for hand in phones.hands(person)]
        self._note_step(max((step_of(hand) for _, hand in hands), default=-1))
        prompts = [
            (person, hand) for person, hand in hands if step_of(hand) == self._step and is_prompt(hand)
        ]
        if not prompts:
            return False
        person, hand = self.luck.choice(prompts)
        await asyncio.sleep(self._moved_at + TIME_TO_LOOK * self.run.plan.time_scale - time.monotonic())
        await phones.rest(person)
        if hand not in phones.hands(person):
            return True
        data = self.last_pressed = min(self._wishes(hand), key=lambda button: self._tries[button.data]).data
        before, tap = phones.screens(), phones.tap(person, hand, data)
        self._tries[data] += 1
        self.old_hands.append((person, hand))
        self.run.evidence.figures["taps on Next"] += Press.of(data).action == "next"
        self.run.evidence.figures["answers to sums"] += Press.of(data).action == "answer"
        if (roll := self.luck.random()) < FAULT_RATE:
            await chat_faults.strike(self, tap)
        elif roll < FAULT_RATE + HABIT_RATE:
            await habits.indulge(self, tap)
        if not await phones.watch(tap, before) or self.luck.random() < REST_RATE:
            await self._settle()
        return True

    async def _see_to_seats(self, present, table):
        if not (present and table):
            return False
        if table.button("auto:") and self.away:
            if is_granted(await self.phones.press(self.luck.choice(present), table, "auto:")):
                self.count("seats minded")
                self.away = dict.fromkeys(self.away, time.monotonic() + self.a_while())
            return True
        if table.button("join:") and self.leavers and self.leavers.isdisjoint(self.away):
            leavers = [person for person in present if person in self.leavers]
            handless = [person for person in leavers if not self.phones.hands(person)]
            person = self.luck.choice(handless * 9 + leavers)  # A hand may outlast its seat.
            await self.phones.press(person, table, "join:")
            if question := self.phones.question("take"):  # Another leaver has their own seat.
                await self.phones.press(person, question, self.phones.answer(question, "take", True))
            return True
        for person in present:
            for hand in self.phones.hands(person)[:1]:
                if hand.button("here:") and self._tries[hand.serial, self._step] < 2:
                    self._tries[hand.serial, self._step] += 1
                    await self.phones.press(person, hand, "here:")
                    return True
        return False

    async def _fetch_missing_hand(self, present, table):
        """Those who play all day wait to be sent their turn, or to be called."""
        handless = [person for person in present if not self.phones.hands(person)]
        if self.plays_all_day or not (handless and table and table.button("hand:")):
            return False
        await self._fetch_hand(self.luck.choice(handless), table)
        return True

    async def _fetch_hand(self, person, table):
        wanted = "dm:" if person in self._in_private else "hand:"
        if (toast := await self.phones.press(person, table, wanted)) and toast.alert:
            self._in_private.add(person)  # As the toast advises.
        await self.phones.notice(lambda: self.phones.hands(person), IDLE)

    async def _wait(self, present):
        phones = self.phones
        before = phones.screens()
        if await phones.notice(lambda: phones.screens() != before, IDLE):
            return
        # Asking for a fresh hand would hide a painter that has stopped, so the screens are checked first.
        seat = (await self._settle()).awaited
        person, table = seat and self.run.playground.accounts.get(seat.user), phones.table()
        if person not in present or not seat.is_person or phones.screens() != before:
            return
        if hand := next((each for each in phones.hands(person) if self._has_missed_an_edit(each)), None):
            self.count("out-of-date hands tapped")
            await phones.press(person, hand, hand.buttons[0].data)
        elif table and table.button("hand:"):
            self.count("first hands of an all-day game" if self.plays_all_day else "hands asked for again")
            await self._fetch_hand(person, table)

    def _has_missed_an_edit(self, hand):
        """Any tap on such a hand has to mend it, so they do not ask for a new one."""
        current = self.run.playground.chats[hand.chat_id].current(hand)
        return current is not None and current.stale is not None

    async def _settle(self):
        table = await settle(self.phones)
        if table.game:
            self._note_step(table.step)
        return table

    def _note_step(self, step):
        if step > self._step:
            self._step, self._moved_at = step, time.monotonic()
