"""Whether a tap could be taken, stored and shown. Each part that a tap needs adds a check of its own."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)

Check = Callable[[], bool | Awaitable[bool]]

PATIENCE = 4.0


class Health:
    def __init__(self) -> None:
        self._checks: dict[str, Check] = {}

    def add(self, name: str, check: Check) -> None:
        """`name` is shown to whoever asks /healthz. A check that raises or hangs has failed."""
        self._checks[name] = check

    async def failing(self) -> list[str]:
        checks = dict(self._checks)
        passed = await asyncio.gather(*map(_passes, checks.values()))
        return [name for name, passes in zip(checks, passed, strict=True) if not passes]


async def _passes(check: Check) -> bool:
    try:
        async with asyncio.timeout(PATIENCE):
            result = check()
            return await result if inspect.isawaitable(result) else result
    except Exception:
        log.debug("A health check failed", exc_info=True)
        return False
