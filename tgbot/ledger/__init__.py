"""Changes to stored records. Each is read, decided by table logic, and committed whole or not at all."""

from tgbot.ledger.door import act
from tgbot.ledger.draft import Draft
from tgbot.ledger.ledger import Ledger

__all__ = ["Draft", "Ledger", "act"]
