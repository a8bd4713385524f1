"""Whatever ends or erases something is asked first; and so is a child's name."""

from typing import Literal

from tgbot.common.words import Words
from tgbot.screens import buttons, labels
from tgbot.screens.callback_data import Address
from tgbot.screens.pictures.signs import CHARACTERS
from tgbot.screens.screen import Row, Screen, Style, button, lines, mention, paragraphs
from tgbot.table.model import Phase, Question, Table


def stop(table: Table, question: Question, asked_in: int) -> Screen:
    """Names the game, since a private chat can hold several."""
    words = Words(table.language)
    elsewhere = table.chat if table.chat != asked_in else 0
    address = Address(table.game_id, table.topic, elsewhere)
    which = (
        "lesson"
        if table.is_lesson
        else "group"
        if elsewhere
        else "lobby"
        if table.phase is Phase.LOBBY
        else "here"
    )
    players = ", ".join(labels.seat_name(words, seat) for seat in table.seats)
    text = lines(
        words(
            "stop-anew-question" if question.then else "stop-question",
            which=which,
            title=labels.isolated(table.title),
        ),
        words("stop-players", who=players) if table.phase is Phase.PLAYING and not table.is_lesson else "",
    )
    yes = button(
        words("button-give-up-game" if question.then else "button-stop"),
        buttons.AnswerStop(address, True),
        "danger",
    )
    return Screen(text, [[yes], [button(words("button-play-on"), buttons.AnswerStop(address, False))]])


def leave(table: Table, user: int) -> Screen:
    words, address = Words(table.language), Address(table.game_id, table.topic)
    who = ", ".join(labels.seat_name(words, seat) for seat in table.seats_of(user))
    yes = button(words("button-leave"), buttons.AnswerLeave(address, True), "danger")
    stay = button(words("button-stay"), buttons.AnswerLeave(address, False))
    return Screen(lines(words("leave-question", who=who)), [[stay, yes]])


def name(table: Table, question: Question) -> Screen:
    """The mention makes Telegram open the reply field for this parent alone."""
    words = Words(table.language)
    text = name_text(words, question)
    return Screen(mention(text, question.user), asks_for=words("lobby-name-placeholder"))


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
