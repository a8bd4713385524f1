"""Reads what Telegram has sent. A message's ephemeral fields are in `api_kwargs`, as PTB lacks them."""

from telegram import ChatMember, MaybeInaccessibleMessage, Message

from tgbot.messages.state import Posted


def posted(message: MaybeInaccessibleMessage) -> Posted:
    """How to reach the message again. Every ephemeral message has the `message_id` 0."""
    has_picture = isinstance(message, Message) and bool(message.photo or message.animation)
    receiver, ephemeral_id = map(message.api_kwargs.get, ("receiver_user", "ephemeral_message_id"))
    if receiver and ephemeral_id is not None:
        return Posted(message.chat.id, ephemeral_id, receiver["id"], has_picture)
    return Posted(message.chat.id, message.message_id, photo=has_picture)


def button_data(message: MaybeInaccessibleMessage | None) -> list[object]:
    """The callback data of each button. Telegram gives none for a message that is too old."""
    markup = message.reply_markup if isinstance(message, Message) else None
    return [button.callback_data for row in markup.inline_keyboard for button in row] if markup else []


def is_present(member: ChatMember) -> bool:
    """A restricted user may be in the group or out of it."""
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED) and getattr(member, "is_member", True)
