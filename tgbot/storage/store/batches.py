"""Calls made at about the same time share one trip to the store."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, TypeVar

from tgbot.common.errors import StoreUnavailable

Call = TypeVar("Call")

LARGEST = 1024
"""Keeps one trip well inside the store's patience, however large the burst."""


class Batches(Generic[Call]):
    """Runs one batch at a time; whatever is asked meanwhile forms the next."""

    def __init__(self, run: Callable[[list[Call]], Awaitable[Sequence[Any]]]) -> None:
        self._run = run
        self._waiting: list[tuple[Call, asyncio.Future[Any]]] = []
        self._runner: asyncio.Task[None] | None = None
        self._closed = False

    def ask(self, call: Call) -> asyncio.Future[Any]:
        if self._closed:
            raise StoreUnavailable("the store is closed")
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((call, answer))
        if self._runner is None:
            self._runner = asyncio.create_task(self._drain())
        return answer

    async def close(self) -> None:
        self._closed = True
        if self._runner is not None:
            await self._runner

    async def _drain(self) -> None:
        await asyncio.sleep(0)  # Tasks that the first caller has just started get to ask too.
        while self._waiting:
            batch = [(call, answer) for call, answer in self._waiting[:LARGEST] if not answer.cancelled()]
            del self._waiting[:LARGEST]
            try:
                results = await self._run([call for call, _ in batch])
            except Exception as error:
                # Those still in line would only wait as long again for the same news.
                failed, self._waiting = batch + self._waiting, []
                for _, answer in failed:
                    if not answer.cancelled():
                        answer.set_exception(error)
            else:
                for (_, answer), result in zip(batch, results, strict=True):
                    if not answer.cancelled():
                        answer.set_result(result)
        self._runner = None
