"""What a table's messages show in Telegram, and what people have asked of them."""

from tgbot.messages.state import (
    BACK,
    REMINDER,
    RESULT,
    TABLE,
    UNSEATED,
    HandRequest,
    Keep,
    LiveMessage,
    Messages,
    Posted,
    StaleMessage,
    group_hand,
    private_hand,
    private_result,
)

__all__ = [
    "BACK",
    "REMINDER",
    "RESULT",
    "TABLE",
    "UNSEATED",
    "HandRequest",
    "Keep",
    "LiveMessage",
    "Messages",
    "Posted",
    "StaleMessage",
    "group_hand",
    "private_hand",
    "private_result",
]
