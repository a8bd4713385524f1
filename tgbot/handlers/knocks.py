"""A chat that is not let in knocks, and the people who are listed by their own id answer."""

import asyncio

from telegram import Update

from tgbot.common.words import Words
from tgbot.handlers import typed
from tgbot.handlers.context import Context, Services, front_page, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, handles, turns_page
from tgbot.screens import knocks as screens
from tgbot.screens import welcome
from tgbot.screens.screen import Screen, Toast
from tgbot.storage.ledger import Transaction
from tgbot.storage.ledger.opening import Visitor
from tgbot.table import knocks
from tgbot.table.model import TableKey, is_group
from tgbot.table.model.knocks import Knock, Knocks

ASKED_WITHIN = 120


def listed_people(services: Services) -> list[int]:
    return [chat for chat in services.allowed_chats if not is_group(chat)]


async def knock(update: Update, context: Context) -> None:
    services, visitor = context.services, visitor_of(update)
    name = visitor.title if visitor.key.in_group else visitor.name

    async def note(tx: Transaction) -> Knock | None:
        record, new = await tx.knocks(), Knock(visitor.key.chat, name, visitor.language, tx.clock.now)
        is_family = visitor.user in services.allowed_chats | record.let_in
        return new if knocks.knock(record, new, visitor.user, is_family=is_family) else None

    if new := await context.ledger.change(note):
        username = update.effective_user.username if visitor.user and update.effective_user else None
        services.tasks.start(_ask(services, new, visitor.name, username))


async def note_language(update: Update, context: Context) -> None:
    """Telegram tells a person's language only when they write, and a question may come at any time."""
    visitor = visitor_of(update)

    async def note(tx: Transaction) -> None:
        (await _current(tx)).languages[visitor.user] = visitor.language

    await context.ledger.change(note)


async def guests(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    if _may_answer(context.services, visitor):
        record, words = await context.ledger.change(_current), await words_for(context.ledger.read(), visitor)
        reply(update, context, screens.guests(words, record.knocks, 1), "guests")
    elif not visitor.key.in_group:
        await typed.on_anything_else(update, context)


@turns_page(screens.GuestsPage)
async def turn_page(tap: Tap[screens.GuestsPage], tx: Transaction, words: Words) -> Screen | Toast:
    if not _may_answer(tap.services, tap.visitor):
        return Toast(words("refused-not_your_question"), alert=True)
    return screens.guests(words, (await _current(tx)).knocks, tap.command.page)


@handles(screens.AnswerKnock)
async def answer(tap: Tap[screens.AnswerKnock]) -> Toast | None:
    command, words = tap.command, await words_for(tap.services.ledger.read(), tap.visitor)
    if not _may_answer(tap.services, tap.visitor):
        return Toast(words("refused-not_your_question"), alert=True)

    async def store(tx: Transaction) -> tuple[Knocks, bool]:
        record = await _current(tx)
        return record, knocks.answer(record, command.chat, command.answer)

    record, is_news = await tap.services.ledger.change(store)
    found = record.of(command.chat)
    if found and is_news and command.answer == "in":
        await _welcome(tap.services, found)
    if command.page:
        tap.turn_page(words, screens.guests(words, record.knocks, command.page))
    else:
        tap.turn_page(words, screens.answered(words, found) if found else welcome.note(words("knock-lapsed")))
    return None


async def _ask(services: Services, new: Knock, knocker: str, username: str | None) -> None:
    tx, sent = services.ledger.read(), []
    for user in listed_people(services):
        phones = (await tx.knocks()).languages.get(user, new.language)
        words = Words((await tx.family(user)).language or phones)
        question = screens.question(words, new, knocker, username)
        sent.append(services.replies.say(TableKey(user), question, f"knock:{new.chat}"))

    async def withdraw(tx: Transaction) -> None:
        knocks.withdraw(await tx.knocks(), new.chat)

    if not any(await asyncio.gather(*(each.shown(ASKED_WITHIN) for each in sent))):
        await services.ledger.change(withdraw)


async def _welcome(services: Services, guest: Knock) -> None:
    tx = services.ledger.read()
    visitor = Visitor(TableKey(guest.chat), "", guest.chat, guest.name, guest.language)
    if visitor.key.in_group:
        pictures = (await tx.family(guest.chat)).settings.pictures
        screen = welcome.greeting(await words_for(tx, visitor), pictures)
    else:
        screen = await front_page(services, tx, visitor)
    services.say(visitor.key, screen, "let-in")


async def _current(tx: Transaction) -> Knocks:
    record = await tx.knocks()
    knocks.drop_lapsed(record, tx.clock.now)
    return record


def _may_answer(services: Services, visitor: Visitor) -> bool:
    return visitor.key.chat in listed_people(services)
