"""The playground itself: a world, served on loopback."""

import secrets
from dataclasses import dataclass
from typing import Self

from aiohttp import web

from tgbot.playground.api.bodies import MAX_BODY
from tgbot.playground.api.endpoint import Endpoint
from tgbot.playground.errors import unauthorized
from tgbot.playground.groups import Group, GroupKind
from tgbot.playground.people import Person
from tgbot.playground.world import World

HOST = "127.0.0.1"


@dataclass(kw_only=True, eq=False, repr=False)
class Playground(World):
    """Use as `async with Playground() as playground`, and point a bot at its `url` with its `token`."""

    # 0 takes a free port.
    port: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.app = web.Application(client_max_size=MAX_BODY)
        self._endpoint = Endpoint(self)
        self.app.router.add_route("*", "/bot{token}/{method}", self._endpoint.handle)

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    async def __aenter__(self) -> Self:
        # No access log: every path holds the token. Cancelling ends a dead bot's long poll.
        self._runner = web.AppRunner(
            self.app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, HOST, self.port, backlog=1024).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()
        await self._endpoint.close()
        await self.drop_webhook()

    async def revoke_token(self) -> str:
        """Give the same bot a new token, and return it. The old one gets 401, and its webhook nothing."""
        self.token = f"{self.bot.id}:playground-token-{secrets.token_hex(9)}"
        self.updates.interrupt(unauthorized())
        await self.drop_webhook()
        return self.token

    def rename_bot(self, username: str) -> None:
        """Change the bot's username, as BotFather does. The bot is not told."""
        self.bot_username = self.bot.username = username

    async def replace_bot(self) -> str:
        """Put a different bot in this one's groups, and return its token. Its private chats start empty."""
        old = self.bot
        self.token = f"{old.id + 1}:"
        self._create_bot()
        self.updates.confirm(*self.updates.pending)
        self.album.forget()
        for chat in self.chats.values():
            chat.replace_bot(old)
        return await self.revoke_token()

    def person(
        self,
        name: str,
        language: str | None = "en",
        *,
        last_name: str | None = None,
        username: str | None = None,
    ) -> Person:
        return Person(self, name, language, last_name, username)

    def group(
        self, title: str, owner: Person, *members: Person, kind: GroupKind = "group", with_bot: bool = True
    ) -> Group:
        """Make a group, to which its owner has just added the bot."""
        group = Group(self, title, owner, kind)
        for member in members:
            group.admit(member)
        if with_bot:
            group.add_bot()
        return group
