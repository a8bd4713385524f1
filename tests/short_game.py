"""`python -m tests.short_game`: set up, check, run and play on any system, with no test tools installed."""

import asyncio
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.home import at_home
from tests.support.players import Player
from tests.support.processes import COMMAND, ROOT, environment


async def short_game(folder, most_taps=10_000):
    """Returns the result, or None if the taps ran out first."""
    async with at_home(folder / "unused", start=False) as home:
        telegram = home.playground
        variables = environment(BOT_API_URL=telegram.url, TIME_SCALE=0.01, DATA_DIR="данные", PYTHONPATH=ROOT)
        options = {"cwd": folder, "env": variables}
        for name in ("setup", "doctor"):
            typed = telegram.token.encode()
            await asyncio.to_thread(subprocess.run, [*COMMAND, name], input=typed, check=True, **options)
        bot = await asyncio.create_subprocess_exec(*COMMAND, "run", stdout=subprocess.PIPE, **options)
        try:
            assert telegram.bot_username.encode() in await bot.stdout.readline()
            masha = telegram.person("Маша", "ru")
            assert (await home.deal_solo(masha)).photo
            player = Player(masha, masha.private)
            return await player.play(stop=lambda: len(player.toasts) >= most_taps)
        finally:
            bot.terminate()
            await bot.communicate()


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        assert asyncio.run(short_game(Path(scratch)))
    print("The game was played to its end.")
