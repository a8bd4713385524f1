"""People who play as people do: by looking at their phone and tapping what is there."""

import asyncio
from random import Random

from tgbot.common.words import Words, languages
from tgbot.playground.taps import Unanswered
from tgbot.screens.pictures.signs import CARDS

PATIENCE = 30
GOT_IT = {Words(each)(key) for each in languages() for key in ("toast-counted", "toast-counted-throttled")}
KING, JESTER, KNIGHT, POTION = (CARDS[card] for card in ("king", "jester", "knight", "potion"))


def verb(button):
    return (button.data or "").partition(":")[0]


def action(button):
    """The step that a `move` button takes, such as "card" or "wake"."""
    return button.data.split(":")[3] if verb(button) == "move" else ""


def is_hand(message):
    """Whether it has a hand's buttons: moves, or the reactions of one that waits."""
    return any(verb(button) in ("move", "react", "here") for button in message.buttons)


def is_prompt(message):
    """Whether a hand asks for something: it has the hint, Back, Next, an answer or the curtain's button."""
    return any(
        verb(button) == "hint" or action(button) in ("back", "peek", "next", "answer")
        for button in message.buttons
    )


class Player:
    """Plays every seat on one person's phone, eagerly enough that games are short.

    `cards` is where they look for their hand, when that is not where the game is.
    """

    def __init__(self, person, place, *, cards=None, seed=0):
        self.person, self.place, self.cards = person, place, cards or place
        self.toasts = []
        self._luck = Random(seed)

    def result(self):
        """The result, if it is the newest of the game's messages."""
        for message in reversed(self.person.sees(self.place)):
            verbs = {verb(button) for button in message.buttons}
            if verbs & {"again", "hand", "deal", "move", "react"} and not message.ephemeral:
                return message if "again" in verbs else None
        return None

    def hand(self):
        """The newest hand. In a group only an ephemeral message is one."""
        in_private = self.cards is self.person.private
        for message in reversed(self.person.sees(self.cards)):
            if message.ephemeral or (in_private and is_hand(message)):
                return message
        return None

    def prompt(self):
        hand = self.hand()
        return hand if hand and is_prompt(hand) else None

    async def open_hand(self):
        table = await self.person.wait_for(self.place, "hand", within=PATIENCE)
        before = self.hand()
        await self.person.tap(table, "hand")
        await self.until(lambda: (hand := self.hand()) and not (before and hand.serial == before.serial))

    async def until(self, condition):
        try:
            return await self.person.until(condition, PATIENCE)
        except TimeoutError:
            seen = [(m.text, [b.data for b in m.buttons]) for m in self.person.sees(self.place)[-3:]]
            raise TimeoutError(f"{self.person!r} is stuck at {seen}, after {self.toasts[-2:]}") from None

    async def act(self, hand):
        """Tap until something comes of it: a card that cannot be played only says why."""
        for button in self.wishes(hand):
            try:
                toast = await self.person.tap(hand, button)
            except Unanswered:
                return
            self.toasts.append(toast)
            if not toast.text or toast.text in GOT_IT or self.hand() != hand:
                break
        await self.until(lambda: self.hand() != hand)

    async def play(self, stop=lambda: False):
        """Play to the result and return it, or until `stop()` holds."""
        if self.cards is not self.person.private and not self.hand():
            await self.open_hand()
        while True:
            await self.until(lambda: self.result() or stop() or self.prompt())
            if self.result() or stop():
                return self.result()
            await self.act(self.prompt())

    def wishes(self, hand):
        buttons = [b for b in hand.buttons if verb(b) == "move" and b.text != "·"]
        self._luck.shuffle(buttons)
        return sorted(buttons, key=lambda button: (button.style != "success", self._reluctance(button)))

    def _reluctance(self, button):
        if action(button) == "card":
            return {KING: 0, JESTER: 1, KNIGHT: 2, POTION: 2 + 4 * self._luck.random()}.get(button.text, 4)
        order = {"drop": 3, "tick": 5, "trash": 7, "more": 9, "allow": 8, "untick": 9, "back": 9}
        return order.get(action(button), -1)


async def play_out(*players, stop=lambda: False):
    """Everyone plays at once. Returns the result as the first of them sees it."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(player.play(stop)) for player in players]
    return tasks[0].result()
