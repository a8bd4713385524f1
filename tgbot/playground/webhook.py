"""Webhook delivery: in order within a chat, side by side across chats, retried until a 2xx."""

import asyncio
import time
from collections import deque

import aiohttp
import msgspec
from yarl import URL

from tgbot.playground.errors import Json, bad_request
from tgbot.playground.updates import Update, Updates

LOOPBACK = frozenset({"127.0.0.1", "localhost", "::1"})
FIRST_RETRY = 1.0
LONGEST_RETRY = 60.0
REPLY_TIMEOUT = 60.0


def check_url(url: str) -> None:
    try:
        address = URL(url)
    except ValueError:
        raise bad_request("invalid webhook URL specified") from None
    if address.scheme not in ("http", "https") or address.host not in LOOPBACK:
        raise bad_request("bad webhook: the playground delivers to loopback only")


class Webhook:
    def __init__(self, updates: Updates, url: str, secret: str, connections: int, time_scale: float) -> None:
        self.url = url
        self.secret = secret
        self.connections = connections
        self._updates = updates
        self._time_scale = time_scale
        self._last_error: Json = {}
        self._lines: dict[int, deque[Update]] = {}
        self._couriers: set[asyncio.Task[None]] = set()
        headers = {"Content-Type": "application/json"}
        if secret:
            headers["X-Telegram-Bot-Api-Secret-Token"] = secret
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=connections),
            headers=headers,
            timeout=aiohttp.ClientTimeout(sock_read=REPLY_TIMEOUT),
        )
        updates.on_push = self._enqueue
        for update in updates.pending.values():
            self._enqueue(update)

    def as_json(self) -> Json:
        return {"url": self.url, "max_connections": self.connections, **self._last_error}

    async def close(self) -> None:
        self._updates.on_push = None
        for courier in self._couriers:
            courier.cancel()
        await asyncio.gather(*self._couriers, return_exceptions=True)
        await self._session.close()

    def _enqueue(self, update: Update) -> None:
        if update.chat_id not in self._lines:
            self._lines[update.chat_id] = deque()
            courier = asyncio.create_task(self._serve(update.chat_id))
            self._couriers.add(courier)
            courier.add_done_callback(self._couriers.discard)
        self._lines[update.chat_id].append(update)

    async def _serve(self, chat_id: int) -> None:
        line = self._lines[chat_id]
        while line:
            update, pause = line.popleft(), FIRST_RETRY
            while time.monotonic() < update.expires and (error := await self._post(update)):
                self._last_error = {"last_error_date": int(time.time()), "last_error_message": error}
                await asyncio.sleep(pause * self._time_scale)
                pause = min(2 * pause, LONGEST_RETRY)
            self._updates.confirm(update.id)
        del self._lines[chat_id]

    async def _post(self, update: Update) -> str | None:
        """Deliver one update, and say what went wrong, if anything."""
        body = msgspec.json.encode(update.body)
        try:
            async with self._session.post(self.url, data=body, allow_redirects=False) as response:
                await response.read()
        except TimeoutError:
            return "Read timeout expired"
        except aiohttp.ClientConnectorError:
            return "Connection refused"
        except aiohttp.ClientError:
            return "Connection reset by peer"
        if 200 <= response.status < 300:
            return None
        return f"Wrong response from the webhook: {response.status} {response.reason}"
