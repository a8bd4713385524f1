"""/learn and its buttons."""

from telegram import Update

from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, handles
from tgbot.messages import requests
from tgbot.screens import buttons, welcome
from tgbot.screens.screen import Screen, Toast
from tgbot.storage.ledger import Transaction, opening
from tgbot.storage.ledger.opening import Visitor
from tgbot.storage.ledger.showing import bring_back
from tgbot.table.model import LESSON, Table, TableKey


async def learn(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    if visitor.key.in_group:
        words = await words_for(context.ledger.read(), visitor)
        reply(update, context, welcome.lesson_invitation(words, context.bot.link), "learn")
    elif isinstance(found := await context.ledger.change(lambda tx: _begin(tx, visitor, "start")), Screen):
        reply(update, context, found, "learn")


@handles(buttons.Learn)
async def tap_learn(tap: Tap[buttons.Learn]) -> Toast:
    async def begin(tx: Transaction) -> Table | Screen:
        found = await _begin(tx, tap.visitor, tap.command.who)
        if isinstance(found, Table) and tap.is_genuine and tap.command.who != "start":
            requests.discard(tx.messages(found), tap.message)
        return found

    if not tap.visitor.key.in_group and isinstance(found := await tap.services.ledger.change(begin), Screen):
        tap.say(found, "learn")
    return Toast()


async def _begin(tx: Transaction, visitor: Visitor, who: str) -> Table | Screen:
    """Resume the lesson or begin it, and return it. A parent first gets a page that asks who learns."""
    lesson, person = await tx.table(TableKey(visitor.key.chat, LESSON)), await tx.person(visitor.user)
    if lesson and lesson.is_live:
        await bring_back(tx, lesson, visitor)
        return lesson
    if who == "start" and person.children:
        return welcome.who_learns(await words_for(tx, visitor), person)
    return await opening.begin_lesson(tx, visitor, int(who) if who.isdecimal() else 0)
