"""Finding a token or a proxy in whatever was pasted."""

import re
import unicodedata
from urllib.parse import parse_qsl, quote, unquote

from tgbot.common.environment import QUOTES

SECRET_LENGTH = 35
"""Of the part after the colon in today's tokens. Nobody promises it, so it is only a second guess."""

_TOKEN = re.compile(r"(\d{3,}) ?: ?([\w-]{20,})", re.ASCII)
_TERMINAL_CODES = re.compile(r"\x1b\[[\d;]*[~A-Za-z]")
_TELEGRAM_LINK = re.compile(r"(?:tg://|\b(?:t|telegram)\.me/)(socks|proxy)\?(\S+)")


def tokens_in(lines: list[str]) -> list[str]:
    """What may be the token, likeliest first: the newest of several, and then as cut from glued text."""
    text = _plain("\n".join(lines))
    found = [f"{bot}:{secret}" for bot, secret in reversed(_TOKEN.findall(text))]
    glued = re.findall(rf"(\d{{3,}}) ?:\s*((?:[\w-]\s*){{{SECRET_LENGTH}}})", text, re.ASCII)
    found += [f"{bot}:{''.join(secret.split())}" for bot, secret in reversed(glued)]
    found += re.findall(r"\A\d+:[\w-]+\Z", text.strip(), re.ASCII)
    return list(dict.fromkeys(found))


def completes_token(line: str, following: str) -> bool:
    """Whether a token was broken over these two lines, as a narrow window or a letter does."""
    start = re.search(r"\d{3,}:([\w-]*)$", _plain(line), re.ASCII)
    return bool(start and re.fullmatch(r"[\w-]+", following) and len(start[1] + following) == SECRET_LENGTH)


def is_prose(line: str) -> bool:
    return len(line.split()) >= 4


def is_mtproto(text: str) -> bool:
    link = _TELEGRAM_LINK.search(text)
    return bool(link and link[1] == "proxy")


def proxies_in(text: str) -> list[str]:
    """The addresses that it may mean. One with no scheme may be of either kind."""
    text = text.strip().removeprefix("BOT_PROXY=").strip(QUOTES + " ")
    if link := _TELEGRAM_LINK.search(text):
        fields = dict(parse_qsl(link[2]))
        place = f"{fields.get('server', '')}:{fields.get('port', '')}"
        return [f"socks5://{_login(fields.get('user', ''), fields.get('pass', ''))}{place}"]
    scheme, _, rest = text.partition("://") if "://" in text else ("", "", text)
    login, _, place = rest.rpartition("@")
    if not login and (seller := re.fullmatch(r"([\w.-]+:\d+):(.+:.+)", place)):  # host:port:user:password
        place, login = seller.groups()
    user, _, password = login.partition(":")
    address = _login(unquote(user), unquote(password)) + place.rstrip("/")
    if not scheme and not re.search(r":\d+$", address):
        return []
    schemes = {"": ["socks5", "http"], "socks": ["socks5"]}.get(scheme.lower(), [scheme.lower()])
    return [f"{each}://{address}" for each in schemes]


def _login(user: str, password: str) -> str:
    return f"{quote(user, safe='')}:{quote(password, safe='')}@" if user else ""


def _plain(text: str) -> str:
    """Without what chats, editors and terminals add unseen."""
    text = unicodedata.normalize("NFKC", unquote(_TERMINAL_CODES.sub("", text))).replace("\\_", "_")
    shown = (letter for letter in text if unicodedata.category(letter) != "Cf")
    return "".join("-" if unicodedata.category(letter) == "Pd" else letter for letter in shown)
