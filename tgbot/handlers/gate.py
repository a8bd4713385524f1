"""ALLOWED_CHATS: keeps a family's own bot to that family, and to those whom it has let in."""

import re

from telegram import Update
from telegram.ext import ApplicationHandlerStop

from tgbot.common.words import Words
from tgbot.delivery.gateway.errors import CallError
from tgbot.delivery.received import is_present
from tgbot.handlers import knocks
from tgbot.handlers.context import Context, reply, visitor_of
from tgbot.screens import buttons, welcome
from tgbot.screens.screen import Toast
from tgbot.storage.ledger import Transaction, migration
from tgbot.table.model import Person, is_group

MEMBERSHIP_LASTS = 24 * 3600


async def admit(update: Update, context: Context) -> None:
    """Runs before every other handler, and stops them unless the chat may play."""
    services, tx, chat = context.services, context.ledger.read(), visitor_of(update).key.chat
    if chat in services.allowed_chats:
        if not is_group(chat) and _is_command(update):
            await knocks.note_language(update, context)
        return
    # With nobody listed who could take an answer back, the answers do not count.
    admitted = services.allowed_chats | (
        (await tx.knocks()).let_in if knocks.listed_people(services) else set()
    )
    if chat in admitted or await _is_about_own_data(update, tx, chat):
        return
    if is_group(chat):
        announced = update.message and update.message.migrate_from_chat_id
        if announced in admitted or (await tx.family(chat)).moved_from in admitted:
            return
        await _turn_away(update, context)
    else:
        person = await tx.person(chat)
        if person.member_of in admitted and 0 < person.member_until - tx.clock.now <= MEMBERSHIP_LASTS:
            return
        services.tasks.start(_admit_member(update, context, person, list(filter(is_group, admitted))))
    raise ApplicationHandlerStop


async def _is_about_own_data(update: Update, tx: Transaction, chat: int) -> bool:
    """Whoever the bot holds data on may read /privacy and use /forget, even if they may not play."""
    if update.callback_query:
        is_asked = buttons.Forget.parse(update.callback_query.data or "") is not None
    else:
        is_asked = (
            re.match(r"/(privacy|forget)\b", (update.message and update.message.text) or "") is not None
        )
    return is_asked and ((await tx.knocks()).of(chat) is not None or await tx.person(chat) != Person(chat))


async def _admit_member(update: Update, context: Context, person: Person, groups: list[int]) -> None:
    """Telegram has to be asked, so the update is handled again once it has answered."""
    try:
        group = await _group_of(context, person, groups)
    except CallError:
        _say(update, context, Words(visitor_of(update).language)("toast-try-again"))
        return
    if group is None:
        await _turn_away(update, context)
        return

    async def note(tx: Transaction) -> None:
        member = await tx.person(person.user)
        member.member_of, member.member_until = group, tx.clock.now + MEMBERSHIP_LASTS

    await context.ledger.change(note)
    await context.application.process_update(update)


async def _group_of(context: Context, person: Person, groups: list[int]) -> int | None:
    """If Telegram will not tell of a member, admins and players who have not left are let in."""
    tx, gateway = context.ledger.read(), context.services.gateway
    for group in groups:
        family = await migration.current_family(tx, group)
        is_member, ids = await gateway.is_member(family.chat, person.user), {family.chat, family.moved_from}
        if is_member is None:
            is_player = not ids.isdisjoint(person.chats) and ids.isdisjoint(person.left)
            is_member = is_player or await gateway.is_admin(family.chat, person.user)
        if is_member:
            return group
    return None


async def _turn_away(update: Update, context: Context) -> None:
    """A chat hears the same whether it waits, has been refused or has knocked too often."""
    visitor, change = visitor_of(update), update.my_chat_member
    is_added = change and visitor.key.in_group and is_present(change.new_chat_member)
    if not (update.callback_query or _is_command(update) or is_added):
        return
    words = Words(visitor.language)
    if knocks.listed_people(context.services):
        await knocks.knock(update, context)
        _say(update, context, words("knock-heard"))
    else:
        _say(update, context, words("not-allowed", chat=str(visitor.key.chat)))


def _say(update: Update, context: Context, text: str) -> None:
    if update.callback_query:
        context.services.replies.toast(update.callback_query.id, Toast(text, alert=True))
    elif _is_command(update) or visitor_of(update).key.in_group:
        reply(update, context, welcome.note(text), "turned-away", a_minute=1)


def _is_command(update: Update) -> bool:
    return update.message is not None and (update.message.text or "").startswith("/")
