"""Updates run in order within a chat and side by side across chats."""

import asyncio
import logging
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from telegram import Bot, Update

from tgbot.common.errors import StoreUnavailable
from tgbot.intake.backoff import pauses

log = logging.getLogger(__name__)

TAP_PATIENCE = 5.0
"""Seconds that a tap may wait its turn. Any later, its toast might miss Telegram's window."""

GRACE = 2.5
"""Seconds that updates under way get at shutdown: enough for a store call to succeed or fail."""


class Processor(Protocol):
    async def process(self, update: Update) -> None:
        """Commit or refuse the update, or raise StoreUnavailable to have it again."""

    def refuse(self, update: Update) -> None:
        """Ask for a tap to be made again."""

    def note_link(self, *, is_up: bool) -> None:
        """Learn whether polling reaches Telegram."""


def parse(data: Any, bot: Bot) -> Update | None:
    try:
        update = Update.de_json(data, bot)
        hash(_chat_of(update))
    except Exception as error:
        log.warning("Passed over an update that cannot be parsed (%s)", type(error).__name__)
        return None
    return update


def _chat_of(update: Update) -> int | None:
    source = update.effective_chat or update.effective_user
    return source.id if source else None


class _Job(NamedTuple):
    update: Update
    arrived: float
    finished: asyncio.Future[bool]

    def finish(self, may_acknowledge: bool = True) -> None:
        if not self.finished.done():
            self.finished.set_result(may_acknowledge)


@dataclass
class _Lane:
    jobs: deque[_Job] = field(default_factory=deque)
    stalled: bool = False


class Lanes:
    """With `retry`, an update waits here until the store is back; without, it is left to its sender."""

    def __init__(self, app: Processor, *, retry: bool) -> None:
        self._app = app
        self._retry = retry
        self._lanes: dict[int | None, _Lane] = {}
        self._workers: set[asyncio.Task[None]] = set()

    def submit(self, update: Update, *, refused: bool = False) -> asyncio.Future[bool]:
        """The future tells whether the update may be acknowledged."""
        job = _Job(update, time.monotonic(), asyncio.get_running_loop().create_future())
        chat = _chat_of(update)
        lane = self._lanes.get(chat)
        if update.callback_query and (refused or (lane and lane.stalled)):
            self._refuse(job)
        elif lane:
            lane.jobs.append(job)
        else:
            self._lanes[chat] = _Lane(deque([job]))
            worker = asyncio.create_task(self._work(chat))
            self._workers.add(worker)
            worker.add_done_callback(self._workers.discard)
        return job.finished

    async def close(self) -> None:
        if self._workers:
            await asyncio.wait(self._workers, timeout=GRACE)
        for worker in self._workers:
            worker.cancel()
        await asyncio.gather(*self._workers, return_exceptions=True)

    async def _work(self, chat: int | None) -> None:
        lane = self._lanes[chat]
        try:
            while lane.jobs:
                job = lane.jobs[0]
                if job.update.callback_query and time.monotonic() - job.arrived > TAP_PATIENCE:
                    self._refuse(job)
                else:
                    job.finish(await self._process(job.update, lane))
                lane.jobs.popleft()
        finally:
            del self._lanes[chat]
            for job in lane.jobs:
                job.finish(may_acknowledge=False)

    async def _process(self, update: Update, lane: _Lane) -> bool:
        backoff = pauses(longest=2)
        while True:
            try:
                await self._app.process(update)
            except StoreUnavailable as error:
                if not lane.stalled:
                    log.warning("Update %s will be tried again: %s", update.update_id, error)
                if not self._retry:
                    return False
                self._stall(lane)
                await asyncio.sleep(next(backoff))
                continue
            except Exception:
                log.exception("Passed over update %s, which failed", update.update_id)
            lane.stalled = False
            return True

    def _stall(self, lane: _Lane) -> None:
        """A tap must not take effect minutes after it was made, so none waits behind a stalled update."""
        lane.stalled = True
        for job in list(lane.jobs)[1:]:
            if job.update.callback_query:
                lane.jobs.remove(job)
                self._refuse(job)

    def _refuse(self, job: _Job) -> None:
        try:
            self._app.refuse(job.update)
        except Exception:
            log.exception("Passed over tap %s, which could not be answered", job.update.update_id)
        job.finish()
