"""Deep links to the bot: t.me/BOT?start=… and t.me/BOT?startgroup=…"""

import re
from typing import NamedTuple

_LINK = re.compile(
    r"(?:https?://)?t\.me/(?P<bot>\w+)/?"
    r"(?:\?(?P<verb>start|startgroup)(?:=(?P<payload>[A-Za-z0-9_-]{0,64}))?(?:&.*)?)?"
)


class DeepLink(NamedTuple):
    # None for a plain link, which only opens the private chat.
    verb: str | None
    payload: str


def deep_link(url: str, bot_username: str) -> DeepLink | None:
    link = _LINK.fullmatch(url)
    if link and link["bot"].lower() == bot_username.lower():
        return DeepLink(link["verb"], link["payload"] or "")
    return None
