"""Attends to each table when it is due: fires its deadlines and has it painted."""

from tgbot.delivery.scheduler.progress import Showing
from tgbot.delivery.scheduler.scheduler import Scheduler

__all__ = ["Scheduler", "Showing"]
