"""How often the bot may write in a chat. The counts live in the store, so workers and restarts share them."""

from enum import Enum, auto

from tgbot.gateway.troubles import Wait
from tgbot.model import is_group
from tgbot.store.base import Store, Window

GROUP = ((8, 8), (10, 17), (12, 26), (14, 35), (16, 44), (18, 53))
"""(calls, seconds). These spread a group's 20 a minute, so a quick start never ends in a long freeze."""
GROUP_MINUTE = 20
IN_FLIGHT = 1.0
"""Telegram counts a call when it arrives, a little later than we do."""
PRIVATE = ((4, 2), (6, 5), (8, 8))
REPLIES_A_MINUTE = 10
"""Replies to commands get at most half of a group's minute. The rest is the table's."""


class Charge(Enum):
    """What a call is charged to."""

    TABLE = auto()
    REPLY = auto()
    FREE = auto()
    """Ephemeral messages, until a 429 suggests that Telegram counts them."""


class Budgets:
    def __init__(self, store: Store, time_scale: float) -> None:
        self._store = store
        self._scale = time_scale

    async def spend(self, chat: int, charge: Charge) -> None:
        if charge is Charge.FREE:
            return
        budget = f"chat:{chat}"
        windows = [
            Window(budget, calls, seconds * self._scale)
            for calls, seconds in (GROUP if is_group(chat) else PRIVATE)
        ]
        if is_group(chat):
            # The network does not speed up with TIME_SCALE, so the margin shrinks only so far.
            windows.append(
                Window(budget, GROUP_MINUTE, 60 * self._scale + IN_FLIGHT * min(1, 15 * self._scale))
            )
            if charge is Charge.REPLY:
                windows.append(Window(f"replies:{chat}", REPLIES_A_MINUTE, 60 * self._scale))
        if seconds := await self._store.spend(windows):
            raise Wait(seconds)

    async def hold(self, chat: int, seconds: float) -> None:
        await self._store.hold(f"chat:{chat}", seconds)

    async def allows(self, name: str, a_minute: int) -> bool:
        """Count one more of something that people may ask for again and again."""
        return not await self._store.spend([Window(name, a_minute, 60 * self._scale)])
