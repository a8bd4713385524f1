"""Backups, which move between the two stores freely."""

from tgbot.backup.transfer import load, save

__all__ = ["load", "save"]
