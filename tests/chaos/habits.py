"""What people do besides playing. Each follows a move's tap, and returns False if it cannot.

None of them says yes to giving the game up, so only its rules may end it.
"""

import asyncio
import time

from tests.chaos.taps import is_granted
from tgbot.table.deadlines import REMIND_AFTER, STAND_IN_AFTER
from tgbot.table.double_taps import WITHIN


async def indulge(party, tap):
    habit = party.luck.choice(ANYWHERE + (IN_GROUPS if party.chat.id < 0 else ()))
    if await habit(party, tap) is not False:
        party.count(FIGURES[habit])


async def tap_twice(party, tap):
    """The second half lands on whatever has come under the finger."""
    phones, (person, hand) = party.phones, party.old_hands[-1]
    spot = _spot_of(hand, party.last_pressed)
    await asyncio.sleep(party.luck.uniform(0.1, WITHIN) * party.run.plan.time_scale)
    _tap_at(phones, person, hand, spot)


async def react(party, tap):
    """Somebody reacts once, or hammers on while the turn may arrive under that finger."""
    phones = party.phones
    await phones.notice(lambda: tap.toast)
    waiting = [(each, hand) for each in party.people for hand in phones.hands(each) if hand.button("react:")]
    if not waiting:
        return False
    person, hand = party.luck.choice(waiting)
    spot = _spot_of(hand, party.luck.choice([b.data for b in hand.buttons if b.data.startswith("react:")]))
    await phones.rest(person)
    for _ in range(party.luck.choice((1, 1, 12))):
        _tap_at(phones, person, hand, spot)
        await asyncio.sleep(0.3 * party.run.plan.time_scale)
    return True


async def think_of_stopping(party, tap):
    """Somebody else answers yes, which is not theirs to say; the asker plays on, or never answers."""
    phones, asker = party.phones, tap.person
    if phones.question("stop"):  # A yes to that old one would ask them, and their next would count.
        return False
    phones.say(asker, "/stop")
    party.may_stop.add(asker)  # Their question is open even if it never reaches the chat.
    if not await phones.notice(lambda: phones.question("stop")) or not (question := phones.question("stop")):
        return False
    if others := [each for each in party.people if each not in party.may_stop]:
        party.may_stop.add(others[0])  # A yes that finds no question opens one.
        await phones.press(others[0], question, phones.answer(question, "stop", True))
    if party.luck.random() < 0.8:
        await phones.press(asker, question, phones.answer(question, "stop", False))
    return True


async def pause(party, tap):
    table = party.phones.table()
    if not (table and table.button("pause:")):
        return False
    toast = await party.phones.press(party.luck.choice(party.people), table, "pause:")
    await asyncio.sleep(party.a_while())
    return is_granted(toast)


async def leave(party, tap):
    """One person leaves, or everyone does, to come back in a while."""
    phones, has_left = party.phones, False
    for person in party.luck.choice((party.people, [party.luck.choice(party.people)])):
        table, old = phones.table(), phones.question("leave")
        if not (table and table.button("leave:")):
            break
        await phones.press(person, table, "leave:")
        await phones.notice(lambda old=old: phones.question("leave") not in (None, old), 1)
        if question := phones.question("leave"):
            party.leavers.add(person)
            await phones.press(person, question, phones.answer(question, "leave", True))
            party.away[person], has_left = time.monotonic() + party.a_while(), True
    return has_left


async def walk_away(party, tap):
    """Somebody stays away so long that the others can let the computer mind the seat."""
    if len(party.people) < 2 or party.away or party.plays_all_day:
        return False
    seconds = (REMIND_AFTER + STAND_IN_AFTER) * party.run.plan.time_scale + 5
    party.away[party.luck.choice(party.people)] = time.monotonic() + seconds
    return True


def _spot_of(message, data):
    spots = ((y, x, button) for y, row in enumerate(message.keyboard) for x, button in enumerate(row))
    return next((y, x) for y, x, button in spots if button.data == data)


def _tap_at(phones, person, hand, spot):
    """Tap that spot of the message, as the phone has it now."""
    now = next((each for each in phones.hands(person) if each.serial == hand.serial), hand)
    row = now.keyboard[min(spot[0], len(now.keyboard) - 1)]
    data = row[min(spot[1], len(row) - 1)].data
    if not now.button("again:"):
        phones.tap(person, now, data)


ANYWHERE = (tap_twice, tap_twice, tap_twice, react, react, react, think_of_stopping)
IN_GROUPS = (pause, leave, walk_away)
FIGURES = {
    tap_twice: "double taps",
    react: "bursts of reactions",
    think_of_stopping: "questions about stopping",
    pause: "pauses",
    leave: "times that people left",
    walk_away: "times that somebody walked away",
}
