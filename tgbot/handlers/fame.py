"""/stats: the hall of fame and the albums."""

from telegram import Update

from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, handles
from tgbot.screens import buttons, fame
from tgbot.screens.fame import MOST_SHOWN, Famous
from tgbot.screens.screen import Screen, Toast, in_rows
from tgbot.storage.ledger import Transaction
from tgbot.storage.ledger.opening import Visitor
from tgbot.table.model import Fame


async def stats(update: Update, context: Context) -> None:
    visitor = visitor_of(update)
    reply(update, context, await _stats(context.ledger.read(), visitor, None, (visitor.user, 0)), "stats")


@handles(buttons.Stats)
async def turn_stats(tap: Tap[buttons.Stats]) -> None:
    tx, command = tap.services.ledger.read(), tap.command
    screen = await _stats(tx, tap.visitor, command.page, (command.user, command.child))
    tap.turn_page(await words_for(tx, tap.visitor), screen)


@handles(buttons.Album)
async def album(tap: Tap[buttons.Album]) -> Toast:
    whose = (tap.command.user, tap.command.child)
    tap.say(await _stats(tap.services.ledger.read(), tap.visitor, None, whose), "stats")
    return Toast()


async def _stats(tx: Transaction, visitor: Visitor, page: int | None, whose: tuple[int, int]) -> Screen:
    """With no page given, the one that has `whose` album."""
    family = await tx.family(visitor.key.chat)
    entries = list(family.fame)
    if not visitor.key.in_group:
        # Albums follow their owners, so the private chat shows them even before a game is played there.
        person = await tx.person(visitor.user)
        with_albums = [0] * bool(person.album) + [child.id for child in person.children if child.album]
        entries += [
            Fame(person.user, child) for child in with_albums if all(f.child != child for f in family.fame)
        ]
    pages = in_rows(entries, MOST_SHOWN) or [[]]
    if page is None:
        page = (
            next((i for i, each in enumerate(entries) if (each.user, each.child) == whose), 0) // MOST_SHOWN
        )
    page %= len(pages)
    await tx.people(entry.user for entry in pages[page])  # In one trip.
    players = [
        Famous(entry, profile)
        for entry in pages[page]
        if (profile := (await tx.person(entry.user)).profile(entry.child))
    ]
    shown = next((i for i, (entry, _) in enumerate(players) if (entry.user, entry.child) == whose), 0)
    return fame.hall_of_fame(await words_for(tx, visitor), family.settings, players, shown, page, len(pages))
