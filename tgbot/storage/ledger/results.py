"""Entering a finished game in the hall of fame and the albums."""

from tgbot.storage.ledger.transaction import Transaction
from tgbot.table import album, deeds, gifts
from tgbot.table.model import Fame, Family, Table


async def enter(tx: Transaction, table: Table) -> None:
    if table.is_lesson:
        return
    family, together = await tx.family(table.chat), table.state.book.team
    people = {person.user: person for person in await tx.people(s.user for s in table.seats if s.user)}
    medals = deeds.medals(table.seats, together=together)
    for index, seat in enumerate(table.seats):
        if not seat.user or seat.vacant or (profile := people[seat.user].profile(seat.child)) is None:
            continue
        album.fill(profile, seat, medals[index], table.settings)
        gifts.earn(profile, seat)
        won = int(index in table.state.winners)
        game = Fame(
            seat.user,
            seat.child,
            games=1,
            wins=0 if together else won,
            team_wins=won if together else 0,
            sums=seat.deeds.get("sums", 0),
            mascot=seat.mascot,
            name=seat.name,
        )
        total = add(family, game)
        seat.wins = total.team_wins if together else total.wins


def add(family: Family, more: Fame) -> Fame:
    """Add the counts to the player's record, and return that record."""
    for fame in family.fame:
        if (fame.user, fame.child) == (more.user, more.child):
            fame.games += more.games
            fame.wins += more.wins
            fame.team_wins += more.team_wins
            fame.sums += more.sums
            fame.mascot, fame.name = more.mascot, more.name
            return fame
    family.fame.append(more)
    return more
