"""Questions that a table has put to someone. A question belongs to whoever was asked."""

from typing import Literal

from tgbot.table.clock import Clock
from tgbot.table.model import Question, Table
from tgbot.table.refusals import Refused, Why

LASTS = 3600
"""Seconds, whatever the time scale. An old yes must not end what has been played since."""
CORRECT_WITHIN = 60
"""How long the question about a name stays once it is answered, for a second reply to correct the first."""
MOST = 6


def ask(table: Table, question: Question) -> None:
    others = [each for each in table.questions if _subject(each) != _subject(question)]
    table.questions = [*others, question][-MOST:]


def answer(
    table: Table, kind: Literal["stop", "leave"], user: int, clock: Clock, *, is_admin: bool = False
) -> Question | None:
    """Close this user's question and return it. None if nobody has been asked, as with a very old button."""
    asked = [each for each in table.questions if each.kind == kind and ends(each, clock) > clock.now]
    own = next((each for each in asked if each.user == user or (is_admin and not each.user)), None)
    if own:
        table.questions.remove(own)
    elif asked:
        raise Refused(Why.NOT_YOUR_QUESTION)
    return own


def ends(question: Question, clock: Clock) -> float:
    return clock.after(question.at, CORRECT_WITHIN) if question.answered else question.at + LASTS


def clear_ended(table: Table, clock: Clock) -> None:
    table.questions = [each for each in table.questions if ends(each, clock) > clock.now]


def _subject(question: Question) -> tuple[str, int, int]:
    return question.kind, question.user, question.child
