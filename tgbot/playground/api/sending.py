"""Sending text, a photo or an animation, public or ephemeral."""

import time

from msgspec import Struct, field
from msgspec.structs import replace

from tgbot.playground.accounts import Account
from tgbot.playground.api.method import ChatMethod, check_size, read_text, spend
from tgbot.playground.chats import Chat
from tgbot.playground.entities import Entity
from tgbot.playground.errors import Json, bad_request
from tgbot.playground.groups import Group
from tgbot.playground.keyboards import ReplyMarkup
from tgbot.playground.messages import Message
from tgbot.playground.pictures import Picture
from tgbot.playground.taps import EPHEMERAL_WINDOW, query_too_old
from tgbot.playground.world import World


class ReplyParameters(Struct):
    message_id: int = 0
    allow_sending_without_reply: bool = False


class EphemeralParameters(Struct):
    receiver_user_id: int
    callback_query_id: str = ""


class Send(ChatMethod, kw_only=True):
    message_thread_id: int | None = None
    parse_mode: str = ""
    disable_notification: bool = False
    reply_parameters: ReplyParameters = field(default_factory=ReplyParameters)
    reply_markup: ReplyMarkup = field(default_factory=ReplyMarkup)
    ephemeral_message_parameters: EphemeralParameters | None = None

    def fill(self, world: World, message: Message) -> Message:
        raise NotImplementedError

    async def run(self, world: World) -> Json:
        chat = self.chat(world)
        topic_id, reply_to = self.message_thread_id or None, self._reply_to(chat)
        chat.check_topic(topic_id or (reply_to.thread_id if reply_to and chat.is_forum else None))
        message = Message(
            chat_id=chat.id,
            sender=world.bot,
            date=int(time.time()),
            keyboard=self.reply_markup.keyboard(),
            force_reply=self.reply_markup if self.reply_markup.force_reply else None,
            receiver=self._receiver(world, chat),
            thread_id=chat.thread_for(topic_id, reply_to),
            reply_to=reply_to,
            silent=self.disable_notification,
        )
        message = self.fill(world, message)
        check_size(message)
        chat.check_rights(message.picture)
        spend(world, chat, message)
        return chat.describe(chat.post(message))

    def _reply_to(self, chat: Chat) -> Message | None:
        wanted = self.reply_parameters
        found = chat.find(wanted.message_id)
        if wanted.message_id and not found and not wanted.allow_sending_without_reply:
            raise bad_request("message to be replied not found")
        return found

    def _receiver(self, world: World, chat: Chat) -> Account | None:
        wanted = self.ephemeral_message_parameters
        if wanted is None or world.ephemerals == "ignored":
            return None
        if world.ephemerals == "refused" or not isinstance(chat, Group):
            raise bad_request("ephemeral messages are not available in this chat")
        receiver = chat.members.get(wanted.receiver_user_id)
        if receiver is None:
            raise bad_request("USER_NOT_PARTICIPANT")
        if not chat.is_admin(world.bot):
            tap = world.taps.find(wanted.callback_query_id, EPHEMERAL_WINDOW)
            if tap is None or tap.person is not receiver or tap.chat_id != chat.id:
                raise query_too_old()
            if tap.toast is not None and not world.ephemeral_after_answer:
                raise query_too_old()
        return receiver


class SendMessage(Send, kw_only=True):
    text: str = ""
    entities: tuple[Entity, ...] = ()

    def fill(self, world: World, message: Message) -> Message:
        text, entities = read_text(world, self.text, self.parse_mode, self.entities)
        return replace(message, text=text, entities=entities)


class SendPicture(Send, kw_only=True):
    caption: str = ""
    caption_entities: tuple[Entity, ...] = ()
    show_caption_above_media: bool = False

    def picture(self, world: World) -> Picture:
        raise NotImplementedError

    def fill(self, world: World, message: Message) -> Message:
        text, entities = read_text(world, self.caption, self.parse_mode, self.caption_entities)
        message = replace(message, text=text, entities=entities, caption_above=self.show_caption_above_media)
        return replace(message, picture=self.picture(world))


class SendPhoto(SendPicture, kw_only=True):
    photo: str

    def picture(self, world: World) -> Picture:
        return self.picture_from(world, self.photo, "photo")


class SendAnimation(SendPicture, kw_only=True):
    animation: str

    def picture(self, world: World) -> Picture:
        return self.picture_from(world, self.animation, "animation")
