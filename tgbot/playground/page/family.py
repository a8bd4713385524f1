"""The people whose phones the page shows."""

from tgbot.common.words import Words
from tgbot.playground.server import Playground

_NAMES = ("playground-mum", "playground-dad", "playground-granny")


class Family:
    """Three people who speak one language, and their group, to which the first has just added the bot."""

    def __init__(self, playground: Playground, language: str) -> None:
        self.words = Words(language)
        self.people = [playground.person(self.words(key), language) for key in _NAMES]
        self.group = playground.group(self.words("playground-family"), *self.people)
