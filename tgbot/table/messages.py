"""What a table wants done with its messages. The painter carries it out."""

from tgbot.records import Canvas, Litter, Phase, Phone, Posted, Table
from tgbot.table.clock import Clock

REPOST_GAP = 15
"""Seconds between reposts on request, so that repeating /play cannot use up a group's budget."""
MOST_LITTER = 12
FRUGAL_FOR = 600


def repaint(table: Table, clock: Clock) -> None:
    table.changes += 1
    table.paint_at = clock.now


def touch(table: Table, user: int, clock: Clock) -> None:
    """Note that somebody's request has been granted."""
    if table.phase is not Phase.LOBBY or table.seats_of(user):  # Onlookers must not keep a dead lobby alive.
        table.used_at = clock.now
    table.unpainted_since = table.unpainted_since or clock.now
    table.canvas.blocked = False
    if phone := table.phone(user):
        phone.tapped_at = clock.now
    repaint(table, clock)


def bring_back(table: Table, clock: Clock) -> None:
    """Ask for the table again at the foot of the chat."""
    canvas = table.canvas
    if canvas.message is None or canvas.edition != canvas.posted_edition:
        return
    table.repost_at = clock.after(canvas.posted_at, REPOST_GAP) if table.in_group else clock.now


def throw_away(table: Table, message: Posted, *, keep: bool = False) -> None:
    if not any(message.is_same(litter.message) for litter in table.litter):
        table.litter = [*table.litter, Litter(message, keep)][-MOST_LITTER:]


def clear(table: Table, canvas: Canvas, *, keep: bool = False) -> None:
    if canvas.message:
        throw_away(table, canvas.message, keep=keep)
    canvas.message, canvas.shown = None, ""


def inherit(table: Table, old: Table | None) -> None:
    """Take over the clearing-up of the table that this one replaces. A result stays in the chat."""
    if old is None:
        return
    table.litter = old.litter
    table.frugal_until = old.frugal_until
    clear(table, old.canvas, keep=old.phase is Phase.WON)
    for phone in old.phones:
        clear(table, phone.hand)


def adopt_hand(table: Table, message: Posted, shown: str = "") -> None:
    """Make this ephemeral message the one that is kept current for its receiver."""
    phone = table.phone(message.receiver)
    if phone is None or phone.private_cards or not table.is_live:
        throw_away(table, message)
        return
    let_go(table, message)
    clear(table, phone.hand)
    edition = phone.hand.edition + 1
    phone.hand = Canvas(message, shown, edition, posted_edition=edition)
    phone.prompting = True


def let_go(table: Table, message: Posted) -> bool:
    """Telegram reuses the id of an ephemeral that is gone. Returns whether an old hand or litter bore it."""
    before, phone = table.litter, table.phone(message.receiver)
    table.litter = [litter for litter in before if not message.is_same(litter.message)]
    if phone and message.is_same(phone.hand.message):
        phone.hand.message, phone.hand.shown = None, ""
        return True
    return table.litter != before


def is_stray(table: Table, message: Posted) -> bool:
    """Whether a message bears this game's buttons without being one that the painter keeps."""
    kept = [table.canvas, *(phone.hand for phone in table.phones)]
    return not any(message.is_same(canvas.message) for canvas in kept)


def note_tapped(table: Table, message: Posted, *, granted: bool) -> None:
    """Deal with a stray: a send whose reply was lost, or a hand from before a crash."""
    if not is_stray(table, message):
        return
    phone = table.phone(message.receiver)
    if phone and (granted or phone.hand.message is None):
        adopt_hand(table, message)
    else:
        throw_away(table, message)


def be_frugal(table: Table, clock: Clock) -> None:
    table.frugal_until = clock.after(clock.now, FRUGAL_FOR)


def is_prompted(table: Table, phone: Phone) -> bool:
    return table.awaited in table.seats_of(phone.user)


def doubt(table: Table, clock: Clock) -> None:
    """Forget what the messages show: a painter died, and may have changed them without noting it."""
    for canvas in (table.canvas, *(phone.hand for phone in table.phones)):
        canvas.shown = ""
    repaint(table, clock)
