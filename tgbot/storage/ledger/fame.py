"""Whose albums a chat can open, and under which names."""

from msgspec.structs import replace

from tgbot.storage.ledger.opening import Visitor
from tgbot.storage.ledger.transaction import Transaction
from tgbot.table.album import Player
from tgbot.table.model import Fame, Family, Person, Phase, Seat


async def entries(tx: Transaction, visitor: Visitor) -> list[Fame]:
    """The chat's hall of fame, then those of the visitor's family who have yet to finish a game here.

    An album follows its owner to the private chat. A group gets only the children who have had a seat there.
    """
    chat, person = visitor.key.chat, await tx.person(visitor.user)
    found = (await tx.family(chat)).fame
    if visitor.key.in_group:
        own = [child.id for child in person.children if chat in child.chats]
    else:
        own = [0] * bool(person.album or person.keepsakes.gifts) + [child.id for child in person.children]
    listed = {fame.child for fame in found if fame.user == visitor.user}
    return found + [Fame(visitor.user, child) for child in own if child not in listed]


async def players(tx: Transaction, visitor: Visitor, chosen: list[Fame]) -> list[Player]:
    """A chat learns a new name only from its owner, so whoever has left keeps the one that it last saw."""
    people, found = {person.user: person for person in await tx.people(fame.user for fame in chosen)}, []
    for fame in chosen:
        if profile := people[fame.user].profile(fame.child):
            if fame.name is None or fame.user == visitor.user:
                fame.name = profile.name
            mascot = fame.mascot if visitor.key.in_group else profile.keepsakes.played_as or fame.mascot
            found.append(Player(replace(fame, mascot=mascot), profile))
    return found


async def player(tx: Transaction, visitor: Visitor, user: int, child: int) -> Player | None:
    chosen = [fame for fame in await entries(tx, visitor) if (fame.user, fame.child) == (user, child)]
    return next(iter(await players(tx, visitor, chosen)), None)


async def own_players(tx: Transaction, visitor: Visitor) -> list[Player]:
    """The visitor and their children: those of the game just finished first, and children before parents."""
    seated = {seat.child for seat in await seats_at_result(tx, visitor)}
    own = [fame for fame in await entries(tx, visitor) if fame.user == visitor.user]
    return await players(
        tx, visitor, sorted(own, key=lambda fame: (fame.child not in seated, not fame.child))
    )


async def seats_at_result(tx: Transaction, visitor: Visitor) -> list[Seat]:
    table = await tx.table(visitor.key)
    return table.seats_of(visitor.user) if table and table.phase is Phase.WON else []


def keep_names(family: Family, person: Person) -> None:
    """Note the names of someone who is leaving, where an older record has none of its own."""
    for fame in family.fame:
        if fame.user == person.user and fame.name is None and (profile := person.profile(fame.child)):
            fame.name = profile.name
