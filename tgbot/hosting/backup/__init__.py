"""Backups, which move between the two stores freely."""

from tgbot.hosting.backup.restoring import Conflicts, load
from tgbot.hosting.backup.saving import save

__all__ = ["Conflicts", "load", "save"]
