"""The lobby's buttons."""

from typing import cast

from telegram import Update

from core import Level
from core.rules import MAX_PLAYERS
from tgbot.handlers import starting
from tgbot.handlers.context import Context, visitor_of
from tgbot.handlers.taps import Tap, at_table, find_table
from tgbot.ledger import Draft, erasure, opening, preferences
from tgbot.records import Mascot, Table
from tgbot.screens.lobby import name_question
from tgbot.screens.screen import Toast
from tgbot.table import children, lobby, messages, presets
from tgbot.table.names import harmless
from tgbot.table.presets import Preset
from tgbot.table.refusals import Refused, Why


@at_table
async def join(tap: Tap, draft: Draft, table: Table) -> None:
    lobby.join(table, await opening.enrol(draft, tap.visitor, table.chat))


@at_table
async def add_computer(tap: Tap, _: Draft, table: Table) -> None:
    lobby.add_computer(table, tap.user, tap.number("number"))


@at_table
async def add_child(tap: Tap, draft: Draft, table: Table) -> None:
    children.add(table, await opening.enrol(draft, tap.visitor, table.chat), tap.number("number"))


@at_table
async def unfold(tap: Tap, _: Draft, table: Table) -> None:
    lobby.unfold(table, tap.user, tap.number("seat"))


@at_table
async def unseat(tap: Tap, _: Draft, table: Table) -> None:
    lobby.remove(table, tap.user, tap.number("seat"))


@at_table
async def set_level(tap: Tap, _: Draft, table: Table) -> None:
    lobby.set_level(table, tap.user, tap.number("seat"), Level(tap.match["level"]))


@at_table
async def pick_mascot(tap: Tap, draft: Draft, table: Table) -> None:
    children.pick_mascot(
        table, await draft.person(tap.user), tap.number("seat"), cast(Mascot, tap.match["mascot"])
    )


@at_table
async def set_own_sums(tap: Tap, draft: Draft, table: Table) -> None:
    children.set_own_sums(table, await draft.person(tap.user), tap.number("seat"), bool(tap.number("on")))


@at_table
async def set_secret_cards(tap: Tap, draft: Draft, table: Table) -> None:
    children.set_secret_cards(table, await draft.person(tap.user), tap.number("seat"), bool(tap.number("on")))


@at_table
async def swap_child(tap: Tap, draft: Draft, table: Table) -> None:
    children.swap(table, await draft.person(tap.user), tap.number("seat"))


@at_table
async def ask_to_forget_child(tap: Tap, draft: Draft, table: Table) -> None:
    children.ask(table, await draft.person(tap.user), tap.number("seat"), "forget")


@at_table
async def forget_child(tap: Tap, draft: Draft, table: Table) -> None:
    seat = lobby.own_seat(table, tap.user, tap.number("seat"))
    if seat is not children.asked_about(table, tap.user, "forget"):
        raise Refused(Why.STALE)
    await erasure.forget_child(draft, await draft.person(tap.user), seat.child)


@at_table
async def choose_little_ones(tap: Tap, draft: Draft, table: Table) -> None:
    lobby.require_host(table, tap.user)
    family = await draft.family(table.chat)
    await preferences.set_settings(draft, family, presets.with_preset(family.settings, Preset.LITTLE_ONES))


@at_table
async def deal(tap: Tap, draft: Draft, table: Table) -> None:
    await opening.deal(draft, table, tap.user)


@at_table
async def _expect_name(tap: Tap, draft: Draft, table: Table) -> None:
    children.ask(table, await draft.person(tap.user), tap.number("seat"), "name")


async def ask_name(tap: Tap) -> Toast:
    toast = await _expect_name(tap)
    table = await find_table(tap, tap.services.ledger.read())
    if seat := children.asked_about(table, tap.user, "name"):
        tap.services.replies.say(table.key, name_question(table, seat), "name", a_minute=MAX_PLAYERS)
    return toast


async def take_name(update: Update, context: Context) -> None:
    """The only typed text that the bot reads: a child's name, from the parent who was asked for it."""
    message, visitor = update.message, visitor_of(update)
    assert message is not None
    question = message.reply_to_message
    if visitor.key.chat < 0 and not (
        question and question.from_user and question.from_user.id == context.bot.id
    ):
        return

    async def rename(draft: Draft) -> bool:
        table = await draft.table(visitor.key)
        if table is None or (seat := children.asked_about(table, visitor.user, "name")) is None:
            return False
        children.rename(table, await draft.person(visitor.user), seat, harmless(message.text or ""))
        messages.bring_back(table, draft.clock)
        messages.touch(table, visitor.user, draft.clock)
        return True

    if not await context.ledger.change(rename) and visitor.key.chat > 0:
        await starting.show_welcome(update, context)  # Someone who says hello should not meet silence.
