"""What all chats share, and the private chat between a person and the bot."""

import itertools
import time
from abc import ABC, abstractmethod

from msgspec.structs import replace

from tgbot.playground.accounts import Account, anonymous_admin
from tgbot.playground.errors import Json, bad_request, forbidden
from tgbot.playground.limits import Allowance, PrivateAllowance
from tgbot.playground.messages import Message
from tgbot.playground.pictures import Picture
from tgbot.playground.watching import Watched
from tgbot.playground.world import World


class Chat(Watched, ABC):
    is_forum = False

    def __init__(self, world: World, id: int, allowance: Allowance) -> None:
        super().__init__()
        self.world = world
        self.id = id
        self.allowance = allowance
        self.members: dict[int, Account] = {}
        self.changed_at = 0.0
        # Oldest first, by receiver (0 for everyone) and id.
        self._messages: dict[tuple[int, int], Message] = {}
        self._ids = itertools.count(1)
        self._ephemeral_ids = itertools.count(1)
        world.chats[id] = self

    @abstractmethod
    def as_json(self) -> Json: ...

    @abstractmethod
    def membership(self, account: Account) -> Json:
        """The account's ChatMember object."""

    @abstractmethod
    def check_access(self) -> None:
        """Raise what Telegram answers to any call about this chat, if the bot is shut out."""

    @abstractmethod
    def check_rights(self, picture: Picture | None) -> None:
        """Raise what Telegram answers if the bot may not write this here."""

    @abstractmethod
    def reaches_bot(self, message: Message) -> bool: ...

    @abstractmethod
    def replace_bot(self, old: Account) -> None: ...

    def is_admin(self, account: Account) -> bool:
        return False

    def check_topic(self, topic_id: int | None) -> None:
        """Raise what Telegram answers to a send to this topic, or to none."""
        if topic_id:
            raise bad_request("message thread not found")

    @property
    def messages(self) -> list[Message]:
        """Every message, oldest first, whoever can see it."""
        return list(self._messages.values())

    def find(self, message_id: int, receiver_id: int = 0) -> Message | None:
        return self._messages.get((receiver_id, message_id))

    def current(self, message: Message) -> Message | None:
        """The message as it is now, or None if it is gone."""
        found = self._messages.get(_key(message))
        return found if found and found.serial == message.serial else None

    def post(self, message: Message) -> Message:
        ids = self._ephemeral_ids if message.receiver else self._ids
        message = replace(
            message, id=next(ids), serial=next(self.world.serials), posted_at=self.world.scaled_time()
        )
        if receiver := message.receiver:
            lost = receiver.drops_ephemerals or receiver.locked
            message = replace(message, lost=lost, leaked=self.world.ephemerals == "leaked")
        message = self.put(message)
        if self.world.record:
            for member in filter(message.notifies, self.members.values()):
                self.world.journal.notified[member].append(message)
        while len(self._messages) > self.world.history:
            del self._messages[next(iter(self._messages))]
        return message

    def put(self, message: Message) -> Message:
        """Store a new message, or a new version of one, and show it."""
        self._messages[_key(message)], self.changed_at = message, time.monotonic()
        for member in self.members.values():
            if message.visible_to(member) and not message.stale:
                self.world.show(member, message)
        self.notify()
        return message

    def delete(self, message: Message) -> None:
        if self.current(message):
            del self._messages[_key(message)]
            self.notify()

    def freeze(self, message: Message) -> None:
        """Leave the message in place, but let the bot neither edit nor delete it."""
        if current := self.current(message):
            self._messages[_key(message)] = replace(current, frozen=True)

    def expire_ephemerals(self) -> None:
        """Telegram forgets this chat's ephemeral messages, and gives their ids out again."""
        self._messages = {key: message for key, message in self._messages.items() if not message.ephemeral}
        self._ephemeral_ids = itertools.count(1)
        self.notify()

    def notify(self) -> None:
        super().notify()
        for member in self.members.values():
            member.notify()
        self.world.notify()

    def thread_for(self, topic_id: int | None, reply_to: Message | None) -> int | None:
        """The `message_thread_id` of a message sent to this topic, or in reply to this one."""
        return None

    def report(self, message: Message, kind: str = "message", age: float = 0) -> None:
        if self.reaches_bot(message):
            self.world.tell_bot(kind, self.describe(message), self.id, age)

    def report_bot_status(self, before: Json, by: Account) -> None:
        change = {
            "chat": self.as_json(),
            "from": by.as_json(),
            "date": int(time.time()),
            "old_chat_member": before,
            "new_chat_member": self.membership(self.world.bot),
        }
        self.world.tell_bot("my_chat_member", change, self.id)
        self.notify()

    def describe(self, message: Message, *, quoted: bool = False) -> Json:
        """The message as the Bot API gives it."""
        body: Json = {
            "message_id": message.id,
            "from": message.sender.as_json(),
            "chat": self.as_json(),
            "date": message.date,
            **_content(message),
        }
        if message.anonymous:
            body |= {"from": anonymous_admin().as_json(), "sender_chat": body["chat"]}
        if message.receiver:
            receiver = message.receiver.as_json()
            body |= {"message_id": 0, "ephemeral_message_id": message.id, "receiver_user": receiver}
        reply_to = message.reply_to
        if message.thread_id:
            body["message_thread_id"] = message.thread_id
            if self.is_forum:
                body["is_topic_message"] = True
                # In a topic, a message that replies to nothing replies to the topic's creation.
                if not reply_to and not message.service:
                    reply_to = self.find(message.thread_id)
        if reply_to and not quoted:
            body["reply_to_message"] = self.describe(reply_to, quoted=True)
        return body


def _key(message: Message) -> tuple[int, int]:
    return message.receiver.id if message.receiver else 0, message.id


def _content(message: Message) -> Json:
    text, entities = ("caption", "caption_entities") if message.picture else ("text", "entities")
    origin = message.forwarded_from
    fields = {
        text: message.text,
        entities: message.entities,
        "show_caption_above_media": message.caption_above and bool(message.text),
        "reply_markup": message.keyboard and {"inline_keyboard": message.keyboard},
        "edit_date": message.edit_date,
        "forward_origin": origin and {"type": "user", "date": message.date, "sender_user": origin.as_json()},
    }
    rest = message.picture.as_json() if message.picture else message.attachment or message.service
    return {key: value for key, value in fields.items() if value} | (rest or {})


class PrivateChat(Chat):
    def __init__(self, world: World, owner: Account) -> None:
        super().__init__(world, owner.id, PrivateAllowance())
        self.owner = owner
        self.members[owner.id] = owner
        self.started = False
        self.blocked = False
        self.deactivated = False

    def __repr__(self) -> str:
        return f"<PrivateChat of {self.owner.name!r}>"

    def as_json(self) -> Json:
        return {"id": self.id, "type": "private", **self.owner.names()}

    def membership(self, account: Account) -> Json:
        if account is self.world.bot and self.blocked:
            return {"user": account.as_json(), "status": "kicked", "until_date": 0}
        inside = account in (self.owner, self.world.bot)
        return {"user": account.as_json(), "status": "member" if inside else "left"}

    def check_access(self) -> None:
        if self.deactivated:
            raise forbidden("user is deactivated")
        if self.blocked:
            raise forbidden("bot was blocked by the user")

    def check_rights(self, picture: Picture | None) -> None:
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")

    def reaches_bot(self, message: Message) -> bool:
        return not self.blocked

    def replace_bot(self, old: Account) -> None:
        # A chat with another bot is another chat, with the same id and message ids of its own.
        self._messages.clear()
        self._ids = itertools.count(1)
        self.started = self.blocked = False
        self.notify()

    def set_blocked(self, blocked: bool) -> None:
        if blocked != self.blocked:
            before = self.membership(self.world.bot)
            self.blocked = blocked
            self.report_bot_status(before, self.owner)
