"""Changes to stored records. Each is read, decided by table logic, and committed whole or not at all."""

from tgbot.storage.ledger.door import act
from tgbot.storage.ledger.ledger import Ledger
from tgbot.storage.ledger.transaction import Transaction

__all__ = ["Ledger", "Transaction", "act"]
