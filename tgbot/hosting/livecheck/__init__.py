"""`doctor --live`: tries, with the host's phone, what Telegram's documentation leaves open."""

from tgbot.hosting.livecheck.check import check_live
from tgbot.hosting.livecheck.report import Report

__all__ = ["Report", "check_live"]
