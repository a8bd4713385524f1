"""The lobby's buttons."""

from telegram import Update

from core.rules import MAX_PLAYERS
from tgbot import buttons
from tgbot.handlers import starting
from tgbot.handlers.context import Context, visitor_of
from tgbot.handlers.taps import Tap, change_table, changes_table, find_table, handles
from tgbot.ledger import Draft, act, erasure, opening, preferences
from tgbot.messages import TABLE, requests
from tgbot.model import Table
from tgbot.screens.lobby import name_question
from tgbot.screens.screen import Toast
from tgbot.table import children, lobby, presets
from tgbot.table.names import harmless
from tgbot.table.presets import Preset
from tgbot.table.refusals import Refused, Why


@changes_table(buttons.Join)
async def join(tap: Tap[buttons.Join], draft: Draft, table: Table) -> None:
    lobby.join(table, await opening.enrol(draft, tap.visitor, table.chat))


@changes_table(buttons.AddComputer)
async def add_computer(tap: Tap[buttons.AddComputer], _: Draft, table: Table) -> None:
    lobby.add_computer(table, tap.user, tap.command.number)


@changes_table(buttons.AddChild)
async def add_child(tap: Tap[buttons.AddChild], draft: Draft, table: Table) -> None:
    children.add(table, await opening.enrol(draft, tap.visitor, table.chat), tap.command.number)


@changes_table(buttons.EditSeat)
async def unfold(tap: Tap[buttons.EditSeat], _: Draft, table: Table) -> None:
    lobby.unfold(table, tap.user, tap.command.seat)


@changes_table(buttons.Unseat)
async def unseat(tap: Tap[buttons.Unseat], _: Draft, table: Table) -> None:
    lobby.remove(table, tap.user, tap.command.seat)


@changes_table(buttons.SetLevel)
async def set_level(tap: Tap[buttons.SetLevel], _: Draft, table: Table) -> None:
    lobby.set_level(table, tap.user, tap.command.seat, tap.command.level)


@changes_table(buttons.PickMascot)
async def pick_mascot(tap: Tap[buttons.PickMascot], draft: Draft, table: Table) -> None:
    children.pick_mascot(table, await draft.person(tap.user), tap.command.seat, tap.command.mascot)


@changes_table(buttons.SetOwnSums)
async def set_own_sums(tap: Tap[buttons.SetOwnSums], draft: Draft, table: Table) -> None:
    children.set_own_sums(table, await draft.person(tap.user), tap.command.seat, tap.command.on)


@changes_table(buttons.SetSecretCards)
async def set_secret_cards(tap: Tap[buttons.SetSecretCards], draft: Draft, table: Table) -> None:
    children.set_secret_cards(table, await draft.person(tap.user), tap.command.seat, tap.command.on)


@changes_table(buttons.LittleOnes)
async def choose_little_ones(tap: Tap[buttons.LittleOnes], draft: Draft, table: Table) -> None:
    lobby.require_host(table, tap.user)
    family = await draft.family(table.chat)
    await preferences.set_settings(draft, family, presets.with_preset(family.settings, Preset.LITTLE_ONES))


@changes_table(buttons.Deal)
async def deal(tap: Tap[buttons.Deal], draft: Draft, table: Table) -> None:
    await opening.deal(draft, table, tap.user)


async def _edit_child(tap: Tap[buttons.EditChild], draft: Draft, table: Table) -> None:
    parent, seat_id, what = await draft.person(tap.user), tap.command.seat, tap.command.what
    if what == "swap":
        children.swap(table, parent, seat_id)
    elif what != "erase":
        children.ask(table, parent, seat_id, what)
    elif (seat := lobby.own_seat(table, tap.user, seat_id)) is children.asked_about(
        table, tap.user, "forget"
    ):
        await erasure.forget_child(draft, parent, seat.child)
    else:
        raise Refused(Why.STALE)


@handles(buttons.EditChild)
async def edit_child(tap: Tap[buttons.EditChild]) -> Toast:
    toast = await change_table(tap, _edit_child)
    table = await find_table(tap, tap.services.ledger.read())
    if tap.command.what == "name" and (seat := children.asked_about(table, tap.user, "name")):
        tap.services.replies.say(table.key, name_question(table, seat), "name", a_minute=MAX_PLAYERS)
    return toast


async def take_name(update: Update, context: Context) -> None:
    """The only typed text that the bot reads: a child's name, from the parent who was asked for it."""
    message, visitor = update.message, visitor_of(update)
    assert message is not None
    question = message.reply_to_message
    if visitor.key.in_group and not (
        question and question.from_user and question.from_user.id == context.bot.id
    ):
        return

    async def rename(draft: Draft) -> bool:
        table = await draft.table(visitor.key)
        if table is None or (seat := children.asked_about(table, visitor.user, "name")) is None:
            return False
        async with act(draft, table, visitor.user):
            children.rename(table, await draft.person(visitor.user), seat, harmless(message.text or ""))
        requests.repost(draft.messages(table), TABLE, draft.clock)
        return True

    if not await context.ledger.change(rename) and not visitor.key.in_group:
        await starting.show_welcome(update, context)  # Someone who says hello should not meet silence.
