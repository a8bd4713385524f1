"""The playground itself: a world, served on loopback."""

from dataclasses import dataclass
from typing import Self

from aiohttp import web

from tgbot.playground.api.bodies import MAX_BODY
from tgbot.playground.api.endpoint import Endpoint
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
        self.app.router.add_route("*", "/bot{token}/{method}", Endpoint(self).handle)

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
        await self.drop_webhook()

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
