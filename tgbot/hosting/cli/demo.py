"""The real bot against the playground, on loopback, with a store that is thrown away."""

import os
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from pydantic import SecretStr

from tgbot.common.config import Config, parse_config
from tgbot.common.envfile import ENV_FILE
from tgbot.common.environment import gather
from tgbot.common.host import Phrase, SetupError
from tgbot.hosting.serve import serving
from tgbot.playground.demo import Demo

USUAL_PORT = 8765
_HARMLESS = ("PORT", "TIME_SCALE", "LOG_LEVEL", "LOG_FORMAT")


def demo_config() -> Config:
    """Only the settings that cannot lead to the host's own bot or games."""
    harmless = gather(_HARMLESS, os.environ, ENV_FILE).values
    # Left to itself the bot would announce an address at t.me, where this one does not live.
    return parse_config({"LOG_LEVEL": "WARNING"} | harmless)


@asynccontextmanager
async def demonstrating(config: Config, port: int | None, *, browser: bool) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        demo = await _start(stack, port, config.time_scale)
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="sleeping-queens-demo-")))
        token = SecretStr(demo.token)
        own = Config(bot_token=token, bot_api_url=demo.url, data_dir=folder, time_scale=demo.time_scale)
        await stack.enter_async_context(serving(own, lasting=False))
        typer.echo(Phrase("host-demo-address", url=demo.url))
        if browser and _has_screen():
            # Some browsers' commands return only when their window is closed.
            threading.Thread(target=webbrowser.open, args=[demo.url], daemon=True).start()
        yield


async def _start(stack: AsyncExitStack, port: int | None, time_scale: float) -> Demo:
    for choice in (USUAL_PORT, 0) if port is None else (port,):
        demo = Demo(
            port=choice, time_scale=time_scale, bot_name="Sleeping Queens", bot_username="sleeping_queens_bot"
        )
        with suppress(OSError):
            return await stack.enter_async_context(demo)
    raise SetupError(Phrase("host-demo-port-taken", port=str(port)))


def _has_screen() -> bool:
    """Without a screen, `webbrowser` would start a text browser in this very terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
