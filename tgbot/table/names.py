"""Makes a name safe to show: short, visible, and never a command, mention or link."""

import re
import unicodedata
from functools import lru_cache

LONGEST = 16

_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5"
"""Letters and marks that draw nothing."""
_BADGES = "🦊🐻🐰🐸🦉🐣🤖🧙🦄💻"
"""These tell the seats apart, so no name may wear one."""
_LOOKALIKES = str.maketrans("/@#$", "∕＠＃＄")
_INNER_DOT = re.compile(r"[.。](?=\w)")
_MOST_MARKS = 2
_JOINERS = "\u200c\u200d"
"""Persian, the Indic scripts and emoji such as a family need these, between two signs of their own."""
_FLAG = re.compile("(🏴[\U000e0061-\U000e007a]{5}\U000e007f)")
"""England's, Scotland's and Wales's flags are spelt in invisible tags."""
_NEEDLESS_JOINER = re.compile(
    f"(?<![^\\x00-\\xff{_JOINERS}])[{_JOINERS}]|[{_JOINERS}](?![^\\x00-\\xff{_JOINERS}])"
)


@lru_cache(maxsize=2048)
def harmless(name: str, longest: int = LONGEST) -> str:
    """Return the name as it may be shown. If nothing is left of it, the seat goes by its animal."""
    parts = _FLAG.split(unicodedata.normalize("NFC", " ".join(name.split())))
    text = "".join(part if index % 2 else _visible(part) for index, part in enumerate(parts))
    text = " ".join(_NEEDLESS_JOINER.sub("", text).split())
    text = _INNER_DOT.sub("․", text.translate(_LOOKALIKES))
    if len(text) <= longest:
        return text
    return harmless(text[: longest - 1], longest) + "…"  # The cut may have split a joiner or a flag.


def _visible(text: str) -> str:
    kept: list[str] = []
    marks = 0
    for letter in text:
        category = unicodedata.category(letter)
        if letter in _JOINERS:
            kept.append(letter)
            continue
        # Unassigned code points stay: they are mostly emoji newer than this Python.
        if (category.startswith("C") and category != "Cn") or letter in _BLANKS or letter in _BADGES:
            continue
        marks = marks + 1 if category.startswith("M") else 0
        if marks <= _MOST_MARKS and (not marks or "".join(kept).strip(_JOINERS)):
            kept.append(letter)
    return "".join(kept)
