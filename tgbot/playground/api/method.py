"""What the methods share."""

from msgspec import Struct

from tgbot.playground.chats import Chat
from tgbot.playground.entities import Entity, finish, utf16_length
from tgbot.playground.errors import bad_request
from tgbot.playground.limits import Allowance
from tgbot.playground.markup import parse_html
from tgbot.playground.messages import MAX_CAPTION, MAX_ENTITIES, MAX_EPHEMERAL_TEXT, MAX_TEXT, Message
from tgbot.playground.pictures import Picture, PictureKind
from tgbot.playground.world import World


class Method(Struct, kw_only=True):
    """Like Telegram, a method ignores the parameters that it does not know."""

    # These two come from the endpoint, not from the bot.
    uploads: dict[str, bytes] = {}
    lost_edit: bool = False

    async def run(self, world: World) -> object:
        raise NotImplementedError

    def upload(self, source: str, kind: PictureKind) -> bytes:
        if data := self.uploads.get(source.removeprefix("attach://")):
            return data
        raise bad_request(f"there is no {kind} in the request")

    def picture_from(self, world: World, source: str, kind: PictureKind) -> Picture:
        if kind == "animation" and world.animations == "refused":
            raise bad_request("MEDIA_INVALID")
        if source.startswith("attach://"):
            is_shrunk = kind == "animation" and world.animations == "shrunk"
            return world.album.upload(self.upload(source, kind), kind, shrunk=is_shrunk)
        picture = world.album.find(source)
        if picture.kind != kind:
            raise bad_request(f"can't use file of type {picture.kind.title()} as {kind.title()}")
        return picture


class ChatMethod(Method, kw_only=True):
    chat_id: int | str

    def chat(self, world: World) -> Chat:
        chat = world.chats.get(self.chat_id) if isinstance(self.chat_id, int) else None
        if chat is None:
            raise bad_request("chat not found")
        chat.check_access()
        return chat


def read_text(
    world: World, source: str, parse_mode: str, entities: tuple[Entity, ...]
) -> tuple[str, tuple[Entity, ...]]:
    if parse_mode.lower() == "html":
        return finish(*parse_html(source, world.accounts))
    if parse_mode:
        raise bad_request("unsupported parse_mode")
    return finish(source, entities)


def check_size(message: Message) -> None:
    length = utf16_length(message.text)
    if message.picture:
        if length > MAX_CAPTION:
            raise bad_request("message caption is too long")
    elif not length:
        raise bad_request("message text is empty")
    elif length > (MAX_EPHEMERAL_TEXT if message.ephemeral else MAX_TEXT):
        raise bad_request("message is too long")
    if len(message.entities) > MAX_ENTITIES:
        raise bad_request("ENTITIES_TOO_LONG")


def spend(world: World, chat: Chat, message: Message) -> None:
    if not world.rate_limits:
        return
    now = world.scaled_time()
    allowances: list[Allowance] = [world.allowance] if world.bot_wide_limit else []
    if world.count_ephemerals or not message.ephemeral:
        allowances.append(chat.allowance)
    # A refused call uses up neither.
    for allowance in reversed(allowances):
        allowance.check(now)
    for allowance in allowances:
        allowance.spend(now)
