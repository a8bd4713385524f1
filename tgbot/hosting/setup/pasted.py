"""Finding a token or a proxy in whatever was pasted."""

import re
import unicodedata
from urllib.parse import parse_qsl, quote, unquote

from tgbot.common.environment import QUOTES
from tgbot.common.host import Phrase
from tgbot.common.words import languages

SECRET_LENGTH = 35
"""How long the part after the colon is in today's tokens. Nobody promises it, so it is a second guess."""

_TOKEN = re.compile(r"(\d{3,}) ?: ?([\w-]{20,})", re.ASCII)
_TERMINAL_CODES = re.compile(r"\x1b\[[\d;]*[~A-Za-z]")
_TELEGRAM_LINK = re.compile(r"(?:tg://|\b(?:t|telegram)\.me/)(socks|proxy)\?(\S+)")
_PLACE = r"(?P<host>[\w.-]+|\[[\da-fA-F:]+\])[:;|\s]+(?P<port>\d{1,5})"
_LOGIN = r"(?P<user>[^:;|\s]+)(?:[:;|\s]+(?P<password>\S+))"
_PROXY_FORMS = (
    rf"{_PLACE}/?",
    rf"{_LOGIN}?@{_PLACE}/?",
    rf"{_PLACE}[@:;|\s]+{_LOGIN}",
    rf"{_LOGIN}[:;|\s]+{_PLACE}",
)
_VPN_LINK = re.compile(
    r"\b(vless|vmess|trojan|ssr?|ssconf|hysteria2?|hy2|tuic|wireguard|wg|vpn|happ|hiddify|sing-box|clash|v2ray\w*)://"
    r"|^https?://[^/@]+/[^/\s]"  # A subscription has a path, which a proxy's address never has.
    r"(?!.*@)",
    re.IGNORECASE,
)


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


def is_vpn_link(text: str) -> bool:
    return bool(_VPN_LINK.search(text)) and not _TELEGRAM_LINK.search(text)


def speaks_of_a_vpn(text: str) -> bool:
    words = " ".join(Phrase("host-setup-vpn-words").in_language(code) for code in languages()).split()
    return any(word in text.casefold() for word in words)


def proxies_in(text: str) -> list[str]:
    """The addresses that the text may mean, as sellers write them. With no scheme it may be SOCKS or HTTP."""
    text = text.strip().removeprefix("BOT_PROXY=").strip(QUOTES + " ")
    if link := _TELEGRAM_LINK.search(text):
        fields = dict(parse_qsl(link[2]))
        place = f"{fields.get('server', '')}:{fields.get('port', '')}"
        return [f"socks5://{_login(fields.get('user', ''), fields.get('pass', ''))}{place}"]
    scheme, _, rest = text.partition("://") if "://" in text else ("", "", text)
    schemes = {"": ["socks5", "http"], "socks": ["socks5"]}.get(scheme.lower(), [scheme.lower()])
    # A password of digits looks like a port, so a form whose host has a dot in it is the likelier.
    matches = [found for form in _PROXY_FORMS if (found := re.fullmatch(form, rest))]
    if not (found := min(matches, key=lambda each: "." not in each["host"], default=None)):
        return [text] if scheme else []
    user, password = (unquote(found.groupdict().get(name) or "") for name in ("user", "password"))
    return [f"{each}://{_login(user, password)}{found['host']}:{found['port']}" for each in schemes]


def _login(user: str, password: str) -> str:
    return f"{quote(user, safe='')}:{quote(password, safe='')}@" if user else ""


def _plain(text: str) -> str:
    """The text without what chats, editors and terminals add unseen."""
    text = unicodedata.normalize("NFKC", unquote(_TERMINAL_CODES.sub("", text))).replace("\\_", "_")
    shown = (letter for letter in text if unicodedata.category(letter) != "Cf")
    return "".join("-" if unicodedata.category(letter) == "Pd" else letter for letter in shown)
