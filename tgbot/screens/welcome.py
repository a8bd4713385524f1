"""The front page, the greeting, and the short replies to commands."""

from collections.abc import Sequence

from tgbot.common.words import Words, languages
from tgbot.screens import buttons, labels
from tgbot.screens.callback_data import Address
from tgbot.screens.pictures.scenes.play import LobbyScene
from tgbot.screens.questions import which_game
from tgbot.screens.screen import Button, Row, Screen, Style, bold, button, chosen, keyboard, lines, paragraphs
from tgbot.screens.seat_pages import child_names
from tgbot.table.model import Person, Table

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


def menu(words: Words, commands: Sequence[str]) -> list[tuple[str, str]]:
    return [(command, words(f"command-{command}")) for command in commands]


def play_button(words: Words, style: Style = "primary") -> Button:
    return button(words("button-play"), buttons.NewGame("me"), style)


def greeting(words: Words, pictures: bool) -> Screen:
    """What the bot says when it joins a group."""
    text = paragraphs(bold(words("welcome-title")), words("welcome-group"))
    return Screen(text, [[play_button(words)]], LobbyScene() if pictures else None)


def start(
    words: Words,
    person: Person,
    bot_link: str,
    pictures: bool,
    *,
    puzzled: bool = False,
    lesson_left: bool = False,
) -> Screen:
    """The front page. It answers /start in private, and whatever the bot cannot read."""
    text = paragraphs(
        bold(words("welcome-title")),
        words("welcome-puzzled" if puzzled else "welcome-private"),
        words("welcome-who") if person.children else "",
    )
    learn = button(words("button-learn"), buttons.Learn("start"))
    rows: list[Sequence[Button | None]] = [
        *_who_plays(words, person),
        [_back_to_lesson(words) if lesson_left else None if person.has_played else learn],
        [Button(words("button-add-to-group"), url=f"{bot_link}?startgroup=play")],
    ]
    return Screen(text, keyboard(rows), LobbyScene() if pictures else None)


def running(
    words: Words, table: Table, own: Table | None, bot_link: str, *, lesson_left: bool = False
) -> Screen:
    """The front page while a game or the lesson waits. `own` is the game that a new one would replace."""
    address = Address.of(table, elsewhere=table.in_group)
    which = which_game(table, from_elsewhere=table.in_group)
    new = buttons.NewGame("me", own.game_id if own else "")
    rows = [
        [button(words("button-continue"), buttons.Continue(address), "success")],
        [button(words("button-new-game"), new)],
        *([[_back_to_lesson(words)]] if lesson_left else []),
        [Button(words("button-add-to-group"), url=f"{bot_link}?startgroup=play")],
    ]
    return Screen(lines(words("welcome-running", which=which, title=labels.isolated(table.title))), rows)


def _back_to_lesson(words: Words) -> Button:
    return button(words("button-continue-lesson"), buttons.Learn("start"))


def who_learns(words: Words, person: Person) -> Screen:
    names = child_names(words, person.children)
    children = [[button(name, buttons.Learn(str(child)))] for child, name in names.items()]
    return Screen(bold(words("lesson-who")), [*children, [button(words("button-me"), buttons.Learn("me"))]])


def _who_plays(words: Words, person: Person) -> list[Row]:
    def new(label: str, who: str | int) -> Button:
        return button(label, buttons.NewGame(str(who)), "primary")

    if not person.children:
        return [[play_button(words)]]
    children = [[new(name, child)] for child, name in child_names(words, person.children).items()]
    return [*children, [new(words("button-me"), "me"), new(words("button-all-of-us"), "all")]]


def help_page(words: Words, in_group: bool) -> Screen:
    commands = GROUP_COMMANDS if in_group else PRIVATE_COMMANDS
    listed = lines(*(f"/{command} — {meaning}" for command, meaning in menu(words, commands)))
    return Screen(paragraphs(words("help-group" if in_group else "help-private"), listed))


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


def note(text: str) -> Screen:
    return Screen(lines(text))
