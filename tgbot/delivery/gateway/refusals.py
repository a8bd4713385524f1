"""Puts each new kind of refusal in the log once, so that a run on Telegram's own servers explains itself."""

import logging
import re

from cachetools import LRUCache
from telegram.error import TelegramError

log = logging.getLogger(__name__)

MOST_KINDS = 500
LONGEST = 200
_QUOTATION = re.compile(r"""["«“].*["»”]|(?<!\w)'.*'(?!\w)""", re.DOTALL)
"""Telegram quotes what it cannot parse, and that may be a name or a card."""


class RefusalLog:
    def __init__(self) -> None:
        self._seen: LRUCache[tuple[str, str], None] = LRUCache(MOST_KINDS)

    def note(self, call: str, error: TelegramError) -> None:
        description = _QUOTATION.sub("…", error.message)[:LONGEST]
        if re.fullmatch(r"\w+_\w+", description):
            description = description.upper()  # PTB has changed the code's case.
        kind = call, re.sub(r"\d+", "", description)
        if kind not in self._seen:
            log.warning("Telegram refused to %s: %s (logged once)", call, description)
        self._seen[kind] = None
