"""Pages to read: /help and /rules."""

from telegram import Update

from tgbot.common.words import Words
from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, turns_page
from tgbot.screens import buttons, welcome
from tgbot.screens.rules import rules as rules_page
from tgbot.screens.screen import Screen
from tgbot.storage.ledger import Transaction, finding
from tgbot.storage.ledger.opening import Visitor


async def show_help(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    words = await words_for(context.ledger.read(), visitor)
    reply(update, context, welcome.help_page(words, in_group=visitor.key.in_group), "help")


async def rules(update: Update, context: Context) -> None:
    reply(update, context, await _rules(context.ledger.read(), visitor_of(update)), "rules")


@turns_page(buttons.Rules)
async def turn_rules(tap: Tap[buttons.Rules], tx: Transaction, _: Words) -> Screen:
    return await _rules(tx, tap.visitor, tap.command.page)


async def _rules(tx: Transaction, visitor: Visitor, page: int | None = None) -> Screen:
    """The pages tell the rules of the game in progress, or else those of the chat's next game."""
    game = await finding.last_used(tx, visitor)
    settings = (game if game and not game.is_lesson else await tx.family(visitor.key.chat)).settings
    return rules_page(await words_for(tx, visitor), settings, page)
