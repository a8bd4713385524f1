"""Carrying a change of gift to every table where its owner sits."""

from tgbot.storage.ledger.door import act
from tgbot.storage.ledger.migration import current_families
from tgbot.storage.ledger.transaction import Transaction
from tgbot.table.album import Player


async def show_at_tables(tx: Transaction, player: Player) -> None:
    """A finished game follows only until its surprise is opened, so that trying hats on redraws no result."""
    person, keepsakes = await tx.person(player.user), player.profile.keepsakes
    for table in await tx.tables(*await current_families(tx, person.chats)):
        for seat in table.seats_of(player.user):
            now = keepsakes.worn, seat.has_surprise and keepsakes.has_surprise
            follows = seat.child == player.child and (table.is_live or seat.has_surprise)
            if follows and (seat.gift, seat.has_surprise) != now:
                async with act(tx, table):
                    seat.gift, seat.has_surprise = now
