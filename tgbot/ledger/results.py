"""Entering a finished game in the hall of fame."""

from tgbot.ledger.draft import Draft
from tgbot.records import Fame, Family, Phase, Table


async def count(draft: Draft, table: Table) -> None:
    """Call after any move. The winning move and the count share a commit, so a game counts exactly once."""
    if table.phase is not Phase.WON or table.counted or table.is_lesson:
        return
    table.counted = True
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
