"""The question about a knock, and /guests."""

from collections.abc import Sequence

from tgbot.common.words import Words
from tgbot.screens import labels
from tgbot.screens.callback_data import Command
from tgbot.screens.screen import Screen, bold, button, keyboard, lines, paragraphs
from tgbot.table.model import is_group
from tgbot.table.model.knocks import Answer, Knock

ON_A_PAGE = 6
_SIGNS: dict[Answer | None, str] = {"in": "✅", "no": "🚫", None: "🚪"}


class AnswerKnock(Command, frozen=True):
    verb = "knock"
    answer: Answer
    number: int
    """The chat's id without its sign."""
    of_group: bool = False
    page: int = 0
    """The page of /guests that has the button, or 0 for a question."""

    @property
    def chat(self) -> int:
        return -self.number if self.of_group else self.number


class GuestsPage(Command, frozen=True):
    verb = "guests"
    page: int


def question(words: Words, knock: Knock, knocker: str, username: str | None) -> Screen:
    who = " ".join(filter(None, [labels.isolated(knocker) or "🙂", username and f"(@{username})"]))
    if is_group(knock.chat):
        text = bold(words("knock-group", name=_name(knock))), words("knock-group.effect", who=who)
    else:
        text = bold(words("knock-person", who=who)), words("knock-person.effect")
    row = [
        button(words("button-let-in"), _answer(knock, "in"), "primary"),
        button(words("button-keep-out"), _answer(knock, "no")),
    ]
    return Screen(paragraphs(*text), [row])


def answered(words: Words, knock: Knock) -> Screen:
    is_in = knock.answer == "in"
    text = lines(
        words("knock-is-in" if is_in else "knock-is-out", name=_name(knock)), words("knock-see-guests")
    )
    undo = button(
        words("button-shut-out" if is_in else "button-let-in"), _answer(knock, "no" if is_in else "in")
    )
    return Screen(text, [[undo]])


def guests(words: Words, knocks: Sequence[Knock], page: int) -> Screen:
    """The latest knocks come first."""
    if not knocks:
        return Screen(paragraphs(bold(words("knock-guests")), words("knock-guests.none")))
    last = (len(knocks) - 1) // ON_A_PAGE + 1
    page = max(1, min(page, last))
    rows = [
        [
            button(
                f"{_SIGNS[each.answer]} {_name(each)}",
                _answer(each, "no" if each.answer == "in" else "in", page),
            )
        ]
        for each in knocks[::-1][(page - 1) * ON_A_PAGE : page * ON_A_PAGE]
    ]
    arrows = [
        button(sign, GuestsPage(to)) for sign, to in (("◀️", page - 1), ("▶️", page + 1)) if 1 <= to <= last
    ]
    return Screen(
        paragraphs(bold(words("knock-guests")), words("knock-guests.how")), keyboard([*rows, arrows])
    )


def _answer(knock: Knock, answer: Answer, page: int = 0) -> AnswerKnock:
    return AnswerKnock(answer, abs(knock.chat), is_group(knock.chat), page)


def _name(knock: Knock) -> str:
    return "👪 " * is_group(knock.chat) + (labels.isolated(knock.name) or "🙂")
