"""A person with a phone: what they see, and what they can do."""

import time
from typing import Any

from msgspec.structs import replace

from tgbot.playground.accounts import Account
from tgbot.playground.chats import Chat, PrivateChat
from tgbot.playground.entities import finish, utf16_length
from tgbot.playground.groups import Group, Topic
from tgbot.playground.keyboards import Button
from tgbot.playground.links import deep_link
from tgbot.playground.messages import MAX_TEXT, Message, Toast
from tgbot.playground.pictures import blank_photo, file_ids
from tgbot.playground.taps import Tap
from tgbot.playground.watching import PATIENCE
from tgbot.playground.world import World

Place = Chat | Topic

FIRST_ID = 5_000_000_000


class Person(Account):
    def __init__(
        self, world: World, name: str, language: str | None, last_name: str | None, username: str | None
    ) -> None:
        super().__init__(
            FIRST_ID + next(world.serials), name, language, last_name=last_name, username=username
        )
        self.world = world
        self.private = PrivateChat(world, self)
        self._last_tap: Tap | None = None
        world.accounts[self.id] = self

    # Looking

    def sees(self, place: Place) -> list[Message]:
        """The messages on this person's screen, oldest first. A forum itself means its General topic."""
        chat, topic_id = _locate(place)
        if self.id not in chat.members:
            return []
        return [
            message.stale or message
            for message in chat.messages
            if message.visible_to(self) and (not chat.is_forum or message.thread_id == topic_id)
        ]

    def find(self, place: Place, button: str = "", *, text: str = "") -> Message | None:
        """The bot's newest message on screen that has such a button and holds such text."""
        for message in reversed(self.sees(place)):
            if message.sender.is_bot and text in message.text and (not button or message.button(button)):
                return message
        return None

    async def wait_for(
        self, place: Place, button: str = "", *, text: str = "", within: float = PATIENCE
    ) -> Message:
        """Wait until `find` finds something."""
        try:
            return await self.until(lambda: self.find(place, button, text=text), within)
        except TimeoutError:
            screen = "".join(
                f"\n  {message.text!r} {[(each.text, each.data) for each in message.buttons]}"
                for message in self.sees(place)[-5:]
            )
            raise TimeoutError(f"{self!r} saw no {button=}, {text=} in {within} s, only:{screen}") from None

    @property
    def shown(self) -> list[Message | Toast]:
        """Every version of every message, and every toast, that ever reached this phone."""
        return self.world.journal.shown[self]

    @property
    def notified(self) -> list[Message]:
        """The messages that made this phone ring, as they arrived. An edit never does."""
        return self.world.journal.notified[self]

    def menu(self, chat: Chat) -> dict[str, str]:
        """The bot's commands on offer in this chat, with their descriptions."""
        return self.world.profile.menu(chat.id, self.id, self.language, admin=chat.is_admin(self))

    # Settings

    def rename(self, name: str, last_name: str | None = None) -> None:
        """The bot is not told. It sees the new name in this person's next message or tap."""
        self.name, self.last_name = name, last_name
        self.world.notify()

    def mute(self, chat: Chat) -> None:
        self.muted.add(chat.id)

    # Writing

    def say(
        self,
        place: Place,
        text: str,
        *,
        reply_to: Message | None = None,
        forwarded_from: Account | None = None,
        age: float = 0,
    ) -> Message:
        """Send a message, dated `age` seconds ago."""
        text, entities = finish(text)
        if not 0 < utf16_length(text) <= MAX_TEXT:
            raise ValueError(f"a message holds 1 to {MAX_TEXT} characters")
        return self._send(place, reply_to, age, text=text, entities=entities, forwarded_from=forwarded_from)

    def send_sticker(self, place: Place, emoji: str = "👍", *, reply_to: Message | None = None) -> Message:
        shape = {"type": "regular", "width": 512, "height": 512, "is_animated": False, "is_video": False}
        sticker = file_ids(f"sticker-{next(self.world.serials)}") | shape | {"emoji": emoji}
        return self._send(place, reply_to, attachment={"sticker": sticker})

    def send_voice(self, place: Place, seconds: int = 2, *, reply_to: Message | None = None) -> Message:
        voice = file_ids(f"voice-{next(self.world.serials)}") | {"duration": seconds}
        return self._send(place, reply_to, attachment={"voice": voice})

    def send_photo(
        self, place: Place, data: bytes = b"", caption: str = "", *, reply_to: Message | None = None
    ) -> Message:
        """Send a photo, which is blank if there is no `data`."""
        text, entities = finish(caption)
        picture = self.world.album.upload(data or blank_photo())
        return self._send(place, reply_to, text=text, entities=entities, picture=picture)

    def _send(self, place: Place, reply_to: Message | None, age: float = 0, **content: Any) -> Message:
        chat, topic_id = _locate(place)
        self._check_member(chat)
        if isinstance(chat, Group) and chat.is_closed_to(self, chat.thread_for(topic_id, reply_to)):
            raise ValueError(f"that topic is closed to {self!r}")
        self.locked = False
        if chat is self.private:
            self.unblock_bot()
            self.private.started = True
        message = Message(
            chat_id=chat.id,
            sender=self,
            date=int(time.time() - age),
            thread_id=chat.thread_for(topic_id, reply_to),
            reply_to=reply_to,
            anonymous=isinstance(chat, Group) and self.id in chat.anonymous,
            **content,
        )
        message = chat.post(message)
        chat.report(message, age=age)
        return message

    def edit(self, message: Message, text: str) -> Message:
        chat = self.world.chats[message.chat_id]
        if message.sender is not self or not chat.current(message):
            raise ValueError(f"{self!r} has no such message to edit")
        text, entities = finish(text)
        edited = chat.put(replace(message, text=text, entities=entities, edit_date=int(time.time())))
        chat.report(edited, "edited_message")
        return edited

    # Tapping

    def tap(self, message: Message, button: Button | str, *, age: float = 0) -> Tap:
        """Tap a button of this snapshot, which may be out of date, as a slow phone's would be."""
        found = message.button(button) if isinstance(button, str) else button
        if found is None or found not in message.buttons:
            raise ValueError(f"no button {button!r} among {message.buttons}")
        if found.data is None:
            raise ValueError(f"{found.text!r} is a link: follow its url")
        return self.forge(message, found.data, age=age)

    def forge(self, message: Message, data: str, *, age: float = 0) -> Tap:
        """Send any callback data from a message, as a modified client can."""
        chat = self.world.chats[message.chat_id]
        self._check_member(chat)
        if not message.visible_to(self):
            raise ValueError(f"{self!r} cannot see that message")
        self.locked = False

        def deliver(tap: Tap) -> None:
            if not chat.reaches_bot(message):
                return
            # A phone sends only the message's id, and the server adds its own copy.
            if source := chat.find(message.id, message.receiver.id if message.receiver else 0):
                described = chat.describe(source)
            else:
                described = {
                    "chat": chat.as_json(),
                    "message_id": 0 if message.ephemeral else message.id,
                    "date": 0,
                }
            query = {"id": tap.id, "from": self.as_json(), "chat_instance": str(chat.id), "data": data}
            if self.world.callback_query_mode == "default":
                query["message"] = described
            else:
                query["inline_message_id"] = str(message.serial)
            self.world.tell_bot("callback_query", query, chat.id, tap.age)

        tap = self.world.taps.open(self, chat.id, age, deliver)
        if self.world.tap_gap and not age:
            tap.send_after(self._last_tap, chat.changed_at, self.world.tap_gap * self.world.time_scale)
        else:
            tap.send()
        self._last_tap = tap
        return tap

    def follow(self, url: str, group: Group | None = None) -> Chat:
        """Open a deep link and press Start, or pick `group` for a startgroup link. Returns the chat."""
        link = deep_link(url, self.world.bot_username)
        if link is None:
            raise ValueError(f"{url!r} is not a valid link to @{self.world.bot_username}")
        if link.verb != "startgroup":
            if link.verb or not self.private.started:
                self.say(self.private, f"/start {link.payload}")
            return self.private
        if group is None:
            raise ValueError("a startgroup link needs a group to add the bot to")
        if not group.has_bot:
            group.add_bot(self)
        self.say(group, f"/start@{self.world.bot_username} {link.payload}")
        return group

    # Faults

    def block_bot(self) -> None:
        self.private.set_blocked(True)

    def unblock_bot(self) -> None:
        self.private.set_blocked(False)

    def restart_app(self) -> None:
        """Ephemeral messages vanish from this phone, while Telegram goes on accepting edits to them."""
        for chat in self.world.chats.values():
            if self.id in chat.members:
                for message in chat.messages:
                    if message.receiver is self:
                        chat.put(replace(message, lost=True))

    def _check_member(self, chat: Chat) -> None:
        if self.id not in chat.members:
            raise ValueError(f"{self!r} is not in {chat!r}")


def _locate(place: Place) -> tuple[Chat, int | None]:
    return (place.chat, place.id) if isinstance(place, Topic) else (place, None)
