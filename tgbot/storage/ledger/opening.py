"""Opening tables and dealing: the changes that need a family's settings, a person or fresh luck."""

import secrets
import string
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from core.rules import MAX_PLAYERS
from tgbot.storage.ledger.door import act
from tgbot.storage.ledger.transaction import Transaction
from tgbot.table import lesson, lobby, play
from tgbot.table.model import LESSON, Editing, Pace, Person, Phase, Seat, Settings, Table, TableKey
from tgbot.table.refusals import Refused, Why


class Visitor(NamedTuple):
    """Who is asking, and where."""

    key: TableKey
    title: str
    user: int
    """The id is 0 for someone who speaks as the group or as a channel."""
    name: str
    language: str
    has_tapped: bool = False
    """A tap, unlike a command, may come twice."""
    in_forum: bool = False


def party_of(person: Person, who: str) -> list[int]:
    """The children that `me`, `all` or a child's number stands for. 0 is the parent."""
    if who == "all":
        return [0, *(child.id for child in person.children)][:MAX_PLAYERS]
    return [int(who) if who.isdecimal() else 0]


async def enrol(tx: Transaction, visitor: Visitor, chat: int) -> Person:
    """Note a chat in which the visitor is about to sit down, and return their record."""
    person = await tx.person(visitor.user)
    person.name = visitor.name
    if chat not in person.chats:
        person.chats.append(chat)
    if person.left:
        ids = (chat, (await tx.family(chat)).moved_from)
        person.left = [each for each in person.left if each not in ids]
    return person


async def play_in_group(tx: Transaction, visitor: Visitor, unseated: Sequence[Seat] = ()) -> None:
    """Open a lobby in place of whatever is there, with a seat for the visitor."""
    table = await _open(tx, visitor, visitor.key)
    async with act(tx, table, visitor.user):
        table.lobby.unseated = list(unseated)
        await offer_seat(tx, table, visitor)


async def play_alone(tx: Transaction, visitor: Visitor, party: Sequence[int]) -> Table:
    """Open a private lobby for these children (0 is the parent), against the last opponents."""
    table = await _open(tx, visitor, visitor.key)
    person = await enrol(tx, visitor, table.chat)
    async with act(tx, table, visitor.user):
        for child_id in party:
            if child := person.child(child_id):
                lobby.seat_child(table, person, child)
            elif not lobby.is_seated(table, person.user):
                lobby.join(table, person)
        opponents = person.opponents or ([table.settings.level] if len(table.seats) == 1 else [])
        for level in opponents[: MAX_PLAYERS - len(table.seats)]:
            table.lobby.editing = Editing("level", lobby.seat_computer(table, level).id)
        lobby.ease_computers(table)
    return table


async def rematch(tx: Transaction, finished: Table, visitor: Visitor) -> None:
    """In a group the lobby opens, for others to join. In private the cards are dealt at once."""
    if finished.phase is not Phase.WON or finished.is_lesson:
        raise Refused(Why.STALE)
    table = await _open(tx, visitor._replace(language=finished.language), finished.key)
    people = {each.user: each for each in await tx.people(seat.user for seat in finished.seats if seat.user)}
    if visitor.user in people:
        await enrol(tx, visitor, table.chat)
    async with act(tx, table, visitor.user):
        lobby.seat_again(table, finished, people)
        await offer_seat(tx, table, visitor)
        if not table.in_group and len(table.seats) > 1:
            await deal(tx, table, visitor.user)


async def deal(tx: Transaction, table: Table, user: int) -> None:
    people = await tx.people(seat.user for seat in table.seats if seat.is_person)
    lobby.get_ready(table, user, people)
    prefer_private = {person.user for person in people if person.private_cards}
    play.deal(table, user, secrets.randbits(63), prefer_private, tx.clock)
    for person in people:
        person.has_played = True
        if not table.in_group:
            person.opponents = [seat.level for seat in table.seats if seat.level]


async def begin_lesson(tx: Transaction, visitor: Visitor, child: int) -> Table:
    table = await _open(tx, visitor, TableKey(visitor.key.chat, LESSON))
    person = await tx.person(visitor.user)
    # A child's name must be found by /forget. Of a grown-up alone, the lesson stores nothing but itself.
    person = await enrol(tx, visitor, table.chat) if child else replace(person, name=visitor.name)
    async with act(tx, table, visitor.user):
        looks = table.settings
        table.settings = Settings(pace=Pace.SLOW, pictures=looks.pictures, animations=looks.animations)
        lesson.begin(table, person, child, tx.clock)
    return table


async def offer_seat(tx: Transaction, table: Table, visitor: Visitor) -> None:
    wanted = visitor.user and not table.seats_of(visitor.user)
    if wanted and table.phase is Phase.LOBBY and lobby.has_room_for_a_person(table):
        lobby.join(table, await enrol(tx, visitor, table.chat))


async def _open(tx: Transaction, visitor: Visitor, key: TableKey) -> Table:
    family = await tx.family(key.chat)
    is_first = set(family.topics) <= {LESSON}
    if key.topic not in family.topics:
        family.topics.append(key.topic)
    game_id = "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(6))
    language, now = family.language or visitor.language, tx.clock.now
    table = Table(key.chat, key.topic, game_id, language, family.settings, now, now, visitor.title)
    table.lobby.is_first = is_first
    await tx.table(key)
    tx.open(table)
    return table
