"""The host's language: the one that they asked for, or else their system's."""

import locale
import os
import re
import subprocess
import sys
from collections.abc import Mapping
from functools import cache

from tgbot.common.streams import can_show, show_anyway
from tgbot.common.words import FALLBACK, Words, language_of, languages

_chosen: str | None = None


def language() -> str:
    return _chosen or _default()


def choose_language(code: str | None) -> None:
    """Speak this language from now on. With None, go back to the system's."""
    global _chosen
    _chosen = code
    if code:
        show_anyway(_letters(code))


def system_language(environ: Mapping[str, str] = os.environ) -> str:
    """The first of the user's preferred languages that the bot speaks."""
    for code in _from_variables(environ) or _from_desktop():
        if re.split(r"[-_.@]", code.lower())[0] in languages():
            return language_of(code.partition("@")[0])
    return FALLBACK


@cache
def _default() -> str:
    preferred = system_language()
    return preferred if can_show(_letters(preferred)) else FALLBACK


def _letters(code: str) -> str:
    return Words(code)("host-language-name")


def _from_variables(environ: Mapping[str, str]) -> list[str]:
    """The languages that the variables name, in gettext's order. Only LANGUAGE may be a list."""
    first = next(filter(None, map(environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [code for code in (*environ.get("LANGUAGE", "").split(":"), first) if code]


def _from_desktop() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        try:
            command = ["defaults", "read", "-g", "AppleLanguages"]
            listed = subprocess.run(command, capture_output=True, text=True, timeout=5).stdout
        except (OSError, subprocess.TimeoutExpired):
            return []
        return re.findall(r"[\w-]+", listed)
    return []
