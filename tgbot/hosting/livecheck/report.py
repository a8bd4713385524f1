"""What was found. It holds no name, id or token, so the host can pass it on."""

from collections.abc import Iterator
from enum import StrEnum, auto

from tgbot.common.host import Phrase


class Question(StrEnum):
    MEMBERS = auto()
    SENT = auto()
    SHOWN = auto()
    SECRET = auto()
    OLD_PHONE = auto()
    AFTER_ANSWER = auto()
    PICTURE = auto()
    UPLOAD = auto()
    FILE_ID = auto()
    ANIMATION = auto()
    OLD_BUTTON = auto()
    COUNTED = auto()
    EDITABLE = auto()
    DELETED = auto()
    EXPIRY = auto()


_REMEDIED = (Question.SENT, Question.SHOWN, Question.SECRET, Question.OLD_PHONE)
"""A no to any of these means that someone needs their cards in the private chat."""


class Report:
    def __init__(self) -> None:
        self.answers: dict[Question, bool] = {}
        """A question that is not here is untested."""
        self._details = {Question.EXPIRY: Phrase("host-live-takes-days")}
        self._notes: list[Phrase] = []
        self.finished = False

    def answer(self, question: Question, yes: bool, detail: Phrase | None = None) -> None:
        self.answers[question] = yes
        self.explain(question, detail)

    def explain(self, question: Question, detail: Phrase | None) -> None:
        if detail:
            self._details[question] = detail

    def note(self, remark: Phrase) -> None:
        self._notes.append(remark)

    @property
    def passed(self) -> bool:
        """Only a leak fails a finished check. The bot works around every other finding."""
        return self.finished and self.answers.get(Question.SECRET, True)

    def lines(self) -> Iterator[Phrase]:
        yield Phrase("host-live-report")
        for question in Question:
            word = {True: "yes", False: "no", None: "untested"}[self.answers.get(question)]
            answer = Phrase(f"host-live-answer-{word}")
            if detail := self._details.get(question):
                answer = Phrase("host-live-detailed", answer=answer, detail=detail)
            asked = Phrase(f"host-live-question-{question.replace('_', '-')}")
            yield Phrase("host-live-finding", question=asked, answer=answer)
        if self.answers.get(Question.SECRET) is False:
            yield Phrase("host-live-leak")
        elif any(self.answers.get(question) is False for question in _REMEDIED):
            yield Phrase("host-live-use-private")
        yield from self._notes
