"""Ties each of a table's questions to the message that shows it. The painter posts and deletes those."""

from tgbot.handlers.taps import Tap
from tgbot.messages import requests
from tgbot.messages.state import Messages, Posted
from tgbot.screens.buttons import GameCommand
from tgbot.storage.ledger import Transaction
from tgbot.table import questions
from tgbot.table.model import Question, Table
from tgbot.table.model.questions import QuestionKind


def ask(tx: Transaction, table: Table, question: Question) -> None:
    """A question that is asked again moves to the foot of the chat."""
    questions.ask(table, question)
    requests.repost(tx.messages(table), question.message_name, tx.clock)


def ask_again(tap: Tap[GameCommand], tx: Transaction, table: Table, question: Question) -> None:
    """Ask in a new message, so that a second tap on the old one is no answer either."""
    messages, name = tx.messages(table), question.message_name
    if messages.name_of(tap.message) == name:
        messages.retire(name)
    elif any(each.message_name == name for each in table.questions):
        return
    ask(tx, table, question)


def tapped(tap: Tap[GameCommand], tx: Transaction, table: Table, kind: QuestionKind) -> list[Question]:
    """The open questions that the tapped message may show: one at most, once their messages are noted."""
    current = (each for each in table.questions if questions.ends(each, tx.clock) > tx.clock.now)
    return [
        each for each in current if each.kind == kind and _may_show(tx.messages(table), tap.message, each)
    ]


def answer(
    tap: Tap[GameCommand], tx: Transaction, table: Table, kind: QuestionKind, *, is_admin: bool = False
) -> Question | None:
    """Close and return the tapper's question on the tapped message. Returns None if that one is over."""
    own = questions.answer(table, tapped(tap, tx, table, kind), tap.user, is_admin=is_admin)
    if tap.is_genuine:
        requests.discard(tx.messages(table), tap.message)
    return own


def _may_show(messages: Messages, message: Posted, question: Question) -> bool:
    if name := messages.name_of(message):
        return name == question.message_name
    # A tap can be quicker than the record of a message that has just been posted.
    live = messages.live.get(question.message_name)
    is_being_posted = live is not None and (live.message is None or bool(live.repost_at))
    return is_being_posted and not any(message.is_same(stale.message) for stale in messages.stale)
