"""A message as it should look, and the only place where HTML is written."""

import hashlib
import html
import re
import textwrap
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from typing import Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tgbot.screens.callback_data import Command
from tgbot.screens.pictures import is_animated
from tgbot.screens.pictures.scenes import Scene
from tgbot.table.model import Settings

T = TypeVar("T")

LONGEST_CAPTION = 1024
"""Every screen fits a caption, so it reads the same with and without its picture."""
LONGEST_HALF_ROW = 13
"""Characters that fit a button of a row of two, on a 360 px phone."""
_ROOM_FOR_REACTIONS = 40
_LINE, _ROW = 27, 2.4
"""At 360 px in a group: the characters in a line, and the lines that a row of buttons takes."""
_BESIDE_LOW, _BESIDE_TALL = 19, 16
"""The lines that a phone has left beside a moment's picture, and beside a hand's."""
_LONGEST_FOLD = 700
_FOLD = re.compile("<blockquote expandable>.*?</blockquote>", re.DOTALL)
_TAG = re.compile("<[^>]*>")
_SIGN_IN_A_SUM = re.compile(r"(?<=[\d?]) ([+×=]) (?=[\d?])")

Style: TypeAlias = Literal["primary", "success", "danger"]


class Button(Struct, frozen=True):
    label: str
    data: str | None = None
    style: Style | None = None
    url: str | None = None


def button(label: str, command: Command, style: Style | None = None) -> Button:
    return Button(label, command.data, style)


Row: TypeAlias = Sequence[Button]


class Html(str):
    """Text that is already escaped. Any other string is escaped on its way into a screen."""


class Screen(Struct, frozen=True, dict=True):
    text: Html
    keyboard: Sequence[Row] = ()
    scene: Scene | None = None
    asks_for: str = ""
    """If this is set, the phone opens its keyboard for a typed reply, with this as the placeholder."""
    moving: bool = False
    """Whether to show the scene's animation, if it has one."""
    reactions: str = ""
    """A last line that is worth an edit of its own only where that costs the game nothing."""
    in_full: Html = Html("")
    """This takes the place of a short `text` if the picture cannot be sent."""

    @property
    def full_text(self) -> Html:
        return self.in_full or self.text

    @property
    def caption(self) -> Html:
        return lines(self.text, self.reactions)

    @property
    def caption_alone(self) -> Html:
        return lines(self.full_text, self.reactions)

    def digest(self) -> str:
        return "".join(self._digests)

    def has_picture_of(self, digest: str) -> bool:
        return self.scene is not None and digest.startswith(self._digests[0])

    def differs_only_in_reactions(self, digest: str) -> bool:
        return digest != self.digest() and digest[:-4] == self.digest()[:-4]

    @cached_property
    def _digests(self) -> tuple[str, str, str]:
        picture, words = (self.scene, self.moving), (str(self.text), self.keyboard)
        return _digest(picture), _digest(words), _digest(self.reactions)[:4]


def pictured(screen: Screen, settings: Settings, scene: Scene, caption: Html | None = None) -> Screen:
    """Where the chat has pictures on, add this one, and put any shorter caption in place of the text."""
    if not settings.pictures:
        return screen
    moving = settings.animations and is_animated(scene)
    shown = replace(screen, scene=scene, moving=moving)
    return shown if caption is None else replace(shown, text=caption, in_full=screen.text)


class Toast(Struct, frozen=True):
    text: str = ""
    alert: bool = False
    """An alert stays until it is dismissed, which suits what takes a moment to read."""
    url: str | None = None


def _digest(content: object) -> str:
    return hashlib.blake2b(msgspec.json.encode(content), digest_size=6).hexdigest()


def escape(text: str) -> Html:
    """A sum gets no-break spaces, since a child cannot read one that is split over two lines."""
    if isinstance(text, Html):
        return text
    unbroken = _SIGN_IN_A_SUM.sub("\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", text)
    return Html(html.escape(unbroken, quote=False))


def bold(text: str) -> Html:
    return Html(f"<b>{escape(text)}</b>")


def defined(term: str, meaning: str) -> Html:
    return Html(f"{bold(term)}: {escape(meaning)}")


def mention(text: str, user: int) -> Html:
    return Html(f'<a href="tg://user?id={user}">{escape(text)}</a>')


def quote(parts: Sequence[str]) -> Html:
    return Html(f"<blockquote>{lines(*parts)}</blockquote>")


def folded(parts: Sequence[str]) -> Html:
    """A quotation that shows three lines until it is tapped. Its oldest parts go if it is too long."""
    while length(lines(*parts)) > _LONGEST_FOLD:
        parts = parts[1:]
    return Html(f"<blockquote expandable>{lines(*parts)}</blockquote>" if parts else "")


def lines(*parts: str) -> Html:
    return Html("\n".join(map(escape, filter(None, parts))))


def joined(*parts: str) -> Html:
    return Html("".join(map(escape, parts)))


def paragraphs(*parts: str) -> Html:
    return Html("\n\n".join(escape(part) for part in parts if part))


def plain(text: Html) -> str:
    return html.unescape(_TAG.sub("", text))


def length(text: Html) -> int:
    """The length as Telegram counts it: in UTF-16 units, without the tags."""
    return len(plain(text).encode("utf-16-le")) // 2


def fits(caption: Html, rows: Sequence[Row], *, is_tall: bool = False) -> bool:
    """Whether these leave a phone's screen room for the picture and a line of reactions."""
    shown = plain(Html(_FOLD.sub("1\n2\n3", caption)))
    wrapped = sum(len(textwrap.wrap(line, _LINE)) for line in shown.splitlines())
    return wrapped + _ROW * len(rows) <= (_BESIDE_TALL if is_tall else _BESIDE_LOW)


def with_story(before: Html, story: Sequence[str], after: Html, kept: Container[str] = ()) -> Html:
    """The story gives up its oldest lines until the whole fits a caption. Those to be `kept` go last."""
    story = list(story)
    while story:
        # A quotation stands apart by itself, and blank lines would push the picture off a phone.
        if length(text := lines(before, quote(story), after)) < LONGEST_CAPTION - _ROOM_FOR_REACTIONS:
            return text
        story.remove(next((line for line in story[:-1] if line not in kept), story[0]))
    return paragraphs(before, after)


def in_rows(items: Sequence[T], width: int) -> list[Sequence[T]]:
    return [items[start : start + width] for start in range(0, len(items), width)]


def in_pairs(buttons: Sequence[Button]) -> list[Row]:
    """Two to a row where their labels allow it."""
    short = [each for each in buttons if len(each.label) <= LONGEST_HALF_ROW]
    return [*in_rows(short, 2), *([each] for each in buttons if each not in short)]


def keyboard(rows: Iterable[Sequence[Button | None]]) -> list[Row]:
    """Leaves out the buttons that are None, and rows that are then empty."""
    return [kept for row in rows if (kept := [each for each in row if each])]


def switch(label: str, is_on: bool, command: Command) -> Button:
    return button(f"{'✅' if is_on else '⬜'} {label}", command)


def chosen(is_chosen: bool) -> Style | None:
    return "primary" if is_chosen else None
