"""Who the bot is, what it says about itself, and who is in its chats."""

import re
from typing import Literal

from msgspec import Struct, field

from tgbot.playground.api.method import ChatMethod, Method
from tgbot.playground.errors import ApiError, Json, bad_request
from tgbot.playground.groups import Group
from tgbot.playground.profile import Scope
from tgbot.playground.world import World

MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256
MAX_DESCRIPTION = 512
MAX_SHORT_DESCRIPTION = 120
JPEG_START = b"\xff\xd8"


class GetMe(Method):
    async def run(self, world: World) -> Json:
        mode = {"callback_query_mode": world.callback_query_mode}
        return world.bot.as_json() | {
            **({} if world.callback_query_mode == "default" else mode),
            "can_join_groups": world.can_join_groups,
            "can_read_all_group_messages": world.privacy == "off",
            "supports_inline_queries": False,
            "has_topics_enabled": world.private_topics,
        }


class SetMySettings(Method, kw_only=True):
    can_join_groups: bool | None = None
    has_topics_enabled: bool | None = None
    callback_query_mode: Literal["default", "auto", "inline"] | None = None

    async def run(self, world: World) -> bool:
        if not world.settings_method:
            raise ApiError(404, "Not Found")
        if self.can_join_groups is not None:
            world.can_join_groups = self.can_join_groups
        if self.has_topics_enabled is not None:
            world.private_topics = self.has_topics_enabled
        world.callback_query_mode = self.callback_query_mode or world.callback_query_mode
        return True


class GetChatMember(ChatMethod, kw_only=True):
    user_id: int

    async def run(self, world: World) -> Json:
        chat = self.chat(world)
        hidden = world.hide_members and isinstance(chat, Group) and not chat.is_admin(world.bot)
        if hidden and self.user_id != world.bot.id:
            raise bad_request("CHAT_ADMIN_REQUIRED")
        if self.user_id not in world.accounts:
            raise bad_request("member not found")
        return chat.membership(world.accounts[self.user_id])


class GetChat(ChatMethod):
    async def run(self, world: World) -> Json:
        gifts = (
            "unlimited_gifts",
            "limited_gifts",
            "unique_gifts",
            "premium_subscription",
            "gifts_from_channels",
        )
        chat = world.chats.get(self.chat_id) if isinstance(self.chat_id, int) else None
        if not (isinstance(chat, Group) and chat.upgraded_to):  # An old id is still described.
            chat = self.chat(world)
        return chat.as_json() | {
            "accent_color_id": 0,
            "max_reaction_count": 11,
            "accepted_gift_types": dict.fromkeys(gifts, False),
        }


class GetChatAdministrators(ChatMethod):
    async def run(self, world: World) -> list[Json]:
        chat = self.chat(world)
        if not isinstance(chat, Group):
            raise bad_request("there are no administrators in the private chat")
        return [chat.membership(member) for member in chat.members.values() if chat.is_admin(member)]


class GetUserProfilePhotos(Method, kw_only=True):
    user_id: int

    async def run(self, world: World) -> Json:
        if self.user_id not in world.accounts:
            raise bad_request("user not found")
        photo = world.profile.photo if self.user_id == world.bot.id else None
        photos = [[photo.size_as_json()]] if photo else []
        return {"total_count": len(photos), "photos": photos}


class InputProfilePhoto(Struct):
    type: Literal["static"]
    photo: str


class SetMyProfilePhoto(Method, kw_only=True):
    photo: InputProfilePhoto

    async def run(self, world: World) -> bool:
        data = self.upload(self.photo.photo, "photo")
        if not data.startswith(JPEG_START):
            raise bad_request("PHOTO_EXT_INVALID")
        world.profile.photo = world.album.upload(data)
        return True


class Translated(Method, kw_only=True):
    language_code: str = ""

    def language(self) -> str:
        if not re.fullmatch(r"([a-z]{2})?", self.language_code):
            raise bad_request("invalid language code specified")
        return self.language_code


class Command(Struct):
    command: str
    description: str


class Scoped(Translated, kw_only=True):
    scope: Scope = field(default_factory=Scope)

    def key(self, world: World) -> tuple[Scope, str]:
        scope = self.scope
        if scope.type.startswith("chat"):
            chat = world.chats.get(scope.chat_id)
            if chat is None:
                raise bad_request("chat not found")
            if scope.type != "chat" and not isinstance(chat, Group):
                raise bad_request("can't use specified scope in private chats")
        return scope, self.language()


class DeleteMyCommands(Scoped):
    async def run(self, world: World) -> bool:
        world.profile.commands.pop(self.key(world), None)
        return True


class SetMyCommands(Scoped, kw_only=True):
    commands: list[Command]

    async def run(self, world: World) -> bool:
        if len(self.commands) > MAX_COMMANDS:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for each in self.commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", each.command):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 0 < len(each.description.strip()) <= MAX_COMMAND_DESCRIPTION:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        menu = {each.command: each.description for each in self.commands}
        world.profile.commands[self.key(world)] = menu
        return True


class GetMyDescription(Translated):
    async def run(self, world: World) -> Json:
        return {"description": world.profile.descriptions.get(self.language(), "")}


class GetMyShortDescription(Translated):
    async def run(self, world: World) -> Json:
        return {"short_description": world.profile.short_descriptions.get(self.language(), "")}


class SetMyDescription(Translated, kw_only=True):
    description: str = ""

    async def run(self, world: World) -> bool:
        if len(self.description) > MAX_DESCRIPTION:
            raise bad_request("BOT_DESC_INVALID")
        world.profile.descriptions[self.language()] = self.description
        return True


class SetMyShortDescription(Translated, kw_only=True):
    short_description: str = ""

    async def run(self, world: World) -> bool:
        if len(self.short_description) > MAX_SHORT_DESCRIPTION:
            raise bad_request("BOT_SHARETEXT_INVALID")
        world.profile.short_descriptions[self.language()] = self.short_description
        return True
