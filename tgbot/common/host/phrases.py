"""Messages that any layer can make, and that take on a language only when they are shown."""

from tgbot.common.host import causes
from tgbot.common.host.preference import language
from tgbot.common.words import FALLBACK, Words


class Phrase:
    """A message of locales/*/host*.ftl. `str` gives it in the host's language.

    An argument may be another phrase, an error that holds one, or an `OSError`. An `int` chooses plurals
    and has its digits grouped, so pass a port or an id as `str`.
    """

    def __init__(self, key: str, /, **arguments: object) -> None:
        self.key = key
        self.arguments = arguments

    def __str__(self) -> str:
        return self.in_language(language())

    def __repr__(self) -> str:
        return f"Phrase({self.key!r})"

    @property
    def english(self) -> str:
        """The message for the logs, which are in English everywhere."""
        return self.in_language(FALLBACK)

    def in_language(self, code: str) -> str:
        def shown(value: object) -> str | int:
            if isinstance(value, Exception) and value.args and isinstance(value.args[0], Phrase):
                value = value.args[0]
            if isinstance(value, OSError):
                key = causes.KEYS.get(value.errno or 0)
                value = Phrase(key) if key else value.strerror or type(value).__name__
            if isinstance(value, Phrase):
                return value.in_language(code)
            return value if isinstance(value, int) else str(value)

        return Words(code)(self.key, **{name: shown(value) for name, value in self.arguments.items()})


class SetupError(Exception):
    """Something that the host must mend. Its phrase is one line, says how, and holds no secret."""
