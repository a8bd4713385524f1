"""The real bot behind the playground's page."""

from functools import partial

from tests.support.home import at_home
from tgbot.playground.demo import Demo

showroom = partial(at_home, kind=Demo, bot_name="Sleeping Queens", bot_username="sleeping_queens_bot")
