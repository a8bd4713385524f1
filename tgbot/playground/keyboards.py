"""Inline keyboards and ForceReply, with Telegram's limits."""

from typing import Literal

from msgspec import Struct, field

from tgbot.playground.errors import bad_request

MAX_IN_ROW = 8
MAX_BUTTONS = 100
MAX_DATA_BYTES = 64
MAX_PLACEHOLDER = 64


class Button(Struct, frozen=True, omit_defaults=True):
    text: str
    data: str | None = field(default=None, name="callback_data")
    url: str | None = None
    style: Literal["primary", "success", "danger"] | None = None


Keyboard = tuple[tuple[Button, ...], ...]


class ReplyMarkup(Struct, frozen=True, forbid_unknown_fields=True):
    inline_keyboard: Keyboard = ()
    force_reply: bool = False
    input_field_placeholder: str = ""
    selective: bool = False

    def keyboard(self) -> Keyboard:
        rows = tuple(row for row in self.inline_keyboard if row)
        if sum(map(len, rows)) > MAX_BUTTONS or any(len(row) > MAX_IN_ROW for row in rows):
            raise bad_request("reply markup is too long")
        if len(self.input_field_placeholder) > MAX_PLACEHOLDER:
            raise bad_request("REPLY_MARKUP_INVALID")
        for row in rows:
            for button in row:
                _check(button)
        return rows


def _check(button: Button) -> None:
    if not button.text:
        raise bad_request("can't parse inline keyboard button: Button text must be non-empty")
    if button.url:
        if not button.url.startswith(("http://", "https://", "tg://")):
            raise bad_request(f"inline keyboard button URL '{button.url}' is invalid: Wrong HTTP URL")
    elif not button.data:
        raise bad_request("text buttons are unallowed in the inline keyboard")
    elif len(button.data.encode()) > MAX_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
