"""What a phone can show: messages and toasts. Both are snapshots, which later edits leave alone."""

from msgspec import Struct

from tgbot.playground.accounts import Account
from tgbot.playground.entities import Entity
from tgbot.playground.errors import Json
from tgbot.playground.keyboards import Button, Keyboard, ReplyMarkup
from tgbot.playground.pictures import Picture

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_EPHEMERAL_TEXT = 1024
MAX_ENTITIES = 100
MAX_TOAST = 200


class Message(Struct, frozen=True, kw_only=True, repr_omit_defaults=True):
    chat_id: int
    sender: Account
    date: int
    # Unique in the playground, rising with time, and kept through edits.
    serial: int = 0
    # For an ephemeral message, its `ephemeral_message_id`.
    id: int = 0
    # For a picture, its caption.
    text: str = ""
    entities: tuple[Entity, ...] = ()
    picture: Picture | None = None
    caption_above: bool = False
    # The Bot API's own field for a person's `sticker` or `voice`.
    attachment: Json | None = None
    keyboard: Keyboard = ()
    force_reply: ReplyMarkup | None = None
    receiver: Account | None = None
    thread_id: int | None = None
    reply_to: "Message | None" = None
    forwarded_from: Account | None = None
    # The Bot API's own fields for a service message, such as `new_chat_members`.
    service: Json | None = None
    silent: bool = False
    edit_date: int | None = None
    anonymous: bool = False
    frozen: bool = False
    # Telegram holds this ephemeral message, but its receiver's phone does not.
    lost: bool = False
    # Telegram calls it ephemeral, but every phone shows it.
    leaked: bool = False
    # The older version that its receiver's phone still shows, having missed an edit.
    stale: "Message | None" = None
    # By the world's scaled time.
    posted_at: float = 0

    @property
    def ephemeral(self) -> bool:
        return self.receiver is not None

    @property
    def photo(self) -> Picture | None:
        return self.picture if self.picture and self.picture.kind == "photo" else None

    @property
    def animation(self) -> Picture | None:
        return self.picture if self.picture and self.picture.kind == "animation" else None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    def button(self, wanted: str) -> Button | None:
        """The first button whose callback data starts with `wanted`, or else whose label holds it."""
        buttons = self.buttons
        matches = [button for button in buttons if button.data and button.data.startswith(wanted)]
        return next(iter(matches or (button for button in buttons if wanted in button.text)), None)

    def marked(self, *types: str) -> list[str]:
        """The parts of the text under entities of these types, such as "bold" or "bot_command"."""
        return [entity.of(self.text) for entity in self.entities if entity.type in types]

    def mentions(self, account: Account) -> bool:
        by_link = any(entity.user and entity.user["id"] == account.id for entity in self.entities)
        return by_link or f"@{account.username}" in self.marked("mention")

    def notifies(self, account: Account) -> bool:
        """Whether its arrival makes this account's phone ring."""
        if self.silent or self.service or self.sender is account or not self.visible_to(account):
            return False
        answers_them = self.reply_to is not None and self.reply_to.sender is account
        return self.chat_id not in account.muted or answers_them or self.mentions(account)

    def visible_to(self, account: Account) -> bool:
        return self.receiver is None or self.leaked or (self.receiver is account and not self.lost)


class Toast(Struct, frozen=True):
    """The answer to a tap. With no text and no URL, it only stops the spinner."""

    text: str = ""
    alert: bool = False
    url: str | None = None
