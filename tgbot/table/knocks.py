"""Who may knock and how often, so that strangers cannot pester a family."""

import zlib

from tgbot.table.model.knocks import Answer, Asked, Knock, Knocks

DAY = 24 * 3600
WAITS_FOR = 7 * DAY
"""A knock lapses if nobody answers it in this time. The limits look as far back."""
MOST_A_DAY = 5
MOST_BY_ONE = 2
"""One person may knock for their private chat and for a group."""


def knock(knocks: Knocks, new: Knock, knocker: int, *, is_family: bool) -> bool:
    """Return whether the family is to be asked. The limits do not hold back a group of the family's own."""
    drop_lapsed(knocks, new.at)
    asked = Asked(new.at, _checksum(new.chat), _checksum(knocker))
    is_refused = (own := knocks.of(knocker)) is not None and own.answer == "no"
    if knocks.of(new.chat) or not (is_family or (_is_within_limits(knocks, asked) and not is_refused)):
        return False
    knocks.knocks.append(new)
    knocks.asked.append(asked)
    return True


def answer(knocks: Knocks, chat: int, given: Answer) -> bool:
    """Return whether the answer is news."""
    found = knocks.of(chat)
    if found is None or found.answer == given:
        return False
    found.answer = given
    if given == "in":
        _uncount(knocks, chat)
    return True


def withdraw(knocks: Knocks, chat: int) -> None:
    """Nobody got the question, so the chat may knock again at once."""
    knocks.knocks = [each for each in knocks.knocks if each.chat != chat or each.answer]
    _uncount(knocks, chat)


def forget(knocks: Knocks, *chats: int) -> None:
    knocks.knocks = [each for each in knocks.knocks if each.chat not in chats]
    knocks.languages = {user: code for user, code in knocks.languages.items() if user not in chats}


def drop_lapsed(knocks: Knocks, now: float) -> None:
    knocks.knocks = [each for each in knocks.knocks if each.answer or abs(now - each.at) < WAITS_FOR]
    knocks.asked = [each for each in knocks.asked if abs(now - each.at) < WAITS_FOR]


def _is_within_limits(knocks: Knocks, new: Asked) -> bool:
    return (
        not any(each.chat == new.chat for each in knocks.asked)
        and sum(each.knocker == new.knocker for each in knocks.asked) < MOST_BY_ONE
        and sum(new.at - each.at < DAY for each in knocks.asked) < MOST_A_DAY
    )


def _uncount(knocks: Knocks, chat: int) -> None:
    knocks.asked = [each for each in knocks.asked if each.chat != _checksum(chat)]


def _checksum(chat: int) -> int:
    return zlib.crc32(b"%d" % chat) % 2**20
