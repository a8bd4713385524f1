"""First words, and the short replies to commands."""

from collections.abc import Sequence
from typing import Literal

from tgbot import buttons
from tgbot.callback_data import Address
from tgbot.model import Person, Table
from tgbot.pictures.scenes import LobbyScene
from tgbot.screens import labels
from tgbot.screens.screen import Button, Row, Screen, Style, bold, button, chosen, keyboard, lines, paragraphs
from tgbot.words import Words, languages

GROUP_COMMANDS = (
    "play",
    "table",
    "stop",
    "rules",
    "learn",
    "settings",
    "stats",
    "language",
    "help",
    "privacy",
    "forget",
)
PRIVATE_COMMANDS = ("start", *GROUP_COMMANDS)


def play_button(words: Words) -> Button:
    return button(words("button-play"), buttons.NewGame("me"), "primary")


def greeting(words: Words, pictures: bool) -> Screen:
    """When the bot joins a group."""
    text = paragraphs(bold(words("welcome-title")), words("welcome-group"))
    return Screen(text, [[play_button(words)]], LobbyScene() if pictures else None)


def start(words: Words, person: Person, running: Table | None, bot_link: str, pictures: bool) -> Screen:
    """/start in private."""
    text = paragraphs(
        bold(words("welcome-title")),
        words("welcome-running" if running else "welcome-private"),
        words("welcome-who") if person.children else "",
    )
    resume = None
    if running:
        resume = button(words("button-continue"), buttons.Continue(Address(running.game_id)), "primary")
    rows: list[Sequence[Button | None]] = [
        [resume],
        *_who_plays(words, person, running),
        [None if person.has_played else button(words("button-learn"), buttons.Learn("start"))],
        [Button(words("button-add-to-group"), url=f"{bot_link}?startgroup=play")],
    ]
    return Screen(text, keyboard(rows), LobbyScene() if pictures else None)


def _who_plays(words: Words, person: Person, running: Table | None) -> list[Row]:
    def new(label: str, who: str | int) -> Button:
        # Naming the running game is what allows it to be given up.
        return button(
            label, buttons.NewGame(str(who), running.game_id if running else ""), chosen(running is None)
        )

    if not person.children:
        return [[new(words("button-new-game" if running else "button-play"), "me")]]
    children = [
        [new(labels.player_name(words, child.mascot, child.name), child.id)] for child in person.children
    ]
    return [*children, [new(words("button-me"), "me"), new(words("button-all-of-us"), "all")]]


def help_page(words: Words, in_group: bool) -> Screen:
    commands = GROUP_COMMANDS if in_group else PRIVATE_COMMANDS
    menu = lines(*(f"/{command} — {words(f'command-{command}')}" for command in commands))
    return Screen(paragraphs(words("help-group" if in_group else "help-private"), menu))


def language_page(words: Words) -> Screen:
    row = [
        button(
            Words(each)("language-name"), buttons.SetLanguage(each, "page"), chosen(each == words.language)
        )
        for each in languages()
    ]
    return Screen(lines(words("language-question")), [row])


def lesson_invitation(words: Words, bot_link: str) -> Screen:
    return Screen(
        lines(words("lesson-in-private")), [[Button(words("button-learn"), url=f"{bot_link}?start=learn")]]
    )


def no_game(words: Words) -> Screen:
    return Screen(lines(words("no-game")), [[play_button(words)]])


def stop_question(table: Table) -> Screen:
    words, address = Words(table.language), Address(table.game_id, table.topic)
    stop = button(words("button-stop"), buttons.Stop(address, True), "danger")
    return Screen(
        lines(words("stop-question")), [[stop, button(words("button-play-on"), buttons.Stop(address, False))]]
    )


def forget_question(words: Words, in_group: bool, asked_at: int) -> Screen:
    def answer(key: str, whose: Literal["me", "chat", "no"], style: Style | None = None) -> Row:
        return [button(words(key), buttons.Forget(whose, asked_at), style)]

    rows = [answer("button-forget-me", "me", "danger"), answer("button-cancel", "no")]
    if in_group:
        rows.insert(1, answer("button-forget-chat", "chat", "danger"))
    return Screen(paragraphs(words("forget-question"), words("forget-group") if in_group else ""), rows)


def note(text: str) -> Screen:
    return Screen(lines(text))
