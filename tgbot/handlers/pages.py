"""Pages to read: /help, /rules and /stats."""

from telegram import Update

from tgbot import buttons
from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, handles
from tgbot.ledger import Draft
from tgbot.ledger.opening import Visitor
from tgbot.model import Fame
from tgbot.screens import fame, welcome
from tgbot.screens.fame import MOST_SHOWN, Famous
from tgbot.screens.rules import rules as rules_page
from tgbot.screens.screen import Screen, Toast, in_rows


async def show_help(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    words = await words_for(context.ledger.read(), visitor)
    reply(update, context, welcome.help_page(words, in_group=visitor.key.in_group), "help")


async def rules(update: Update, context: Context) -> None:
    reply(update, context, await _rules(context.ledger.read(), visitor_of(update), 1), "rules")


@handles(buttons.Rules)
async def turn_rules(tap: Tap[buttons.Rules]) -> Toast:
    tap.turn_page(await _rules(tap.services.ledger.read(), tap.visitor, tap.command.page))
    return Toast()


async def stats(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    reply(update, context, await _stats(context.ledger.read(), visitor, 0, (visitor.user, 0)), "stats")


@handles(buttons.Stats)
async def turn_stats(tap: Tap[buttons.Stats]) -> Toast:
    whose = (tap.command.user, tap.command.child)
    tap.turn_page(await _stats(tap.services.ledger.read(), tap.visitor, tap.command.page, whose))
    return Toast()


async def _rules(draft: Draft, visitor: Visitor, page: int) -> Screen:
    return rules_page(await words_for(draft, visitor), (await draft.family(visitor.key.chat)).settings, page)


async def _stats(draft: Draft, visitor: Visitor, page: int, whose: tuple[int, int]) -> Screen:
    family = await draft.family(visitor.key.chat)
    entries = list(family.fame)
    if not visitor.key.in_group:
        # Albums follow their owners, so the private chat shows them even before a game is played there.
        person = await draft.person(visitor.user)
        with_albums = [0] * bool(person.album) + [child.id for child in person.children if child.album]
        entries += [
            Fame(person.user, child) for child in with_albums if all(f.child != child for f in family.fame)
        ]
    pages = in_rows(entries, MOST_SHOWN) or [[]]
    page %= len(pages)
    players = [
        Famous(entry, profile)
        for entry in pages[page]
        if (profile := (await draft.person(entry.user)).profile(entry.child))
    ]
    shown = next((i for i, (entry, _) in enumerate(players) if (entry.user, entry.child) == whose), 0)
    return fame.hall_of_fame(
        await words_for(draft, visitor), family.settings, players, shown, page, len(pages)
    )
