"""All that a running bot sends to a chat goes through here. It owns the rate budgets and the errors."""

from tgbot.gateway.gateway import Gateway
from tgbot.gateway.replies import Replies

__all__ = ["Gateway", "Replies"]
