"""/stats: the hall of fame, the albums, and meeting a queen."""

from telegram import Update

from tgbot.common.words import Words
from tgbot.handlers.context import Context, reply, visitor_of, words_for
from tgbot.handlers.taps import Tap, handles, turns_page
from tgbot.screens import buttons
from tgbot.screens.fame import MOST_SHOWN, Meet, hall_of_fame, meeting
from tgbot.screens.screen import Screen, Toast, in_rows
from tgbot.storage.ledger import Transaction, fame
from tgbot.storage.ledger.opening import Visitor


async def stats(update: Update, context: Context) -> None:
    """A parent with no queens of their own is shown their child's."""
    visitor = visitor_of(update)

    async def own_page(tx: Transaction) -> Screen:
        collectors = [each.child for each in await fame.own_players(tx, visitor) if each.profile.album]
        return await _page(tx, visitor, (visitor.user, min(collectors, default=0)))

    reply(update, context, await context.ledger.change(own_page), "stats")


@turns_page(buttons.Stats)
async def turn_stats(tap: Tap[buttons.Stats], tx: Transaction, _: Words) -> Screen:
    return await _page(tx, tap.visitor, (tap.command.user, tap.command.child), tap.command.page)


@handles(buttons.Album)
async def album(tap: Tap[buttons.Album]) -> Toast:
    """One button serves the whole table, so the album that it names is for a tapper who has none here."""

    async def own_page(tx: Transaction) -> Screen:
        whose = tap.command.user, tap.command.child
        if whose[0] != tap.user and (own := await fame.own_players(tx, tap.visitor)):
            whose = own[0].user, own[0].child
        return await _page(tx, tap.visitor, whose)

    tap.say(await tap.services.ledger.change(own_page), f"album:{tap.user}")
    return Toast()


@turns_page(Meet)
async def meet(tap: Tap[Meet], tx: Transaction, words: Words) -> Screen | Toast:
    command = tap.command
    if (player := await fame.player(tx, tap.visitor, command.user, command.child)) is None:
        return Toast(words("refused-stale", place="other"))
    if command.queen not in player.profile.album:
        return Toast(words("fame-still-asleep"))
    return meeting(words, (await tx.family(tap.visitor.key.chat)).settings, player, command.queen)


async def _page(tx: Transaction, visitor: Visitor, whose: tuple[int, int], page: int = 0) -> Screen:
    """The page with `whose` album, or if they have none here, the page of that number."""
    entries = await fame.entries(tx, visitor)
    pages = in_rows(entries, MOST_SHOWN) or [[]]
    found = next((index for index, each in enumerate(entries) if (each.user, each.child) == whose), None)
    page = page % len(pages) if found is None else found // MOST_SHOWN
    players = await fame.players(tx, visitor, list(pages[page]))
    shown = next((index for index, each in enumerate(players) if (each.user, each.child) == whose), 0)
    words, settings = await words_for(tx, visitor), (await tx.family(visitor.key.chat)).settings
    return hall_of_fame(words, settings, players, shown, page, len(pages))
