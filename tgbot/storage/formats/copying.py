"""A table's record that can be changed in place while the original stays as it is."""

from msgspec.structs import replace

from tgbot.messages import Messages
from tgbot.storage.formats.kinds import TableRecord
from tgbot.table.model import Seat, Table


def copied(record: TableRecord) -> TableRecord:
    """What is frozen is shared, which makes the two quick to compare. A test finds any list left out here."""
    return replace(record, table=_table(record.table), messages=_messages(record.messages))


def _table(table: Table) -> Table:
    return replace(
        table,
        seats=[_seat(seat) for seat in table.seats],
        phones=[replace(phone) for phone in table.phones],
        questions=[replace(question) for question in table.questions],
        lobby=replace(table.lobby),
        waiting=replace(table.waiting),
        ending=replace(table.ending),
        events=table.events.copy(),
    )


def _seat(seat: Seat) -> Seat:
    return replace(
        seat,
        deeds=seat.deeds.copy(),
        woken=seat.woken.copy(),
        brought=seat.brought.copy(),
        kings_met=seat.kings_met.copy(),
        new_queens=seat.new_queens.copy(),
    )


def _messages(messages: Messages) -> Messages:
    return replace(
        messages,
        live={name: replace(live) for name, live in messages.live.items()},
        stale=messages.stale.copy(),
        unanswered=messages.unanswered.copy(),
    )
