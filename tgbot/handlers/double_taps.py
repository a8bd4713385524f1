"""A burst of taps is one tap, on whichever buttons and messages it lands."""

import asyncio
from collections.abc import Iterable

from core.rules import HAND_SIZE
from tgbot.screens import buttons
from tgbot.screens.callback_data import Command
from tgbot.storage.store.base import Store, Window
from tgbot.table.actions import Action
from tgbot.table.double_taps import WITHIN


class DoubleTapGuard:
    """A rate limit on each person's finger. It is kept in the store, so that all workers share it.

    A tick takes up only its own card, which leaves the other cards free. Any other tap takes up all five.
    """

    def __init__(self, store: Store, time_scale: float) -> None:
        self._store = store
        self._seconds = WITHIN * time_scale

    async def admits(self, user: int, command: Command | None) -> bool:
        budgets = [f"tap:{user}:{place}" for place in _places(command)]
        if not await self._store.spend([Window(budget, 1, self._seconds) for budget in budgets]):
            return True
        # An ignored tap prolongs the burst.
        await asyncio.gather(*(self._store.hold(budget, self._seconds) for budget in budgets))
        return False


def _places(command: Command | None) -> Iterable[object]:
    if isinstance(command, buttons.Move) and command.action in (Action.TICK, Action.UNTICK):
        return [command.argument]
    return range(HAND_SIZE)
