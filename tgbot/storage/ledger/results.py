"""Entering a finished game in the hall of fame and the albums."""

from tgbot.storage.ledger.transaction import Transaction
from tgbot.table.model import Fame, Family, Profile, Seat, Table


async def enter(tx: Transaction, table: Table) -> None:
    if table.is_lesson:
        return
    family = await tx.family(table.chat)
    people = {person.user: person for person in await tx.people(s.user for s in table.seats if s.user)}
    for index, seat in enumerate(table.seats):
        if not seat.user or seat.vacant or (profile := people[seat.user].profile(seat.child)) is None:
            continue
        _fill_album(profile, seat)
        wins, sums = int(index in table.state.winners), seat.deeds.get("sums", 0)
        seat.wins = add(family, Fame(seat.user, seat.child, 1, wins, sums, seat.mascot)).wins


def _fill_album(profile: Profile, seat: Seat) -> None:
    seat.new_queens = [
        queen for queen in dict.fromkeys(seat.woken + seat.brought) if queen not in profile.album
    ]
    profile.album += seat.new_queens
    profile.kings += [king for king in seat.kings_met if king not in profile.kings]
    for queen in seat.woken:
        profile.wakings[queen.value] = profile.wakings.get(queen, 0) + 1


def add(family: Family, more: Fame) -> Fame:
    for fame in family.fame:
        if (fame.user, fame.child) == (more.user, more.child):
            fame.games += more.games
            fame.wins += more.wins
            fame.sums += more.sums
            fame.mascot = more.mascot
            return fame
    family.fame.append(more)
    return more
