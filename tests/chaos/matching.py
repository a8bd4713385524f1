"""Holds a game's messages against its record."""

import asyncio
import re
import time
from contextlib import suppress

from tests.chaos.evidence import BY_THE_RULES, MATCHES, GaveUp
from tests.chaos.phones import brief
from tests.support.screens import screens_of
from tgbot.common.errors import StoreUnavailable
from tgbot.messages.state import RESULT, TABLE, group_hand, private_hand
from tgbot.screens.labels import REACTIONS
from tgbot.screens.screen import plain
from tgbot.table.model import Phase

BELIED_FOR = 2.5
"""Seconds for which a record may claim a paint that is not on screen. A reminder would hide it later."""

_REACTIONS = re.compile(rf"\n(\S(?:{'|'.join(REACTIONS.values())}) *)+\Z")


async def settle(phones):
    """Nobody plays until the table and the awaited hand show what the record says. Returns its table."""
    run = phones.run
    give_up_at, difference = time.monotonic() + run.plan.patience, "the store is away"
    belied, belied_at = None, 0
    while time.monotonic() < give_up_at:
        with suppress(StoreUnavailable):
            record = await run.home.record(phones.place)
            if record and record.table.phase not in (Phase.LOBBY, Phase.PLAYING, Phase.WON):
                raise GaveUp(BY_THE_RULES, f"it is {record.table.phase}")
            if record and record.table.phase is Phase.LOBBY and phones.game_id:
                phones.game_id = record.table.game_id  # A late /play replaces a lobby that has stood idle.
            if not (difference := await _difference(phones, record)):
                run.evidence.figures["tables compared"] += 1
                return record.table
            if record != belied:
                belied, belied_at = record, time.monotonic()
            elif _belies(phones, record) and time.monotonic() - belied_at > BELIED_FOR:
                break
        await asyncio.sleep(0.2)
    raise GaveUp(MATCHES, difference)


def _shows(message, screen):
    """Reactions may lag: they are not worth a call from a group's budget."""
    if message is None:
        return False
    texts = [plain(text) for text in (screen.text, screen.full_text)]
    buttons = [(button.label, button.data) for row in screen.keyboard for button in row]
    has_buttons = [(button.text, button.data) for button in message.buttons] == buttons
    return has_buttons and _REACTIONS.sub("", message.text) in texts


def _main(phones, record):
    """What the record knows of the table or the result, the message itself, and what that should show."""
    screens = screens_of(record)
    name = RESULT if RESULT in screens else TABLE
    live = record.messages.live.get(name)
    return live, live and live.message and phones.chat.find(live.message.id), screens[name]


def _belies(phones, record):
    """Whether the record counts its table as painted, and the message says otherwise."""
    if not (record and record.is_painted):
        return False
    live, message, screen = _main(phones, record)
    is_claimed = message and not live.blocked and not live.retry_at
    return bool(is_claimed) and not _shows(message, screen)


async def _difference(phones, record):
    if record is None:
        return "there is no record"
    live, message, screen = _main(phones, record)
    if live and live.message and live.message.id in phones.deleted:
        phones.say(phones.people[0], "/table")  # Telegram tells no bot of a deletion.
    if not _shows(message, screen):
        return f"the table is {brief(message)}, the record {_brief(record)}"
    if screen.keyboard and not _shows(newest := phones.table(), screen):
        if newest and newest.serial > message.serial:
            await _tap_spare(phones, newest)
        return f"the newest table is {brief(newest)}, the record {_brief(record)}"
    screens, seat = screens_of(record), record.table.awaited
    for name in (group_hand(seat.user), private_hand(seat.user)) if seat and seat.is_person else ():
        live = record.messages.live.get(name)
        if name in screens and live and (posted := live.message) and not live.blocked:
            hand = phones.run.playground.chats[posted.chat].find(posted.id, posted.receiver)
            if hand and hand.buttons and not _shows(hand, screens[name]):
                return f"a hand is {brief(hand)}, the record {_brief(record)}"
    return None


async def _tap_spare(phones, spare):
    """A send that outlived its worker leaves a table that the bot learns of only from a tap."""
    phones.run.evidence.figures["spare tables tapped"] += 1
    if wanted := next(filter(spare.button, ("hand:", "move:", "react:", "join:", "deal:")), None):
        await phones.press(phones.people[0], spare, wanted)


def _brief(record):
    table = record.table
    return table.phase, f"version {table.version}, step {table.step}, now {time.time()}", record.messages
