"""Editing and deleting. Each method has an ephemeral twin, which differs only in how it names its message."""

import time
from typing import ClassVar

from msgspec import Struct, field
from msgspec.structs import replace

from tgbot.playground.api.method import ChatMethod, check_size, read_text, spend
from tgbot.playground.chats import Chat
from tgbot.playground.entities import Entity
from tgbot.playground.errors import Json, bad_request
from tgbot.playground.groups import Group
from tgbot.playground.keyboards import ReplyMarkup
from tgbot.playground.messages import Message
from tgbot.playground.pictures import PictureKind
from tgbot.playground.world import World

DELETE_WINDOW = 48 * 3600


class MessageMethod(ChatMethod, kw_only=True):
    ephemeral: ClassVar[bool] = False

    message_id: int = 0
    receiver_user_id: int = 0
    ephemeral_message_id: int = 0

    def message(self, chat: Chat, verb: str) -> Message:
        if not self.ephemeral:
            message = chat.find(self.message_id)
        elif self.receiver_user_id:
            message = chat.find(self.ephemeral_message_id, self.receiver_user_id)
        else:
            raise bad_request("invalid receiver_user_id specified")
        if message is None:
            if chat.world.raw_errors:
                raise bad_request(chat.world.expired_error if self.ephemeral else "MESSAGE_ID_INVALID")
            raise bad_request(f"message to {verb} not found")
        return message


class Edit(MessageMethod, kw_only=True):
    # Left out, it takes the keyboard away.
    reply_markup: ReplyMarkup = field(default_factory=ReplyMarkup)

    def change(self, world: World, message: Message) -> Message:
        return message

    async def run(self, world: World) -> Json | bool:
        chat = self.chat(world)
        old = self.message(chat, "edit")
        if old.sender is not world.bot or old.frozen or old.force_reply:
            raise bad_request("message can't be edited")
        if self.reply_markup.force_reply:
            raise bad_request("inline keyboard expected")
        new = replace(self.change(world, old), keyboard=self.reply_markup.keyboard())
        check_size(new)
        if self.ephemeral:
            self._check_ephemeral(world, chat, old, new)
        chat.check_rights(new.picture if new.picture != old.picture else None)
        if new == old and not old.stale:
            raise bad_request(
                "message is not modified: specified new message content and reply markup are exactly "
                "the same as a current content and reply markup of the message"
            )
        spend(world, chat, new)
        missed = old.receiver is not None and (self.lost_edit or old.receiver.locked)
        new = chat.put(replace(new, edit_date=int(time.time()), stale=(old.stale or old) if missed else None))
        return True if self.ephemeral else chat.describe(new)

    def _check_ephemeral(self, world: World, chat: Chat, old: Message, new: Message) -> None:
        window = world.ephemeral_edit_window
        if (
            window is not None
            and world.scaled_time() - old.posted_at > window
            and not chat.is_admin(world.bot)
        ):
            raise bad_request("MESSAGE_EDIT_TIME_EXPIRED")
        if new.picture and not old.picture and not world.ephemeral_text_to_picture:
            raise bad_request("MEDIA_PREV_INVALID")
        if self.uploads and not world.ephemeral_uploads:
            raise bad_request("MEDIA_NEW_INVALID")


class EditMessageReplyMarkup(Edit):
    pass


class EditMessageText(Edit, kw_only=True):
    text: str = ""
    parse_mode: str = ""
    entities: tuple[Entity, ...] = ()

    def change(self, world: World, message: Message) -> Message:
        if message.picture:
            raise bad_request("there is no text in the message to edit")
        text, entities = read_text(world, self.text, self.parse_mode, self.entities)
        return replace(message, text=text, entities=entities)


class EditMessageCaption(Edit, kw_only=True):
    caption: str = ""
    parse_mode: str = ""
    caption_entities: tuple[Entity, ...] = ()
    show_caption_above_media: bool = False

    def change(self, world: World, message: Message) -> Message:
        if not message.picture:
            raise bad_request("there is no caption in the message to edit")
        text, entities = read_text(world, self.caption, self.parse_mode, self.caption_entities)
        return replace(message, text=text, entities=entities, caption_above=self.show_caption_above_media)


class InputMedia(Struct):
    type: PictureKind
    media: str
    caption: str = ""
    parse_mode: str = ""
    caption_entities: tuple[Entity, ...] = ()
    show_caption_above_media: bool = False


class EditMessageMedia(Edit, kw_only=True):
    media: InputMedia

    def change(self, world: World, message: Message) -> Message:
        media = self.media
        text, entities = read_text(world, media.caption, media.parse_mode, media.caption_entities)
        message = replace(message, text=text, entities=entities, caption_above=media.show_caption_above_media)
        return replace(message, picture=self.picture_from(world, media.media, media.type))


class DeleteMessage(MessageMethod):
    async def run(self, world: World) -> bool:
        chat = self.chat(world)
        message = self.message(chat, "delete")
        allowed = message.sender is world.bot or not isinstance(chat, Group) or chat.is_admin(world.bot)
        if not allowed or message.frozen or time.time() - message.date > DELETE_WINDOW:
            raise bad_request("message can't be deleted")
        chat.delete(message)
        return True


class EditEphemeralMessageReplyMarkup(EditMessageReplyMarkup):
    ephemeral = True


class EditEphemeralMessageText(EditMessageText):
    ephemeral = True


class EditEphemeralMessageCaption(EditMessageCaption):
    ephemeral = True


class EditEphemeralMessageMedia(EditMessageMedia):
    ephemeral = True


class DeleteEphemeralMessage(DeleteMessage):
    ephemeral = True
