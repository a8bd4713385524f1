"""Attends to each table when it is due: fires its deadlines and has it painted."""

from tgbot.scheduler.progress import Showing
from tgbot.scheduler.scheduler import Scheduler

__all__ = ["Scheduler", "Showing"]
