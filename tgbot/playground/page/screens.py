"""What each phone shows, as JSON for the page. It is built from `Person.sees`, so it can show no more."""

from tgbot.common.words import Words
from tgbot.playground.chats import Chat
from tgbot.playground.errors import Json
from tgbot.playground.messages import Message
from tgbot.playground.page.family import Family
from tgbot.playground.people import Person

SCROLLBACK = 80


def phones(family: Family) -> list[Json]:
    return [
        {"name": person.name, "chats": {"group": _group(family, person), "private": _private(family, person)}}
        for person in family.people
    ]


def _group(family: Family, person: Person) -> Json:
    group, world = family.group, person.world
    return {
        "title": group.title,
        "subtitle": family.words("playground-members", count=len(group.members) + group.has_bot),
        "started": True,
        "about": "",
        "menu": list(person.menu(group).items()),
        "command_suffix": f"@{world.bot_username}",
        "messages": _messages(group, person, family.words),
    }


def _private(family: Family, person: Person) -> Json:
    world = person.world
    return {
        "title": world.bot.name,
        "subtitle": family.words("playground-bot"),
        "started": person.private.started,
        "about": world.profile.description(person.language),
        "menu": list(person.menu(person.private).items()),
        "command_suffix": "",
        "messages": _messages(person.private, person, family.words),
    }


def _messages(chat: Chat, person: Person, words: Words) -> list[Json]:
    return [
        bubble(message, person, words)
        for message in person.sees(chat)[-SCROLLBACK:]
        if not message.service or "new_chat_members" in message.service
    ]


def bubble(message: Message, person: Person, words: Words) -> Json:
    photo, reply_to = message.picture, message.reply_to
    return {
        "serial": message.serial,
        "sender": message.sender.name,
        "from_bot": message.sender.is_bot,
        "mine": message.sender is person,
        "date": message.date,
        "service": message.service is not None,
        "text": _text(message, words),
        "entities": message.entities,
        "photo": photo and {"url": f"/photos/{photo.file_id}", "width": photo.width, "height": photo.height},
        "caption_above": message.caption_above,
        "keyboard": message.keyboard,
        "ephemeral": message.ephemeral,
        "quote": reply_to and {"sender": reply_to.sender.name, "text": reply_to.text},
        "prompt": _prompt(message, person),
    }


def _text(message: Message, words: Words) -> str:
    match message.service or message.attachment:
        case {"new_chat_members": [newcomer]}:
            return words("playground-added", name=message.sender.name, newcomer=newcomer["first_name"])
        case {"sticker": sticker}:
            return str(sticker["emoji"])
        case {"voice": _}:
            return words("playground-voice")
    return message.text


def _prompt(message: Message, person: Person) -> Json | None:
    """The reply box that this message opens on this phone, if any."""
    force = message.force_reply
    if force is None:
        return None
    answers_them = message.reply_to is not None and message.reply_to.sender is person
    aimed = message.chat_id == person.id or answers_them or message.mentions(person)
    return {"placeholder": force.input_field_placeholder} if aimed or not force.selective else None
