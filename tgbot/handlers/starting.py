"""The ways into a game: /start, /play, /table and their buttons."""

from telegram import Update

from tgbot.common.words import Words
from tgbot.handlers import learning, stopping
from tgbot.handlers.context import Context, front_page, reply, visitor_of, words_for
from tgbot.handlers.taps import NoSuchGame, Tap, find_table, handles
from tgbot.messages import requests
from tgbot.messages.state import RESULT, private_hand
from tgbot.screens import buttons, toasts, welcome
from tgbot.screens.screen import Screen, Toast
from tgbot.storage.ledger import Transaction, act, finding, opening
from tgbot.storage.ledger.opening import Visitor, party_of
from tgbot.storage.ledger.showing import bring_back
from tgbot.table import lobby
from tgbot.table.model import Phase, Table
from tgbot.table.play import is_abandoned
from tgbot.table.refusals import Refused


async def start(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    if visitor.key.in_group:
        await greet(update, context)
    elif context.args == ["learn"]:
        await learning.learn(update, context)
    else:

        async def hands_or_welcome(tx: Transaction) -> Screen | None:
            has_sent = await send_hands(tx, visitor.user, only_blocked=context.args != ["cards"])
            return None if has_sent else await _welcome(context, tx, visitor)

        if screen := await context.ledger.change(hands_or_welcome):
            reply(update, context, screen, "start")


async def greet(update: Update, context: Context) -> None:
    """Adding the bot by its link brings both a membership update and a /start, and one greeting is enough."""
    tx, visitor = context.ledger.read(), visitor_of(update)
    pictures = (await tx.family(visitor.key.chat)).settings.pictures
    greeting = welcome.greeting(await words_for(tx, visitor), pictures)
    reply(update, context, greeting, "greeting", a_minute=1)


async def play(update: Update, context: Context) -> None:
    visitor = visitor_of(update)

    async def in_private(tx: Transaction) -> bool:
        table = await tx.table(visitor.key)
        if table and (table.is_live or table.ending.finale):
            await bring_back(tx, table, visitor)
        elif (await tx.person(visitor.user)).children:
            return False
        else:
            await opening.play_alone(tx, visitor, [0])
        return True

    if visitor.key.in_group:
        await context.ledger.change(lambda tx: _play_in_group(tx, visitor))
    elif not await context.ledger.change(in_private):
        reply(update, context, await front_page(context.services, context.ledger.read(), visitor), "start")


async def table(update: Update, context: Context) -> None:
    visitor = visitor_of(update)

    async def show(tx: Transaction) -> bool:
        if found := await finding.last_used(tx, visitor, results=True):
            await bring_back(tx, found, visitor)
        return found is not None

    if not await context.ledger.change(show):
        reply(update, context, welcome.no_game(await words_for(context.ledger.read(), visitor)), "no-game")


@handles(buttons.NewGame)
async def tap_new(tap: Tap[buttons.NewGame]) -> Toast:
    visitor, command = tap.visitor, tap.command

    async def in_private(tx: Transaction) -> None:
        table, person = await tx.table(visitor.key), await tx.person(visitor.user)
        party = party_of(person, command.who)
        if table and table.phase is Phase.PLAYING and table.game_id == command.over:
            await stopping.ask(tx, table, visitor, then=command.who)
            return
        if table and table.phase is Phase.WON and tx.messages(table).name_of(tap.message) == RESULT:
            # "Change players" starts from those who have just played.
            party = [seat.child for seat in table.seats if seat.user] or party
        if table is None or not _is_kept(table, party):
            table = await opening.play_alone(tx, visitor, party)
            if tap.is_genuine:
                requests.discard(tx.messages(table), tap.message)
        else:
            await bring_back(tx, table, visitor)

    opener = (lambda tx: _play_in_group(tx, visitor)) if visitor.key.in_group else in_private
    await tap.services.ledger.change(opener)
    return Toast()


@handles(buttons.Continue)
async def tap_continue(tap: Tap[buttons.Continue]) -> Toast:
    async def show(tx: Transaction) -> None:
        table = await find_table(tap, tx)
        if not table.is_live or (table.key != tap.visitor.key and not table.phone(tap.user)):
            raise NoSuchGame
        await bring_back(tx, table, tap.visitor)
        if tap.is_genuine:
            requests.discard(tx.messages(table), tap.message)

    await tap.services.ledger.change(show)
    return Toast()


@handles(buttons.Rematch)
async def again(tap: Tap[buttons.Rematch]) -> Toast:
    async def rematch(tx: Transaction) -> Toast:
        table = await tx.table(tap.command.game.key(tap.visitor.key.chat))
        if table and table.is_live and table.game_id != tap.command.game.game_id:
            async with act(tx, table, tap.user):  # Someone else tapped a moment sooner.
                await opening.offer_seat(tx, table, tap.visitor)
            return Toast(Words(table.language)("toast-rematch-open"))
        table = await find_table(tap, tx)
        try:
            await opening.rematch(tx, table, tap.visitor)
        except Refused as refusal:
            return toasts.refusal(table, tap.user, refusal)
        if tap.is_genuine:  # A gift's page has this button too, and must not stay green above the new game.
            tx.messages(table).discard(tap.message, keep_text=True)
        return Toast(Words(table.language)("toast-rematch-open") if table.in_group else "")

    return await tap.services.ledger.change(rematch)


async def send_hands(tx: Transaction, user: int, *, only_blocked: bool) -> bool:
    """Send anew the hands that this person takes in private, now that the bot can reach them."""
    every = map(tx.messages, await finding.with_private_hand(tx, user))
    wanted = [messages for messages in every if messages.is_blocked(private_hand(user)) or not only_blocked]
    for messages in wanted:
        requests.repost(messages, private_hand(user), tx.clock)
    return bool(wanted)


async def show_welcome(update: Update, context: Context, *, puzzled: bool = False) -> None:
    screen = await _welcome(context, context.ledger.read(), visitor_of(update), puzzled=puzzled)
    reply(update, context, screen, "start")


async def _welcome(context: Context, tx: Transaction, visitor: Visitor, *, puzzled: bool = False) -> Screen:
    """While a game or the lesson waits, the front page offers Continue and nothing that could end it."""
    table, own = await finding.last_used(tx, visitor), await tx.table(visitor.key)
    own = own if own and own.phase is Phase.PLAYING else None
    table = table if table and table.phase is Phase.PLAYING and not finding.is_set_aside(table) else own
    if table:
        left = await finding.has_left_lesson(tx, visitor)
        return welcome.running(await words_for(tx, visitor), table, own, context.bot.link, lesson_left=left)
    return await front_page(context.services, tx, visitor, puzzled=puzzled)


async def _play_in_group(tx: Transaction, visitor: Visitor) -> None:
    """Open a lobby, bring back the table that is in use, or ask about one that is abandoned."""
    table = await finding.of_group(tx, visitor)
    if table is None or not (table.is_live or table.ending.finale):
        await opening.play_in_group(tx, visitor)
    elif is_abandoned(table, tx.clock):
        await stopping.ask(tx, table, visitor, then="me")
    elif lobby.gives_way(table, visitor.user, tx.clock):
        await opening.play_in_group(tx, visitor, lobby.still_waiting(table, visitor.user, tx.clock))
    else:
        await bring_back(tx, table, visitor)
        if table.phase is Phase.LOBBY:
            async with act(tx, table, visitor.user):
                await opening.offer_seat(tx, table, visitor)


def _is_kept(table: Table, party: list[int]) -> bool:
    """A lobby is reopened only for other people, and a running game never without a question."""
    if table.phase is Phase.LOBBY:
        return [seat.child for seat in table.seats if seat.is_person] == party
    return table.phase is Phase.PLAYING or bool(table.ending.finale)
