"""What befalls one table. Each strikes while a move's tap is on its way, and returns False if it cannot."""

import asyncio


async def strike(party, tap):
    mishap = party.luck.choice(ANYWHERE + (IN_GROUPS if party.chat.id < 0 else ()))
    if await mishap(party, tap) is not False:
        party.run.evidence.figures["mishaps in chats"] += 1


async def _a_while(party):
    await asyncio.sleep(party.luck.uniform(0.1, 1.5))


async def double_tap(party, tap):
    person, hand = party.old_hands[-1]
    for button in party.luck.choices(hand.buttons, k=3):
        if button.data.startswith("move:"):
            party.tap(person, hand, button.data)


async def resent_tap(party, tap):
    await _a_while(party)
    tap.send()


async def old_taps(party, tap):
    await _a_while(party)
    for person, hand in party.old_hands:
        if hand.chat_id in (party.chat.id, person.id):
            party.tap(person, hand, party.luck.choice(hand.keyboard[0]).data)


async def table_deleted(party, tap):
    if table := party.table():
        party.chat.delete(table)
        party.deleted.add(table.id)
    return table is not None


async def table_frozen(party, tap):
    if table := party.table():
        party.chat.freeze(table)
    return table is not None


async def table_asked_for(party, tap):
    for _ in range(5):
        tap.person.say(party.place, "/table")


async def bot_blocked(party, tap):
    person = party.luck.choice(party.people)
    person.block_bot()
    await _a_while(party)
    person.unblock_bot()


async def unparsable_update(party, tap):
    party.run.playground.updates.push({"message": 42})


async def tap_for_another_seat(party, tap):
    others, table = [person for person in party.people if person is not tap.person], party.table()
    if not (others and table):
        return False
    party.tap(others[0], table, party.old_hands[-1][1].button("move:").data)
    return True


async def bot_muted(party, tap):
    party.chat.set_bot_role(party.luck.choice(("muted", "no_photos")))
    await _a_while(party)
    party.chat.set_bot_role("member")


async def bot_removed(party, tap):
    party.chat.remove_bot()
    await _a_while(party)
    party.chat.add_bot()


async def hands_vanish(party, tap):
    # A kill just as an id passes from one topic to another is a known limit: see docs/reliability.md.
    if party.chat.is_forum or party.luck.random() < 0.5:
        tap.person.restart_app()
    else:
        party.chat.expire_ephemerals()


async def player_leaves(party, tap):
    table = party.table()
    if len(party.people) < 2 or not (table and table.button("leave:")):
        return False
    party.tap(party.people[-1], table, table.button("leave:").data)
    await _a_while(party)
    return True


async def group_upgraded(party, tap):
    if party.chat.type != "group":
        return False
    party.place = party.chat.upgrade()
    party.deleted.clear()
    return True


ANYWHERE = (
    double_tap,
    resent_tap,
    old_taps,
    table_deleted,
    table_frozen,
    table_asked_for,
    bot_blocked,
    unparsable_update,
)
IN_GROUPS = (tap_for_another_seat, bot_muted, bot_removed, hands_vanish, player_leaves, group_upgraded)
