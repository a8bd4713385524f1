"""What a tap asked for, and whether its answer says that it counted."""

from collections import defaultdict
from typing import NamedTuple

from tests.support.players import GOT_IT
from tgbot.playground.messages import Toast
from tgbot.playground.taps import Tap
from tgbot.table.double_taps import WITHIN

LONGEST_DELAY = 60
"""Seconds after which a tap that got no answer is no longer on its way."""


class Press(NamedTuple):
    """What a `move` button's data says."""

    game_id: str
    step: int
    action: str
    argument: str

    @classmethod
    def of(cls, data):
        """Return None for any other button."""
        if not data.startswith("move:"):
            return None
        _, address, step, action, *argument = data.split(":")
        return cls(address[:6], int(step), action, "".join(argument))


class Touch(NamedTuple):
    """One delivery of a tap. Its times are `time.monotonic()`, which all processes share."""

    tap: Tap
    data: str
    sent_at: float
    is_resent: bool = False

    @property
    def done_at(self):
        """By when the bot had dealt with it. A tap's one answer tells of its first delivery alone."""
        is_answered = self.tap.answered_at >= self.sent_at and not self.is_resent
        return self.tap.answered_at if is_answered else self.sent_at + LONGEST_DELAY


def game_of(message):
    """The game id on the message's buttons."""
    for button in message.buttons:
        verb, _, rest = (button.data or "").partition(":")
        if verb in ("deal", "seat", "children", "hand", "join", "move", "react", "here", "pause", "again"):
            return rest[:6]
    return None


def is_granted(toast):
    """A refusal always has words of its own. The ignored half of a double tap looks granted too."""
    return toast is not None and (toast == Toast() or toast.text in GOT_IT)


def accepted(touches, kills, time_scale):
    """Return those of one person's taps that the bot is known to have accepted.

    An empty toast proves that only if no other tap can have been taken just before.
    """
    window, found = WITHIN * time_scale, set()
    for index, touch in enumerate(touches):
        tap = touch.tap
        if not is_granted(tap.toast) or touch.is_resent:
            continue
        has_follower = any(each.sent_at < tap.answered_at for each in touches[index + 1 : index + 2])
        if tap.toast.text or not (has_follower or _is_too_soon(touch, touches[:index], kills, window)):
            found.add(tap)
    return found


def _is_too_soon(touch, earlier, kills, window):
    """A chat's taps are taken in order, but a worker that dies leaves its last ones to be taken again."""
    if any(each.tap.answered_at + window > touch.sent_at for each in earlier):
        return True  # A tap that is asked for again is answered out of its turn.
    by_chat = defaultdict(list)
    for each in earlier:
        by_chat[each.tap.chat_id].append(each)
    return any(
        last.done_at + window > touch.sent_at
        or any(last.sent_at < kill < min(touch.done_at, last.done_at + LONGEST_DELAY) for kill in kills)
        for *_, last in by_chat.values()
    )
