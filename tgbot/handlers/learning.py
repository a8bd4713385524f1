"""/learn and its buttons."""

from telegram import Update

from tgbot import buttons
from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, handles
from tgbot.ledger import Draft, opening
from tgbot.ledger.opening import Visitor
from tgbot.ledger.showing import bring_back
from tgbot.messages import requests
from tgbot.model import LESSON, Table, TableKey
from tgbot.screens import welcome
from tgbot.screens.screen import Screen, Toast

DOUBLE_TAP = 5
"""Seconds in which a second tap does not even repost the lesson that the first one began."""


async def learn(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    if visitor.key.in_group:
        words = await words_for(context.ledger.read(), visitor)
        reply(update, context, welcome.lesson_invitation(words, context.bot.link), "learn")
    elif isinstance(
        found := await context.ledger.change(lambda draft: _begin(draft, visitor, "start")), Screen
    ):
        reply(update, context, found, "learn")


@handles(buttons.Learn)
async def tap_learn(tap: Tap[buttons.Learn]) -> Toast:
    async def begin(draft: Draft) -> Table | Screen:
        found = await _begin(draft, tap.visitor, tap.command.who)
        if isinstance(found, Table) and tap.is_genuine and tap.command.who != "start":
            requests.discard(draft.messages(found), tap.message)
        return found

    if not tap.visitor.key.in_group and isinstance(found := await tap.services.ledger.change(begin), Screen):
        tap.say(found, "learn")
    return Toast()


async def _begin(draft: Draft, visitor: Visitor, who: str) -> Table | Screen:
    """Go on from where the lesson was left, or begin it; unless it has first to be asked who is learning."""
    lesson, person = await draft.table(TableKey(visitor.key.chat, LESSON)), await draft.person(visitor.user)
    if lesson and lesson.is_live:
        if not visitor.has_tapped or lesson.paused or draft.clock.has_passed(lesson.opened_at, DOUBLE_TAP):
            await bring_back(draft, lesson, visitor)
        return lesson
    if who == "start" and person.children:
        return welcome.who_learns(await words_for(draft, visitor), person)
    return await opening.begin_lesson(draft, visitor, int(who) if who.isdecimal() else 0)
