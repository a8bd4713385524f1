"""What befalls one table. Each strikes while a move's tap is on its way, and returns False if it cannot."""

import asyncio


async def strike(party, tap):
    faults = ANYWHERE + (IN_GROUPS if party.chat.id < 0 else ()) + (IN_FORUMS if party.has_topic else ())
    if await party.luck.choice(faults)(party, tap) is not False:
        party.count("faults in chats")


async def _a_while(party):
    await asyncio.sleep(party.a_while())


async def taps_at_once(party, tap):
    person, hand = party.old_hands[-1]
    for button in party.luck.choices(hand.buttons, k=3):
        if button.data.startswith("move:"):
            party.phones.tap(person, hand, button.data)


async def resent_tap(party, tap):
    await _a_while(party)
    party.phones.resend(tap)


async def old_taps(party, tap):
    await _a_while(party)
    for person, hand in party.old_hands:
        if hand.chat_id in (party.chat.id, person.id):
            party.phones.tap(person, hand, party.luck.choice(hand.keyboard[0]).data)


async def table_deleted(party, tap):
    if table := party.phones.table():
        party.chat.delete(table)
        party.phones.deleted.add(table.id)
    return table is not None


async def table_frozen(party, tap):
    if table := party.phones.table():
        party.chat.freeze(table)
    return table is not None


async def table_asked_for(party, tap):
    for _ in range(5):
        party.phones.say(tap.person, "/table")


async def bot_blocked(party, tap):
    person = party.luck.choice(party.people)
    person.block_bot()
    await _a_while(party)
    person.unblock_bot()


async def unparsable_update(party, tap):
    party.run.playground.updates.push({"message": 42})


async def tap_for_another_seat(party, tap):
    others, table = [person for person in party.people if person is not tap.person], party.phones.table()
    if not (others and table):
        return False
    party.phones.tap(others[0], table, party.old_hands[-1][1].button("move:").data)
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
    if party.has_topic or party.luck.random() < 0.5:
        tap.person.restart_app()
    else:
        party.chat.expire_ephemerals()


async def phone_locked(party, tap):
    """A phone stays locked until its owner next taps or writes."""
    party.luck.choice(party.people).locked = True


async def topic_closed(party, tap):
    """The game goes on meanwhile, in General unless that is closed too."""
    forum, topic = party.chat, party.phones.place
    for each in party.luck.choice(([topic], [topic, None])):
        forum.close_topic(each)
        asyncio.get_running_loop().call_later(3 * party.a_while(), forum.reopen_topic, each)
    party.phones.say(party.people[0], "/table")


async def topics_switched_off(party, tap):
    forum = party.chat
    forum.switch_topics(on=False)
    asyncio.get_running_loop().call_later(3 * party.a_while(), lambda: forum.switch_topics(on=True))


async def group_upgraded(party, tap):
    if party.chat.type != "group":
        return False
    party.phones.place = party.chat.upgrade()
    party.phones.deleted.clear()
    return True


ANYWHERE = (
    taps_at_once,
    resent_tap,
    old_taps,
    table_deleted,
    table_frozen,
    table_asked_for,
    bot_blocked,
    unparsable_update,
)
IN_GROUPS = (tap_for_another_seat, bot_muted, bot_removed, hands_vanish, phone_locked, group_upgraded)
IN_FORUMS = (topic_closed, topics_switched_off) * 2
