"""The ways into a game: /start, /play, /table and their buttons."""

from telegram import Update

from tgbot import buttons
from tgbot.handlers import learning, stopping
from tgbot.handlers.context import Context, front_page, reply, visitor_of, words_for
from tgbot.handlers.taps import NoSuchGame, Tap, find_table, handles
from tgbot.ledger import Draft, act, finding, opening
from tgbot.ledger.opening import Visitor, party_of
from tgbot.ledger.showing import bring_back
from tgbot.messages import RESULT, private_hand, requests
from tgbot.model import Phase, Table
from tgbot.screens import notices, toasts, welcome
from tgbot.screens.screen import Screen, Toast
from tgbot.table import double_taps, lobby
from tgbot.table.play import is_abandoned
from tgbot.table.refusals import Refused
from tgbot.words import Words

DOUBLE_TAP = 5
"""Seconds in which a second tap does not even repost what the first one brought."""


async def start(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    if visitor.key.in_group:
        await greet(update, context)
    elif context.args == ["learn"]:
        await learning.learn(update, context)
    else:

        async def hands_or_welcome(draft: Draft) -> Screen | None:
            has_sent = await send_hands(draft, visitor.user, only_blocked=context.args != ["cards"])
            return None if has_sent else await _welcome(context, draft, visitor)

        if screen := await context.ledger.change(hands_or_welcome):
            reply(update, context, screen, "start")


async def greet(update: Update, context: Context) -> None:
    """Adding the bot by its link brings both a membership update and a /start, and one greeting is enough."""
    draft, visitor = context.ledger.read(), visitor_of(update)
    pictures = (await draft.family(visitor.key.chat)).settings.pictures
    greeting = welcome.greeting(await words_for(draft, visitor), pictures)
    reply(update, context, greeting, "greeting", a_minute=1)


async def play(update: Update, context: Context) -> None:
    visitor = visitor_of(update)

    async def in_private(draft: Draft) -> bool:
        table = await draft.table(visitor.key)
        if table and (table.is_live or table.finale):
            await bring_back(draft, table, visitor)
        elif (await draft.person(visitor.user)).children:
            return False
        else:
            await opening.play_alone(draft, visitor, [0])
        return True

    if visitor.key.in_group:
        if question := await context.ledger.change(lambda draft: _play_in_group(draft, visitor)):
            reply(update, context, question, f"stop:{visitor.user}")
    elif not await context.ledger.change(in_private):
        reply(update, context, await front_page(context.services, context.ledger.read(), visitor), "start")


async def table(update: Update, context: Context) -> None:
    visitor = visitor_of(update)

    async def show(draft: Draft) -> bool:
        if found := await finding.last_used(draft, visitor, results=True):
            await bring_back(draft, found, visitor)
        return found is not None

    if not await context.ledger.change(show):
        reply(update, context, welcome.no_game(await words_for(context.ledger.read(), visitor)), "no-game")


@handles(buttons.NewGame)
async def tap_new(tap: Tap[buttons.NewGame]) -> Toast:
    visitor, command = tap.visitor, tap.command

    async def in_private(draft: Draft) -> Screen | None:
        table, person = await draft.table(visitor.key), await draft.person(visitor.user)
        party = party_of(person, command.who)
        if table and table.phase is Phase.PLAYING and table.game_id == command.over:
            return await stopping.ask(draft, table, visitor, then=command.who)
        if table and table.phase is Phase.WON and draft.messages(table).name_of(tap.message) == RESULT:
            if double_taps.is_repeat(table, tap.user, draft.clock):
                return None
            party = [
                seat.child for seat in table.seats if seat.user
            ] or party  # "Change players" starts from them.
        if table is None or not _is_kept(table, party):
            table = await opening.play_alone(draft, visitor, party)
            if tap.is_genuine:
                requests.discard(draft.messages(table), tap.message)
        elif draft.clock.has_passed(table.opened_at, DOUBLE_TAP):
            await bring_back(draft, table, visitor)
        return None

    opener = (lambda draft: _play_in_group(draft, visitor)) if visitor.key.in_group else in_private
    if question := await tap.services.ledger.change(opener):
        tap.say(question, f"stop:{tap.user}")
    return Toast()


@handles(buttons.Continue)
async def tap_continue(tap: Tap[buttons.Continue]) -> Toast:
    async def show(draft: Draft) -> None:
        table = await find_table(tap, draft)
        if not table.is_live or (table.key != tap.visitor.key and not table.phone(tap.user)):
            raise NoSuchGame
        await bring_back(draft, table, tap.visitor)
        if tap.is_genuine:
            requests.discard(draft.messages(table), tap.message)

    await tap.services.ledger.change(show)
    return Toast()


@handles(buttons.Rematch)
async def again(tap: Tap[buttons.Rematch]) -> Toast:
    async def rematch(draft: Draft) -> Toast:
        table = await draft.table(tap.command.game.key(tap.visitor.key.chat))
        if table and double_taps.is_repeat(table, tap.user, draft.clock):
            return Toast()
        if table and table.is_live and table.game_id != tap.command.game.game_id:
            async with act(draft, table, tap.user):  # Someone else tapped a moment sooner.
                await opening.offer_seat(draft, table, tap.visitor)
            return Toast(Words(table.language)("toast-rematch-open"))
        table = await find_table(tap, draft)
        try:
            await opening.rematch(draft, table, tap.visitor)
        except Refused as refusal:
            return toasts.refusal(table, tap.user, refusal)
        return Toast(Words(table.language)("toast-rematch-open") if table.in_group else "")

    return await tap.services.ledger.change(rematch)


async def send_hands(draft: Draft, user: int, *, only_blocked: bool) -> bool:
    """Send anew the hands that this person takes in private, now that the bot can reach them."""
    every = map(draft.messages, await finding.with_private_hand(draft, user))
    wanted = [messages for messages in every if messages.is_blocked(private_hand(user)) or not only_blocked]
    for messages in wanted:
        requests.repost(messages, private_hand(user), draft.clock)
    return bool(wanted)


async def show_welcome(update: Update, context: Context, *, puzzled: bool = False) -> None:
    screen = await _welcome(context, context.ledger.read(), visitor_of(update), puzzled=puzzled)
    reply(update, context, screen, "start")


async def _welcome(context: Context, draft: Draft, visitor: Visitor, *, puzzled: bool = False) -> Screen:
    """During a game or the lesson it offers Continue, and nothing that could cost the game by a slip."""
    table, own = await finding.last_used(draft, visitor), await draft.table(visitor.key)
    own = own if own and own.phase is Phase.PLAYING else None
    table = table if table and table.phase is Phase.PLAYING and not finding.is_set_aside(table) else own
    if table:
        return welcome.running(await words_for(draft, visitor), table, own, context.bot.link)
    return await front_page(context.services, draft, visitor, puzzled=puzzled)


async def _play_in_group(draft: Draft, visitor: Visitor) -> Screen | None:
    """Open a lobby, or bring back the table that is in use. Returns any question or notice."""
    table = await finding.of_group(draft, visitor)
    if table and is_abandoned(table, draft.clock):
        return await stopping.ask(draft, table, visitor, then="me")
    if (
        table is None
        or not (table.is_live or table.finale)
        or lobby.gives_way(table, visitor.user, draft.clock)
    ):
        await opening.play_in_group(draft, visitor)
        unseated = lobby.still_waiting(table, visitor.user, draft.clock) if table else []
        return notices.lobby_replaced(table, unseated) if table and unseated else None
    await bring_back(draft, table, visitor)
    if table.phase is Phase.LOBBY:
        async with act(draft, table, visitor.user):
            await opening.offer_seat(draft, table, visitor)
    return None


def _is_kept(table: Table, party: list[int]) -> bool:
    """A lobby is reopened only for other people, and a running game never without a question."""
    if table.phase is Phase.LOBBY:
        return [seat.child for seat in table.seats if seat.is_person] == party
    return table.phase is Phase.PLAYING or bool(table.finale)
