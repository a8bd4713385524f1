"""A tap and the bot's own messages as Telegram sends them, with only the fields that are read.

python-telegram-bot's classes do not know ephemeral messages, and are slow to build.
"""

from msgspec import Struct

from tgbot.messages import Posted


class User(Struct, frozen=True):
    id: int
    is_bot: bool = False
    first_name: str = ""
    language_code: str | None = None


class Chat(Struct, frozen=True):
    id: int
    type: str
    title: str = ""
    is_forum: bool = False


class _File(Struct, frozen=True):
    file_id: str


class _Button(Struct, frozen=True):
    callback_data: str | None = None


class _Keyboard(Struct, frozen=True):
    inline_keyboard: tuple[tuple[_Button, ...], ...] = ()


class BotMessage(Struct, frozen=True):
    """Of one that is too old, Telegram tells only the chat and the id."""

    chat: Chat
    message_id: int
    ephemeral_message_id: int | None = None
    receiver_user: User | None = None
    message_thread_id: int = 0
    is_topic_message: bool = False
    text: str = ""
    caption: str = ""
    photo: tuple[_File, ...] = ()
    animation: _File | None = None
    reply_markup: _Keyboard = _Keyboard()

    @property
    def posted(self) -> Posted:
        """How to reach it again. All ephemeral ones have message_id 0."""
        has_picture = bool(self.photo or self.animation)
        if self.receiver_user and self.ephemeral_message_id is not None:
            return Posted(self.chat.id, self.ephemeral_message_id, self.receiver_user.id, has_picture)
        return Posted(self.chat.id, self.message_id, photo=has_picture)

    @property
    def buttons(self) -> list[str | None]:
        """The callback data of each."""
        return [button.callback_data for row in self.reply_markup.inline_keyboard for button in row]

    def file_id(self, *, moving: bool) -> str | None:
        if moving:
            return self.animation.file_id if self.animation else None
        return self.photo[-1].file_id if self.photo else None
