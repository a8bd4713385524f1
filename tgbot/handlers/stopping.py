"""/stop: asks first, and is for players and admins only."""

from contextlib import suppress

from telegram import Update

from tgbot import buttons
from tgbot.gateway.troubles import Trouble
from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, find_table, handles
from tgbot.ledger import Draft, act
from tgbot.model import LESSON, Phase, Table, TableKey
from tgbot.screens import welcome
from tgbot.screens.screen import Toast
from tgbot.table import play
from tgbot.words import Words


async def stop(update: Update, context: Context) -> None:
    draft, visitor = context.ledger.read(), visitor_of(update)
    tables = [await draft.table(key) for key in (visitor.key, TableKey(visitor.key.chat, LESSON))]
    table = next((each for each in tables if each and each.is_live), None)
    if table is None:
        reply(update, context, welcome.no_game(await words_for(draft, visitor)), "no-game")
        return

    async def ask_if_admin() -> None:
        words = Words(table.language)
        answer = welcome.note(words("toast-try-again"))
        with suppress(Trouble):
            is_admin = await context.services.gateway.is_admin(table.chat, visitor.user)
            answer = welcome.stop_question(table) if is_admin else welcome.note(words("toast-players-only"))
        reply(update, context, answer, "onlooker")

    sender = update.message and update.message.sender_chat
    is_anonymous_admin = sender and sender.id == table.chat
    if _is_player(table, visitor.user) or is_anonymous_admin:
        reply(update, context, welcome.stop_question(table), "stop")
    else:
        context.services.tasks.start(ask_if_admin())


@handles(buttons.Stop)
async def answer(tap: Tap[buttons.Stop]) -> Toast | None:
    table = await find_table(tap, tap.services.ledger.read())
    words = Words(table.language)

    async def if_admin() -> Toast:
        if await tap.services.gateway.is_admin(table.chat, tap.user):
            return await _carry_out(tap, words)
        return Toast(words("toast-players-only"), alert=True)

    if not table.is_live or _is_player(table, tap.user):
        return await _carry_out(tap, words)
    tap.answer_later(words, if_admin())
    return None


async def _carry_out(tap: Tap[buttons.Stop], words: Words) -> Toast:
    async def stop_game(draft: Draft) -> tuple[Table, bool]:
        table = await find_table(tap, draft)
        if tap.command.yes and table.is_live:
            async with act(draft, table, tap.user):
                play.end(table, Phase.STOPPED)
        return table, draft.messages(table).name_of(tap.message) is None

    table, is_question = await tap.services.ledger.change(stop_game)
    if is_question:  # The lesson's own screen has this button too.
        ending = "stop-done" if table.phase is Phase.STOPPED else "toast-gone"
        tap.turn_page(welcome.note(words("stop-cancelled" if table.is_live else ending)))
    return Toast()


def _is_player(table: Table, user: int) -> bool:
    """A lobby in which nobody sits is anybody's to close."""
    return not table.in_group or bool(table.seats_of(user)) or not any(seat.is_person for seat in table.seats)
