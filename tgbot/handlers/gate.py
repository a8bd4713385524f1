"""ALLOWED_CHATS: keeps a family's own bot to that family."""

from telegram import Update
from telegram.ext import ApplicationHandlerStop

from tgbot.common.words import Words
from tgbot.delivery.gateway.errors import CallError
from tgbot.delivery.gateway.gateway import is_present
from tgbot.handlers.context import Context, reply, visitor_of
from tgbot.screens import welcome
from tgbot.screens.screen import Toast
from tgbot.storage.ledger import Transaction, migration
from tgbot.table.model import is_group

MEMBERSHIP_LASTS = 24 * 3600


async def admit(update: Update, context: Context) -> None:
    """Runs before every other handler, and stops them unless the chat may play."""
    allowed, tx, chat = context.services.allowed_chats, context.ledger.read(), visitor_of(update).key.chat
    if chat in allowed:
        return
    if is_group(chat):
        announced = update.message and update.message.migrate_from_chat_id
        if announced in allowed or (await tx.family(chat)).moved_from in allowed:
            return
        _turn_away(update, context, "not-allowed")
    else:
        person = await tx.person(chat)
        if person.member_of in allowed and 0 < person.member_until - tx.clock.now <= MEMBERSHIP_LASTS:
            return
        context.services.tasks.start(_admit_member(update, context, chat))
    raise ApplicationHandlerStop


async def _admit_member(update: Update, context: Context, user: int) -> None:
    """Telegram has to be asked, so the update is handled again once it has answered."""
    try:
        group = await _allowed_group_of(context, user)
    except CallError:
        _turn_away(update, context, "toast-try-again")
        return
    if group is None:
        _turn_away(update, context, "not-allowed")
        return

    async def note(tx: Transaction) -> None:
        person = await tx.person(user)
        person.member_of, person.member_until = group, tx.clock.now + MEMBERSHIP_LASTS

    await context.ledger.change(note)
    await context.application.process_update(update)


async def _allowed_group_of(context: Context, user: int) -> int | None:
    """Telegram may not tell a bot that is no admin. Its admins and its players are then let in."""
    tx, gateway = context.ledger.read(), context.services.gateway
    sat_in = set((await tx.person(user)).chats)
    for group in (chat for chat in context.services.allowed_chats if is_group(chat)):
        family = await migration.current_family(tx, group)
        is_member = await gateway.is_member(family.chat, user)
        if is_member is None:
            is_member = bool(sat_in & {family.chat, family.moved_from}) or await gateway.is_admin(
                family.chat, user
            )
        if is_member:
            return group
    return None


def _turn_away(update: Update, context: Context, key: str) -> None:
    visitor = visitor_of(update)
    text = Words(visitor.language)(key, chat=str(visitor.key.chat))
    if update.callback_query:
        context.services.replies.toast(update.callback_query.id, Toast(text, alert=True))
        return
    is_command = update.message and (update.message.text or "").startswith("/")
    is_added = (
        update.my_chat_member and visitor.key.in_group and is_present(update.my_chat_member.new_chat_member)
    )
    if is_command or is_added:
        reply(update, context, welcome.note(text), "turned-away", a_minute=1)
