"""Telegram's many errors, as the few things that we can do about them."""

from dataclasses import dataclass

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from tgbot.delivery.transport import seconds_asked


class CallError(Exception):
    pass


@dataclass
class Wait(CallError):
    seconds: float
    told: bool = False
    """Telegram said so with a 429; otherwise our own budget did."""


@dataclass
class Moved(CallError):
    chat: int


class Glitch(CallError):
    """A 5xx, a timeout or a broken connection. The call may have worked."""


class Unchanged(CallError):
    """The message already looks like that."""


class Gone(CallError):
    """The message cannot be changed any more; only a new one will do."""


class Blocked(CallError):
    """The bot may not write in that chat."""


class TopicClosed(Blocked):
    pass


class NoSuchTopic(Blocked):
    """The topic was deleted, or the group has switched topics off."""


class Late(CallError):
    """The tap is too old to be answered, or to bring an ephemeral message."""


class Rejected(CallError):
    """Telegram refuses this very request."""


_BAD_REQUESTS: dict[str, type[CallError]] = {
    "not modified": Unchanged,
    "query is too old": Late,
    "photo": Rejected,
    "animation": Rejected,
    "file": Rejected,
    "chat not found": Blocked,
    "thread not found": NoSuchTopic,
    "topic_closed": TopicClosed,
    "topic_deleted": Blocked,
    "rights to send": Blocked,
    "chat_write_forbidden": Blocked,
    "chat_restricted": Blocked,
    "not found": Gone,
    "message_id_invalid": Gone,
    "can't be edited": Gone,
    "no text in the message": Gone,
}
"""The first phrase that the description holds decides. Nothing relies on the list being complete."""


def call_error(error: TelegramError, time_scale: float) -> CallError:
    match error:
        case RetryAfter():
            return Wait(seconds_asked(error) * time_scale, told=True)
        case ChatMigrated():
            return Moved(error.new_chat_id)
        case Forbidden():
            return Blocked()
        case BadRequest():
            description = error.message.lower()
            return next((kind for phrase, kind in _BAD_REQUESTS.items() if phrase in description), Rejected)()
    return Glitch()
