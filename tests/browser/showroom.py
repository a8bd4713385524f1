"""The real bot behind the playground's page."""

from contextlib import asynccontextmanager

from tests.support.home import Home
from tgbot.playground.demo import Demo
from tgbot.store import open_store


@asynccontextmanager
async def showroom(data_dir, time_scale, **switches):
    """A `Home` whose playground is a `Demo`, with the bot running."""
    names = {"bot_name": "Sleeping Queens", "bot_username": "sleeping_queens_bot"}
    async with Demo(time_scale=time_scale, **names, **switches) as demo:
        home = Home(demo, await open_store(None, data_dir))
        home.settings = {
            "bot_token": demo.token,
            "bot_api_url": demo.url,
            "data_dir": data_dir,
            "time_scale": time_scale,
        }
        try:
            await home.start_bot()
            yield home
        finally:
            await home.stop_bot()
            await home.store.close()
