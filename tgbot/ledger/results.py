"""Entering a finished game in the hall of fame."""

from tgbot.ledger.draft import Draft
from tgbot.model import Fame, Family, Table


async def enter(draft: Draft, table: Table) -> None:
    if table.is_lesson:
        return
    family = await draft.family(table.chat)
    for index, seat in enumerate(table.seats):
        if not seat.is_person or (profile := (await draft.person(seat.user)).profile(seat.child)) is None:
            continue
        profile.album += [queen for queen in seat.woken if queen not in profile.album]
        wins = int(index in table.state.winners)
        add(family, Fame(seat.user, seat.child, games=1, wins=wins, sums=seat.sums, mascot=seat.mascot))


def add(family: Family, more: Fame) -> None:
    for fame in family.fame:
        if (fame.user, fame.child) == (more.user, more.child):
            fame.games += more.games
            fame.wins += more.wins
            fame.sums += more.sums
            fame.mascot = more.mascot
            return
    family.fame.append(more)
