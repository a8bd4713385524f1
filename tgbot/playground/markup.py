"""Telegram's HTML dialect. A general HTML parser would forgive what Telegram refuses."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from tgbot.playground.accounts import Account
from tgbot.playground.entities import Entity, utf16_length
from tgbot.playground.errors import ApiError, bad_request

_TAGS = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
_TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>])*+)(>?)""")
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#(\d{1,7})|#x([0-9A-Fa-f]{1,6}));?")
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_USER_LINK = re.compile(r"tg://user\?id=(\d{1,19})")


class _OpenTag(NamedTuple):
    name: str
    offset: int
    attributes: dict[str, str]


def parse_html(source: str, accounts: Mapping[int, Account]) -> tuple[str, list[Entity]]:
    pieces: list[str] = []
    entities: list[Entity] = []
    stack: list[_OpenTag] = []
    position = offset = 0
    for tag in _TAG.finditer(source):
        pieces.append(_unescape(source[position : tag.start()]))
        offset += utf16_length(pieces[-1])
        position = tag.end()
        if not tag[1]:
            stack.append(_open(tag, offset))
        elif entity := _entity(_close(tag, stack), offset, accounts):
            entities.append(entity)
    if stack:
        raise bad_request(
            f"can't parse entities: Can't find end tag corresponding to start tag \"{stack[-1].name}\""
        )
    return "".join(pieces) + _unescape(source[position:]), entities


def _open(tag: re.Match[str], offset: int) -> _OpenTag:
    name = tag[2].lower()
    if tag.end(2) == len(tag.string):
        raise _error(tag, "Unclosed start tag")
    if name not in _TAGS:
        raise _error(tag, f'Unsupported start tag "{name}"')
    if not tag[4]:
        raise _error(tag, "Unclosed start tag")
    attributes = {key: _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(tag[3])}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _error(tag, 'Tag "span" must have class "tg-spoiler"')
    return _OpenTag(name, offset, attributes)


def _close(tag: re.Match[str], stack: list[_OpenTag]) -> _OpenTag:
    if not stack:
        raise _error(tag, "Unexpected end tag")
    if not tag[4] or tag[3].strip():
        raise _error(tag, "Unclosed end tag")
    name, opened = tag[2].lower(), stack.pop()
    if name and name != opened.name:
        raise _error(tag, "Unmatched end tag", f', expected "</{opened.name}>", found "</{name}>"')
    return opened


def _entity(tag: _OpenTag, end: int, accounts: Mapping[int, Account]) -> Entity | None:
    length = end - tag.offset
    if tag.name == "blockquote" and "expandable" in tag.attributes:
        return Entity("expandable_blockquote", tag.offset, length)
    if tag.name != "a":
        return Entity(_TAGS[tag.name], tag.offset, length)
    # A link that leads nowhere is left as plain text.
    url = tag.attributes.get("href", "")
    if mention := _USER_LINK.fullmatch(url):
        account = accounts.get(int(mention[1]))
        return Entity("text_mention", tag.offset, length, user=account.as_json()) if account else None
    if url.startswith(("http://", "https://", "tg://")):
        return Entity("text_link", tag.offset, length, url=url)
    return None


def _unescape(text: str) -> str:
    return _ESCAPE.sub(_character, text) if "&" in text else text


def _character(escape: re.Match[str]) -> str:
    if escape[1]:
        return _NAMED[escape[1]]
    code = int(escape[2]) if escape[2] else int(escape[3], 16)
    if 0xD800 <= code <= 0xDFFF:
        raise bad_request("can't parse entities: Text contains invalid Unicode characters")
    return chr(code) if 0 < code < 0x10FFFF else escape[0]


def _error(tag: re.Match[str], problem: str, detail: str = "") -> ApiError:
    place = len(tag.string[: tag.start()].encode())
    return bad_request(f"can't parse entities: {problem} at byte offset {place}{detail}")
