"""What a table's messages show in Telegram, and what people have asked of them."""

from tgbot.messages.state import (
    TABLE,
    HandRequest,
    Keep,
    LiveMessage,
    Messages,
    Posted,
    StaleMessage,
    group_hand,
    private_hand,
)

__all__ = [
    "TABLE",
    "HandRequest",
    "Keep",
    "LiveMessage",
    "Messages",
    "Posted",
    "StaleMessage",
    "group_hand",
    "private_hand",
]
