"""Families that play game after game by what is on their phones, and people who tap at a yardstick."""

import asyncio

from benchmarks.taps.crowd import PATIENCE, Crowd
from tests.support.players import Player
from tgbot.playground.messages import Message
from tgbot.playground.people import Person

NAMES = {"en": ("Mum", "Dad", "Gran"), "ru": ("Мама", "Папа", "Бабушка")}
SIZES = (2, 1, 3, 1)
"""People in each family, in rotation. One plays a computer in private; more play each other in a group."""


class Family:
    def __init__(self, crowd: Crowd, number: int, *, pictures: bool) -> None:
        self.seated = asyncio.Event()
        self._crowd = crowd
        self._pictures = pictures
        language = ("en", "ru")[number // len(SIZES) % 2]
        # Families with the same names would share their cached sentences, which real ones do not.
        names = [f"{name} {number}" for name in NAMES[language][: SIZES[number % len(SIZES)]]]
        self._host, *self._guests = people = [crowd.playground.person(name, language) for name in names]
        self._chat = crowd.playground.group("Family", *people) if self._guests else self._host.private
        self._players = [Player(person, self._chat, seed=number) for person in people]

    async def play(self) -> None:
        await self._open_lobby()
        while True:
            await self._deal()
            self.seated.set()
            while mover := await self._next_mover():
                await self._move(mover)
            self._crowd.tally.games += 1
            await self._press(self._host, "again", "deal" if self._guests else "move")

    async def _open_lobby(self) -> None:
        if not self._pictures:
            await self._say("/settings", "set:pictures:0")
            await self._press(self._host, "set:pictures:0", "set:pictures:1")
        if self._guests:
            await self._say("/play", "join")
            for guest in self._guests:
                await self._press(guest, "join", "deal")
        else:
            await self._say("/start", "new")
            await self._press(self._host, "new", "deal")
            await self._press(self._host, "deal", "move")

    async def _deal(self) -> None:
        if self._guests:
            await self._press(self._host, "deal", "hand")
            for player in self._players:
                await self._press(player.person, "hand", "move")

    async def _next_mover(self) -> Player | None:
        def mover() -> Player | None:
            return next((player for player in self._players if player.prompt()), None)

        await self._chat.until(lambda: self._is_over() or mover(), PATIENCE)
        return None if self._is_over() else mover()

    async def _move(self, mover: Player) -> None:
        hand, table = mover.hand(), self._table()

        def painted() -> bool:
            if self._is_over():
                return True
            if _step(mover.hand()) == _step(hand):  # At most a menu has opened.
                return mover.hand() != hand
            hands_moved_on = all(_step(player.hand()) > _step(hand) for player in self._players)
            return hands_moved_on and _content(self._table()) != _content(table)

        for button in mover.wishes(hand):
            if await self._crowd.tap(mover.person, hand, button.data, painted):
                break
        if bool(self._table().photo) != self._pictures:
            raise RuntimeError("the bot has given up on pictures, so this would measure text")
        self._crowd.tally.reminders += self._table().serial != table.serial

    async def _say(self, command: str, brings: str) -> None:
        async with self._crowd.turn():
            self._host.say(self._chat, command)
            await self._host.wait_for(self._chat, brings, within=PATIENCE)

    async def _press(self, person: Person, button: str, brings: str) -> None:
        message, before = person.find(self._chat, button), person.find(self._chat, brings)

        def painted() -> bool:
            return person.find(self._chat, brings) not in (None, before)

        if not await self._crowd.tap(person, message, button, painted):
            raise RuntimeError(f"the bot refused a tap on {button!r}")

    def _table(self) -> Message:
        return next(m for m in reversed(self._chat.messages) if m.keyboard and not m.ephemeral)

    def _is_over(self) -> bool:
        return self._table().button("again:") is not None


class Tapper:
    """Taps a yardstick's one button."""

    def __init__(self, crowd: Crowd) -> None:
        self.seated = asyncio.Event()
        self._crowd = crowd
        self._person = crowd.playground.person("Mum")

    async def play(self) -> None:
        person = self._person
        person.say(person.private, "/start")
        await person.wait_for(person.private, "tap", within=PATIENCE)
        self.seated.set()
        while True:
            await self._tap(person.find(person.private, "tap"))

    async def _tap(self, message: Message) -> None:
        chat = self._person.private
        await self._crowd.tap(self._person, message, "tap", lambda: chat.current(message) != message)


def _step(hand: Message | None) -> int:
    """The number of moves that a hand shows to have been made; -1 once it is put away."""
    button = hand and hand.button("move:")
    return int(button.data.split(":")[2]) if button else -1


def _content(message: Message) -> object:
    return message.text, message.keyboard
