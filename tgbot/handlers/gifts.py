"""The surprise after a game, and the wardrobe."""

from typing import assert_never, get_args

from tgbot.common.words import Words
from tgbot.handlers.context import words_for
from tgbot.handlers.taps import Tap, handles, turns_page
from tgbot.screens.callback_data import Address, Command
from tgbot.screens.gift_buttons import NOTHING, GiftCommand, MySurprise, OpenBox, Surprise, Wardrobe, Wear
from tgbot.screens.gifts import GiftPages
from tgbot.screens.screen import Screen, Toast
from tgbot.storage.ledger import Transaction, fame
from tgbot.storage.ledger.gifts import show_at_tables
from tgbot.table import album, gifts
from tgbot.table.album import Player
from tgbot.table.model import Phase


@handles(MySurprise)
async def begin(tap: Tap[MySurprise]) -> Toast:
    """The surprise comes in a message of its own, so the result and its Play again stay where they are."""

    async def first_page(tx: Transaction) -> Screen | Toast:
        if (player := await _next_in_line(tx, tap)) is None:
            return Toast((await words_for(tx, tap.visitor))("gift-none-waiting"))
        return await _turn(tx, tap, player, Surprise(player.user, player.child))

    outcome = await tap.services.ledger.change(first_page)
    if isinstance(outcome, Toast):
        return outcome
    tap.say(outcome, f"surprise:{tap.user}")
    return Toast()


@turns_page(*get_args(GiftCommand))
async def turn(tap: Tap[GiftCommand], tx: Transaction, words: Words) -> Screen | Toast:
    """Anyone who can see an album may look into its wardrobe. The rest is for its owner's phone."""
    command = tap.command
    if (player := await fame.player(tx, tap.visitor, command.user, command.child)) is None:
        return Toast(words("refused-stale", place="other"))
    if tap.user != command.user and not isinstance(command, Wardrobe):
        return Toast(words("gift-not-yours"))
    return await _turn(tx, tap, player, command)


async def _turn(tx: Transaction, tap: Tap[Command], player: Player, command: GiftCommand) -> Screen:
    keepsakes, settings = player.profile.keepsakes, (await tx.family(tap.visitor.key.chat)).settings
    pages = GiftPages(await words_for(tx, tap.visitor), settings, player)
    match command:
        case Surprise() if keepsakes.new_places:
            news = album.take_news(player.profile)
            screen = pages.news(news, await _next_in_line(tx, tap), await _finished_game(tx, tap))
        case Surprise() if keepsakes.boxes:
            screen = pages.boxes()
        case OpenBox():
            gifts.open_box(keepsakes, player.user, player.child, command.number, command.box)
            screen = pages.opened(command.box, await _next_in_line(tx, tap), await _finished_game(tx, tap))
        case Wear():
            gifts.wear(keepsakes, None if command.gift == NOTHING else command.gift)
            screen = pages.wardrobe()
        case Surprise() | Wardrobe():
            screen = pages.wardrobe()
        case _:
            assert_never(command)
    await show_at_tables(tx, player)
    return screen


async def _next_in_line(tx: Transaction, tap: Tap[Command]) -> Player | None:
    own = await fame.own_players(tx, tap.visitor)
    return next((player for player in own if player.profile.keepsakes.has_surprise), None)


async def _finished_game(tx: Transaction, tap: Tap[Command]) -> Address | None:
    """The chat's game, while its result offers Play again."""
    table = await tx.table(tap.visitor.key)
    is_open = table and table.phase is Phase.WON and not table.ending.good_night and table.seats_of(tap.user)
    return Address.of(table) if table and is_open else None
