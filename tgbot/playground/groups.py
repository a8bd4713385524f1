"""Groups, supergroups and forums, and what their admins can do to a bot."""

import time
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from tgbot.playground.accounts import Account
from tgbot.playground.chats import Chat
from tgbot.playground.errors import Json, bad_request, forbidden
from tgbot.playground.limits import GroupAllowance
from tgbot.playground.members import Role, chat_member
from tgbot.playground.messages import Message
from tgbot.playground.pictures import Picture
from tgbot.playground.world import World

GroupKind = Literal["group", "supergroup", "forum"]


@dataclass(frozen=True)
class Topic:
    chat: "Group"
    id: int
    name: str


class Group(Chat):
    def __init__(self, world: World, title: str, owner: Account, kind: GroupKind) -> None:
        first_id = -4_000_000_000 if kind == "group" else -1_002_000_000_000
        super().__init__(world, first_id - next(world.serials), GroupAllowance())
        self.title = title
        self.owner = owner
        self.type = "group" if kind == "group" else "supergroup"
        self.is_forum = kind == "forum"
        self.topics: dict[int, Topic] = {}
        # None stands for General.
        self._closed_topics: set[int | None] = set()
        self.roles: dict[int, Role] = {}
        self.anonymous: set[int] = set()
        self.upgraded_to: Group | None = None
        self.deleted = False
        self.admit(owner, "creator")

    def __repr__(self) -> str:
        return f"<Group {self.title!r}>"

    # People

    def admit(self, person: Account, role: Role = "member") -> None:
        """Make someone a member with no announcement."""
        self.members[person.id] = person
        self.roles[person.id] = role

    def join(self, person: Account) -> None:
        self.admit(person)
        self._announce(person, {"new_chat_members": [person.as_json()]})

    def leave(self, person: Account) -> None:
        del self.members[person.id]
        self.roles[person.id] = "left"
        self._announce(person, {"left_chat_member": person.as_json()})
        person.notify()

    def promote(self, person: Account, *, anonymous: bool = False) -> None:
        if person is not self.owner:
            self.roles[person.id] = "administrator"
        if anonymous:
            self.anonymous.add(person.id)
        else:
            self.anonymous.discard(person.id)

    def is_admin(self, account: Account) -> bool:
        return self.roles.get(account.id) in ("creator", "administrator")

    # The bot

    @property
    def bot_role(self) -> Role:
        return self.roles.get(self.world.bot.id, "left")

    @property
    def has_bot(self) -> bool:
        return self.bot_role not in ("left", "kicked") and not self.deleted

    def add_bot(self, by: Account | None = None) -> None:
        if not self.world.can_join_groups:
            raise ValueError("this bot can't be added to groups: can_join_groups is off")
        self.set_bot_role("member", by)
        self._announce(by or self.owner, {"new_chat_members": [self.world.bot.as_json()]})

    def remove_bot(self, role: Literal["kicked", "left"] = "kicked") -> None:
        self._announce(self.owner, {"left_chat_member": self.world.bot.as_json()})
        self.set_bot_role(role)

    def set_bot_role(self, role: Role, by: Account | None = None) -> None:
        before = self.membership(self.world.bot)
        self.roles[self.world.bot.id] = role
        self.report_bot_status(before, by or self.owner)

    def replace_bot(self, old: Account) -> None:
        self.roles[self.world.bot.id] = self.roles.pop(old.id, "left")
        self.expire_ephemerals()

    # The group itself

    def upgrade(self) -> "Group":
        """Become a supergroup: a new chat with a new id, whose message ids start again."""
        if self.type != "group" or self.upgraded_to:
            raise ValueError(f"{self!r} is a supergroup already")
        new = self.upgraded_to = Group(self.world, self.title, self.owner, "supergroup")
        new.members, new.roles, new.anonymous = dict(self.members), dict(self.roles), set(self.anonymous)
        self._announce(self.owner, {"migrate_to_chat_id": new.id})
        new._announce(self.owner, {"migrate_from_chat_id": self.id})
        return new

    def topic(self, name: str) -> Topic:
        if not self.is_forum:
            raise ValueError(f'{self!r} has no topics: make it with kind="forum"')
        created = self.post(
            self._notice(self.owner, {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}})
        )
        topic = self.topics[created.id] = Topic(self, created.id, name)
        self.report(self.put(replace(created, thread_id=topic.id)))
        return topic

    def delete_topic(self, topic: Topic) -> None:
        del self.topics[topic.id]
        for message in self.messages:
            if message.thread_id == topic.id:
                self.delete(message)

    def close_topic(self, topic: Topic | None = None) -> None:
        """Close a topic, or General, so that only admins may write there."""
        self._closed_topics.add(topic.id if topic else None)
        self._announce(self.owner, {"forum_topic_closed": {}}, topic)

    def reopen_topic(self, topic: Topic | None = None) -> None:
        self._closed_topics.discard(topic.id if topic else None)
        self._announce(self.owner, {"forum_topic_reopened": {}}, topic)

    def switch_topics(self, *, on: bool) -> None:
        """With topics off, all their messages share one chat. The bot is not told."""
        if self.type != "supergroup":
            raise ValueError(f"{self!r} must be upgraded before it can have topics")
        self.is_forum = on
        self.notify()

    def is_closed_to(self, account: Account, topic_id: int | None) -> bool:
        return self.is_forum and topic_id in self._closed_topics and not self.is_admin(account)

    def _notice(self, sender: Account, service: Json) -> Message:
        return Message(chat_id=self.id, sender=sender, date=int(time.time()), service=service)

    def _announce(self, sender: Account, service: Json, topic: Topic | None = None) -> None:
        self.report(self.post(replace(self._notice(sender, service), thread_id=topic.id if topic else None)))

    # As the Bot API sees it

    def as_json(self) -> Json:
        chat: Json = {"id": self.id, "type": self.type, "title": self.title}
        return chat | {"is_forum": True} if self.is_forum else chat

    def membership(self, account: Account) -> Json:
        role = self.roles.get(account.id, "left")
        return chat_member(account, role, anonymous=account.id in self.anonymous)

    def check_access(self) -> None:
        if self.upgraded_to:
            new_id = self.upgraded_to.id
            raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=new_id)
        if self.deleted:
            raise forbidden("the group chat was deleted")
        if self.bot_role == "kicked":
            raise forbidden(f"bot was kicked from the {self.type} chat")
        if self.bot_role == "left":
            raise forbidden(f"bot is not a member of the {self.type} chat")

    def check_rights(self, picture: Picture | None) -> None:
        what = f"{picture.kind}s" if picture else "text messages"
        if self.bot_role in ("muted", f"no_{what}") or (picture and self.bot_role == "no_photos"):
            raise bad_request(f"not enough rights to send {what} to the chat")

    def check_topic(self, topic_id: int | None) -> None:
        found = topic_id in self.topics if self.is_forum else self.world.stray_topics == "ignored"
        if not found:
            super().check_topic(topic_id)
        if self.is_closed_to(self.world.bot, topic_id):
            raise bad_request("TOPIC_CLOSED")

    def thread_for(self, topic_id: int | None, reply_to: Message | None) -> int | None:
        if self.is_forum:
            return reply_to.thread_id if reply_to else topic_id
        if reply_to and self.type == "supergroup":
            return reply_to.thread_id or reply_to.id
        return None

    def reaches_bot(self, message: Message) -> bool:
        world = self.world
        if not self.has_bot:
            return False
        if world.privacy == "off" or self.is_admin(world.bot) or message.service:
            return True
        if message.sender is world.bot or (message.reply_to and message.reply_to.sender is world.bot):
            return True
        first = message.entities[0] if message.entities else None
        if not first or first.type != "bot_command" or first.offset:
            return False
        addressee = first.of(message.text).partition("@")[2]
        return addressee.lower() == world.bot_username.lower() if addressee else world.privacy == "on"
