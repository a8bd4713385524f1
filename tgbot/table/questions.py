"""A table's open questions. Each belongs to whoever was asked, and lapses when they play on."""

from collections.abc import Sequence

from tgbot.table.clock import Clock
from tgbot.table.model import Question, Table
from tgbot.table.refusals import Refused, Why

LASTS = 600
"""The seconds, whatever the time scale, after which a question lapses though its asker has done nothing."""
CORRECT_WITHIN = 60
"""How long the question about a name stays once it is answered, for a second reply to correct the first."""
MOST = 6


def ask(table: Table, question: Question) -> None:
    others = [each for each in table.questions if each.message_name != question.message_name]
    table.questions = [*others, question][-MOST:]


def answer(table: Table, asked: Sequence[Question], user: int, *, is_admin: bool = False) -> Question | None:
    """Close and return this user's question among those `asked`. Returns None if none is asked of anyone."""
    own = next((each for each in asked if each.user == user or (is_admin and not each.user)), None)
    if own:
        table.questions.remove(own)
    elif asked:
        raise Refused(Why.NOT_YOUR_QUESTION)
    return own


def lapse(table: Table, user: int) -> None:
    """Withdraw the questions of someone who has turned to something else."""
    table.questions = [each for each in table.questions if each.user != user]


def ends(question: Question, clock: Clock) -> float:
    return clock.after(question.at, CORRECT_WITHIN) if question.answered else question.at + LASTS


def clear_ended(table: Table, clock: Clock) -> None:
    table.questions = [each for each in table.questions if ends(each, clock) > clock.now]
