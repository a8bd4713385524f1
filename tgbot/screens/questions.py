"""The questions that come before whatever cannot be undone, and the question about a child's name."""

from typing import Literal, assert_never

from tgbot.common.words import Words
from tgbot.screens import buttons, labels
from tgbot.screens.callback_data import Address
from tgbot.screens.pictures.signs import CHARACTERS
from tgbot.screens.screen import Row, Screen, Style, button, lines, mention, paragraphs
from tgbot.table.model import Phase, Question, Table


def screen(table: Table, question: Question) -> Screen:
    words = Words(table.language)
    address = Address.of(table, elsewhere=question.in_private)
    match question.kind:
        case "stop":
            return _stop(words, table, question, address)
        case "leave":
            who = ", ".join(labels.seat_name(words, seat) for seat in table.seats_of(question.user))
            yes = button(words("button-leave"), buttons.AnswerLeave(address, True), "danger")
            stay = button(words("button-stay"), buttons.AnswerLeave(address, False))
            return Screen(lines(words("leave-question", who=who)), [[stay, yes]])
        case "seat":
            yes = button(words("button-sit-down"), buttons.AnswerSeat(address, True), "primary")
            no = button(words("button-cancel"), buttons.AnswerSeat(address, False))
            text = words("seat-question", sign=CHARACTERS[question.mascot or "fox"])
            return Screen(mention(text, question.user), [[no, yes]])
        case "name":  # The mention makes Telegram open the reply field for this parent alone.
            text = name_text(words, question)
            return Screen(mention(text, question.user), asks_for=words("lobby-name-placeholder"))
        case _:
            assert_never(question.kind)


def which_game(table: Table, *, from_elsewhere: bool = False) -> str:
    """The variant of a sentence that names this game, since a private chat can hold several."""
    if table.is_lesson:
        return "lesson"
    return "group" if from_elsewhere else "lobby" if table.phase is Phase.LOBBY else "here"


def _stop(words: Words, table: Table, question: Question, address: Address) -> Screen:
    which, title = which_game(table, from_elsewhere=question.in_private), labels.isolated(table.title)
    players = ", ".join(labels.seat_name(words, seat) for seat in table.seats)
    text = lines(
        words("stop-anew-question" if question.then else "stop-question", which=which, title=title),
        words("stop-players", who=players) if table.phase is Phase.PLAYING and not table.is_lesson else "",
    )
    yes = "button-give-up-game" if question.then else "button-stop"
    no = "button-keep" if table.paused else "button-play-on"
    rows = [
        [button(words(yes), buttons.AnswerStop(address, True), "danger")],
        [button(words(no), buttons.AnswerStop(address, False))],
    ]
    return Screen(text, rows)


def name_text(words: Words, question: Question) -> str:
    return words("lobby-name-question", sign=CHARACTERS[question.mascot or "fox"])


def forget(words: Words, who: str, asker: int, asked_at: int, *, in_group: bool) -> Screen:
    """`who` is empty for an admin who speaks as the group, and has no data of their own here."""

    def answer(key: str, whose: Literal["me", "chat", "no"], style: Style | None = None) -> Row:
        return [button(words(key), buttons.Forget(whose, asked_at, asker), style)]

    rows = [answer("button-forget-me", "me", "danger")] if who else []
    rows += [answer("button-forget-chat", "chat", "danger")] if in_group else []
    text = paragraphs(
        who and words("forget-question", who=labels.isolated(who)),
        words("forget-group") if in_group else "",
        words("forget-messages-stay"),
    )
    return Screen(text, [*rows, answer("button-cancel", "no")])
