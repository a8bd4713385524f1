"""All that a running bot sends to a chat goes through here. It owns the rate budgets and the errors."""

from tgbot.delivery.gateway.gateway import Gateway
from tgbot.delivery.gateway.replies import Replies

__all__ = ["Gateway", "Replies"]
