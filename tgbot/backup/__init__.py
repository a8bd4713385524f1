"""Backups, which move between the two stores freely."""

from tgbot.backup.restoring import Conflicts, load
from tgbot.backup.saving import save

__all__ = ["Conflicts", "load", "save"]
