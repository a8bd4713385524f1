"""Changes to stored records. Each is read, decided by table logic, and committed whole or not at all."""

from tgbot.ledger.draft import Draft, Ledger

__all__ = ["Draft", "Ledger"]
