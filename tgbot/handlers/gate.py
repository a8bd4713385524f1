"""ALLOWED_CHATS: keeps a family's own bot to that family."""

from telegram import Update
from telegram.ext import ApplicationHandlerStop

from tgbot.botapi import AnyUpdate, TapUpdate
from tgbot.gateway.gateway import is_present
from tgbot.gateway.troubles import Trouble
from tgbot.handlers.context import Context, reply, visitor_of
from tgbot.ledger import Draft, migration
from tgbot.model import is_group
from tgbot.screens import welcome
from tgbot.screens.screen import Toast
from tgbot.words import Words

MEMBERSHIP_LASTS = 24 * 3600


async def admit(update: AnyUpdate, context: Context) -> None:
    """Runs before every other handler, and stops them unless the chat may play."""
    allowed, draft, chat = context.services.allowed_chats, context.ledger.read(), visitor_of(update).key.chat
    if chat in allowed:
        return
    if is_group(chat):
        announced = isinstance(update, Update) and update.message and update.message.migrate_from_chat_id
        if announced in allowed or (await draft.family(chat)).moved_from in allowed:
            return
        _turn_away(update, context, "not-allowed")
    else:
        person = await draft.person(chat)
        if person.member_of in allowed and 0 < person.member_until - draft.clock.now <= MEMBERSHIP_LASTS:
            return
        context.services.tasks.start(_admit_member(update, context, chat))
    raise ApplicationHandlerStop


async def _admit_member(update: AnyUpdate, context: Context, user: int) -> None:
    """Telegram has to be asked, so the update is handled again once it has answered."""
    try:
        group = await _allowed_group_of(context, user)
    except Trouble:
        _turn_away(update, context, "toast-try-again")
        return
    if group is None:
        _turn_away(update, context, "not-allowed")
        return

    async def note(draft: Draft) -> None:
        person = await draft.person(user)
        person.member_of, person.member_until = group, draft.clock.now + MEMBERSHIP_LASTS

    await context.ledger.change(note)
    await context.application.process_update(update)


async def _allowed_group_of(context: Context, user: int) -> int | None:
    """Telegram may not tell a bot that is no admin. Its admins and its players are then let in."""
    draft, gateway = context.ledger.read(), context.services.gateway
    sat_in = set((await draft.person(user)).chats)
    for group in (chat for chat in context.services.allowed_chats if is_group(chat)):
        family = await migration.current_family(draft, group)
        is_member = await gateway.is_member(family.chat, user)
        if is_member is None:
            is_member = bool(sat_in & {family.chat, family.moved_from}) or await gateway.is_admin(
                family.chat, user
            )
        if is_member:
            return group
    return None


def _turn_away(update: AnyUpdate, context: Context, key: str) -> None:
    visitor = visitor_of(update)
    text = Words(visitor.language)(key, chat=str(visitor.key.chat))
    if isinstance(update, TapUpdate):
        context.services.replies.toast(update.callback_query.id, Toast(text, alert=True))
        return
    is_command = update.message and (update.message.text or "").startswith("/")
    is_added = (
        update.my_chat_member and visitor.key.in_group and is_present(update.my_chat_member.new_chat_member)
    )
    if is_command or is_added:
        reply(update, context, welcome.note(text), "turned-away", a_minute=1)
