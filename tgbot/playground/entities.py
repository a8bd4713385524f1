"""Formatted text: Telegram's entities, measured in UTF-16 units, and those it finds by itself."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct, structs

from tgbot.playground.errors import Json


class Entity(Struct, frozen=True, omit_defaults=True):
    type: str
    offset: int
    length: int
    url: str | None = None
    user: Json | None = None

    @property
    def end(self) -> int:
        return self.offset + self.length

    def of(self, text: str) -> str:
        """The part of `text` that this entity covers."""
        return text.encode("utf-16-le")[2 * self.offset : 2 * self.end].decode("utf-16-le")


# Telegram knows which top-level domains exist. Taking any for real errs toward seeing a link.
_HOST = r"(?:[\w-]{1,63}\.){1,8}(?:[A-Za-z]{2,24}|рф|рус|укр|бел)(?!\w)"
_PATH = r"""[^\s<>"«»]*[^\s<>"«».,:;!?')]"""
_LIVE_TEXT = re.compile(
    rf"""
      (?P<email>(?<![\w.+-])[\w.+-]{{1,64}}@{_HOST})
    | (?P<url>\b(?i:https?|ftp|tg|ton)://{_PATH} | (?<![\w@-]){_HOST}(?:/{_PATH})?)
    | (?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{{1,64}}(?:@[A-Za-z0-9_]{{3,32}})?(?![\w/<>]))
    | (?P<mention>(?<!\w)@[A-Za-z0-9_]{{3,32}}(?!\w))
    | (?P<hashtag>(?<!\w)\#\d*[^\W\d]\w*)
    | (?P<cashtag>(?<![\w$])\$[A-Z]{{1,8}}(?![\w$]))
    """,
    re.VERBOSE,
)
# That search is slow, so it runs only on the words that hold one of its signs.
_SUSPECT_WORD = re.compile(r"(?<!\S)[^\s/@#$.]*+[/@#$.]\S+")
_INERT = frozenset({"code", "pre", "text_link", "text_mention"})
_BLANK = " \t\r\n"


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def finish(text: str, marked: Iterable[Entity] = ()) -> tuple[str, tuple[Entity, ...]]:
    """Trim the text and add the commands, mentions, links and hashtags that Telegram would light up."""
    lead = len(text) - len(text.lstrip(_BLANK))
    text = text.strip(_BLANK)
    size = utf16_length(text)
    entities = []
    for entity in marked:
        start, end = max(entity.offset - lead, 0), min(entity.end - lead, size)
        if start < end:
            entities.append(structs.replace(entity, offset=start, length=end - start))
    inert = [entity for entity in entities if entity.type in _INERT]
    entities += [
        found
        for found in _detect(text)
        if not any(found.offset < other.end and other.offset < found.end for other in inert)
    ]
    return text, tuple(sorted(entities, key=lambda entity: (entity.offset, -entity.length)))


def _detect(text: str) -> Iterator[Entity]:
    for word in _SUSPECT_WORD.finditer(text):
        for match in _LIVE_TEXT.finditer(text, *word.span()):
            yield Entity(str(match.lastgroup), utf16_length(text[: match.start()]), utf16_length(match[0]))
