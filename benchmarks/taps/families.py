"""Families that play game after game by what is on their phones, and people who tap at a yardstick."""

import asyncio
import operator
import time
from collections.abc import Callable

from benchmarks.taps.crowd import PATIENCE, Crowd
from tests.support.players import JESTER, Player, verb
from tgbot.playground import Playground
from tgbot.playground.messages import Message
from tgbot.playground.people import Person

NAMES = {"en": ("Mum", "Dad", "Gran"), "ru": ("Мама", "Папа", "Бабушка")}
SIZES = (2, 1, 3, 1)
"""People in each family, in rotation. One plays a computer in private; more play each other in a group."""


class Family:
    def __init__(self, crowd: Crowd, number: int, *, pictures: bool) -> None:
        self.seated = asyncio.Event()
        self.thinks_for = 0.0
        """Seconds that each player looks at their hand before they tap."""
        self._crowd = crowd
        self._pictures = pictures
        language = ("en", "ru")[number // len(SIZES) % 2]
        # Families with the same names would share their cached sentences, which real ones do not.
        names = [f"{name} {number}" for name in NAMES[language][: SIZES[number % len(SIZES)]]]
        self._host, *self._guests = people = [crowd.playground.person(name, language) for name in names]
        self._chat = crowd.playground.group("Family", *people) if self._guests else self._host.private
        self._players = [Player(person, self._chat, seed=number) for person in people]

    async def play(self) -> None:
        while True:
            await self.play_game()

    async def play_game(self) -> None:
        if self._is_over():
            await self._press(self._host, "again", "deal" if self._guests else "move")
        else:
            await self._open_lobby()
        await self._deal()
        self.seated.set()
        while mover := await self._next_mover():
            await asyncio.sleep(self.thinks_for)
            await self._move(mover)

    async def dress(self, players: int) -> None:
        """So many of the players put on their newest gift."""
        for player in self._players[:players]:
            person = player.person
            await self._press(person, "album", "wardrobe")
            await self._press(person, "wardrobe", "wear")
            gifts = [key.data for key in person.find(self._chat, "wear").buttons if verb(key) == "wear"]
            await self._press(person, [gift for gift in gifts if "nothing" not in gift][-1], "wear")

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
                await self._open_hand(player)

    async def _open_hand(self, player: Player) -> None:
        before = player.hand()

        def has_come() -> bool:
            return (hand := player.hand()) != before and bool(hand and hand.keyboard)

        await self._insist(player.person, self._table(), "hand", has_come)

    async def _next_mover(self) -> Player | None:
        await self._chat.until(lambda: self._is_over() or self._mover(), PATIENCE)
        return None if self._is_over() else self._mover()

    async def _move(self, mover: Player) -> None:
        hand, before = mover.hand(), self._screens()

        def is_shown() -> bool:
            return mover.hand() != hand

        def has_moved() -> bool:
            """Whether the tap made a move, and did not just open a menu or turn a page."""
            return _step(mover.hand()) != _step(hand)

        def is_shown_to_all() -> bool:
            if not (self._guests and has_moved()) or self._table() is None:
                return True
            # A second Jester may turn up the same card as the first, and leave a screen as it was.
            return button.text == JESTER or all(map(operator.ne, self._screens(), before))

        for button in mover.wishes(hand):
            if await self._tap(mover.person, hand, button.data, is_shown, is_shown_to_all):
                break
        self._crowd.tally.decisions += has_moved()
        if (now := mover.hand()) and bool(now.picture) != self._pictures:
            raise RuntimeError("the bot has given up on pictures, so this would measure text")

    def _screens(self) -> list[Message | None]:
        return [self._table(), *(player.hand() for player in self._players)]

    async def _say(self, command: str, brings: str) -> None:
        async with self._crowd.turn():
            self._host.say(self._chat, command)
            await self._host.wait_for(self._chat, brings, within=PATIENCE)

    async def _press(self, person: Person, button: str, brings: str) -> None:
        message, before = person.find(self._chat, button), person.find(self._chat, brings)

        def has_come() -> bool:
            return person.find(self._chat, brings) not in (None, before)

        await self._insist(person, message, button, has_come)

    async def _insist(self, person: Person, message: Message, button: str, shown: Callable[[], bool]) -> None:
        if not await self._tap(person, message, button, shown):
            raise RuntimeError(f"the bot refused a tap on {button!r}")

    async def _tap(self, person: Person, message: Message, data: str, *shown: Callable[[], bool]) -> bool:
        """Nobody taps again so soon that the bot would take it for a double tap."""
        await asyncio.sleep(self._crowd.tap_gap)
        try:
            return await self._crowd.tap(person, message, data, *shown)
        except TimeoutError as error:
            error.add_note(
                f"After {data!r} the family sees {[each and each.text for each in self._screens()]}"
            )
            raise

    def _mover(self) -> Player | None:
        return next((player for player in self._players if player.prompt()), None)

    def _table(self) -> Message | None:
        return self._host.find(self._chat, "dm")

    def _is_over(self) -> bool:
        return self._players[0].result() is not None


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


async def newcomer(playground: Playground) -> float:
    """Seconds until a new person's /start is answered."""
    person, began = playground.person("Ann"), time.monotonic()
    person.say(person.private, "/start")
    await person.until(lambda: len(person.sees(person.private)) > 1, PATIENCE)
    return time.monotonic() - began


def _step(hand: Message | None) -> str | None:
    """The decision that a hand asks for, if any."""
    button = hand and hand.button("move:")
    return button.data.split(":")[2] if button else None
