"""Saying and asking. Once the input has ended, every question takes its default."""

import re
import shutil
import sys
import textwrap

from tgbot.common.host import Phrase
from tgbot.common.words import languages
from tgbot.hosting.setup.pasted import is_prose
from tgbot.hosting.setup.typed_lines import TypedLines

WIDEST = 100


class Prompter:
    def __init__(self) -> None:
        self.typed = TypedLines()
        self.ended = False
        """Whether a question has met the end of the input."""

    def say(self, phrase: Phrase) -> None:
        print(f"\n{_wrapped(str(phrase))}", flush=True)

    async def ask(self, question: Phrase) -> str | None:
        print(f"\n{_wrapped(str(question))} ", end="", flush=True)
        answer = await self.line()
        if answer is None or not self.typed.is_terminal:
            print(flush=True)
        return answer

    async def line(self) -> str | None:
        line = await self.typed.take()
        self.ended = line is None
        return line

    async def confirm(self, question: Phrase, *, default: bool) -> bool:
        key = "host-setup-yes-by-default" if default else "host-setup-no-by-default"
        while answer := await self.ask(Phrase(key, question=question)):
            if (meant := yes_or_no(answer)) is not None:
                return meant
            if not is_prose(answer):  # The tail of something pasted is nobody's mistake.
                self.say(Phrase("host-setup-yes-or-no"))
        return default


def yes_or_no(answer: str) -> bool | None:
    """The answer may be in any of our languages, since the keyboard may be switched to another."""
    word = answer.strip(" .!").casefold()
    for key, meant in (("host-setup-yes-words", True), ("host-setup-no-words", False)):
        if any(word in Phrase(key).in_language(code).split() for code in languages()):
            return meant
    return None


def _wrapped(text: str) -> str:
    if not sys.stdout.isatty():
        return text
    width = max(20, min(shutil.get_terminal_size().columns - 2, WIDEST))
    # A command to copy stays on one line.
    lines = re.sub(r"`.*?`", lambda command: command[0].replace(" ", "\0"), text).splitlines()
    filled = (textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False) for line in lines)
    return "\n".join(filled).replace("\0", " ")
