"""The one error that every layer has to expect."""

from tgbot.common.host import Phrase


class StoreUnavailable(Exception):
    """The store is away, full or too slow. The message names the cause and holds no secret."""

    def __str__(self) -> str:
        """The message is in English, for the logs. Inside a phrase it takes that phrase's language."""
        return self.args[0].english if self.args and isinstance(self.args[0], Phrase) else super().__str__()
