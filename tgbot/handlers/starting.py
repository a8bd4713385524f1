"""The ways into a game: /start, /play, /table, /learn and their buttons."""

from telegram import Update

from core.rules import MAX_PLAYERS
from tgbot import buttons
from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, find_table, handles
from tgbot.ledger import Draft, act, migration, opening
from tgbot.ledger.opening import Visitor
from tgbot.messages import TABLE, private_hand, requests
from tgbot.model import LESSON, Person, Phase, Table, TableKey, is_group
from tgbot.screens import welcome
from tgbot.screens.screen import Toast

DOUBLE_TAP = 5
"""Seconds in which a second tap does not even repost what the first one brought."""


async def start(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    if visitor.key.in_group:
        await greet(update, context)
    elif context.args == ["learn"]:
        await learn(update, context)
    else:
        for_cards = context.args == ["cards"]
        found = await context.ledger.change(
            lambda draft: send_hands(draft, visitor.user, only_blocked=not for_cards)
        )
        if not found:
            await show_welcome(update, context)


async def greet(update: Update, context: Context) -> None:
    """Adding the bot by its link brings both a membership update and a /start, and one greeting is enough."""
    draft, visitor = context.ledger.read(), visitor_of(update)
    pictures = (await draft.family(visitor.key.chat)).settings.pictures
    reply(
        update, context, welcome.greeting(await words_for(draft, visitor), pictures), "greeting", a_minute=1
    )


async def play(update: Update, context: Context) -> None:
    visitor = visitor_of(update)

    async def open_table(draft: Draft) -> bool:
        if visitor.key.in_group:
            await opening.play_in_group(draft, visitor)
        elif not await _bring_back(draft, visitor, visitor.key):
            if (await draft.person(visitor.user)).children:
                return False
            await opening.play_alone(draft, visitor, [0])
        return True

    if not await context.ledger.change(open_table):
        await show_welcome(update, context)


async def table(update: Update, context: Context) -> None:
    visitor = visitor_of(update)

    async def show(draft: Draft) -> bool:
        if await _bring_back(draft, visitor, visitor.key):
            return True
        if visitor.key.in_group:
            return False
        lesson = TableKey(visitor.key.chat, LESSON)
        return await _bring_back(draft, visitor, lesson) or await send_hands(
            draft, visitor.user, only_blocked=False
        )

    if not await context.ledger.change(show):
        reply(update, context, welcome.no_game(await words_for(context.ledger.read(), visitor)), "no-game")


async def learn(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    if not visitor.key.in_group:
        await context.ledger.change(lambda draft: opening.begin_lesson(draft, visitor))
    else:
        words = await words_for(context.ledger.read(), visitor)
        reply(update, context, welcome.lesson_invitation(words, context.bot.link), "learn")


@handles(buttons.Learn)
async def tap_learn(tap: Tap[buttons.Learn]) -> Toast:
    async def begin(draft: Draft) -> None:
        key = TableKey(tap.visitor.key.chat, LESSON)
        lesson = await draft.table(key)
        if lesson is None or not lesson.is_live:
            await opening.begin_lesson(draft, tap.visitor)
        elif draft.clock.has_passed(lesson.opened_at, DOUBLE_TAP):
            await _bring_back(draft, tap.visitor, key)

    if not tap.visitor.key.in_group:
        await tap.services.ledger.change(begin)
    return Toast()


@handles(buttons.NewGame)
async def tap_new(tap: Tap[buttons.NewGame]) -> Toast:
    visitor = tap.visitor

    async def open_alone(draft: Draft) -> None:
        party = _party(await draft.person(visitor.user), tap.command.who)
        table = await draft.table(visitor.key)
        if table is None or not _is_kept(table, party, given_up=tap.command.over):
            table = await opening.play_alone(draft, visitor, party)
            if tap.is_genuine:
                requests.discard(draft.messages(table), tap.message)
        elif draft.clock.has_passed(table.opened_at, DOUBLE_TAP):
            await _bring_back(draft, visitor, visitor.key)

    if visitor.key.in_group:
        await tap.services.ledger.change(lambda draft: opening.play_in_group(draft, visitor))
    else:
        await tap.services.ledger.change(open_alone)
    return Toast()


@handles(buttons.Continue)
async def tap_continue(tap: Tap[buttons.Continue]) -> Toast:
    async def show(draft: Draft) -> None:
        running = await find_table(tap, draft)
        if await _bring_back(draft, tap.visitor, running.key) and tap.is_genuine:
            requests.discard(draft.messages(running), tap.message)

    await tap.services.ledger.change(show)
    return Toast()


async def send_hands(draft: Draft, user: int, *, only_blocked: bool) -> bool:
    """Send anew the hands that this person takes in private, now that the bot can reach them."""
    found = False
    groups = filter(is_group, (await draft.person(user)).chats)
    for table in await draft.tables(*await migration.current_families(draft, groups)):
        phone, messages, name = table.phone(user), draft.messages(table), private_hand(user)
        if (
            table.is_live
            and phone
            and phone.private_cards
            and (messages.is_blocked(name) or not only_blocked)
        ):
            requests.repost(messages, name, draft.clock)
            found = True
    return found


async def show_welcome(update: Update, context: Context) -> None:
    draft, visitor = context.ledger.read(), visitor_of(update)
    table, family = await draft.table(visitor.key), await draft.family(visitor.key.chat)
    running = table if table and table.phase is Phase.PLAYING else None
    words, person = await words_for(draft, visitor), await draft.person(visitor.user)
    reply(
        update,
        context,
        welcome.start(words, person, running, context.bot.link, family.settings.pictures),
        "start",
    )


async def _bring_back(draft: Draft, visitor: Visitor, key: TableKey) -> bool:
    table = await draft.table(key)
    if table is None or not table.is_live:
        return False
    async with act(draft, table, visitor.user):
        requests.repost(draft.messages(table), TABLE, draft.clock)
    return True


def _is_kept(table: Table, party: list[int], given_up: str) -> bool:
    """Only a button that names a game gives it up, and a lobby is reopened only for other people."""
    if table.phase is Phase.LOBBY:
        return [seat.child for seat in table.seats if seat.is_person] == party
    return table.phase is Phase.PLAYING and table.game_id != given_up


def _party(person: Person, who: str) -> list[int]:
    if who == "all":
        return [0, *(child.id for child in person.children)][:MAX_PLAYERS]
    return [int(who) if who.isdecimal() else 0]
