"""Makes a name safe to show: short, visible, and never a command, mention or link."""

import re
import unicodedata

LONGEST = 16

_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5"
"""Letters and marks that draw nothing."""
_BADGES = "🦊🐻🐰🐸🦉🐣🤖🧙"
"""These tell the seats apart, so no name may wear one."""
_LOOKALIKES = str.maketrans("/@#$", "∕＠＃＄")
_INNER_DOT = re.compile(r"[.。](?=\w)")
_MOST_MARKS = 2


def harmless(name: str, longest: int = LONGEST) -> str:
    """May be empty, and then the seat goes by its mascot."""
    kept: list[str] = []
    marks = 0
    for letter in unicodedata.normalize("NFC", " ".join(name.split())):
        category = unicodedata.category(letter)
        # Unassigned code points stay: they are mostly emoji newer than this Python.
        if (category.startswith("C") and category != "Cn") or letter in _BLANKS or letter in _BADGES:
            continue
        marks = marks + 1 if category.startswith("M") else 0
        if marks <= _MOST_MARKS and (kept or not marks):
            kept.append(letter)
    text = _INNER_DOT.sub("․", " ".join("".join(kept).split()).translate(_LOOKALIKES))
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"
