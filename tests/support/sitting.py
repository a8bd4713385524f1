"""A text game in which a test makes a few moves, and compares the screen with the record."""

from tests.support.home import key_of
from tests.support.players import is_hand
from tests.support.positions import position
from tests.support.processes import eventually
from tests.support.screens import screens_of, shows
from tgbot.messages.state import RESULT, TABLE, private_hand
from tgbot.storage import formats
from tgbot.storage.store.base import ABSENT, Write
from tgbot.table.model import Family, Settings

PATIENCE = 20
NEARLY_WON = "cake rainbow starfish moon"
"""Four queens. The fifth wins a game of two or three."""


async def text_only(home, chat, **settings):
    """Pictures take most of a test's time."""
    family = Family(chat.id, settings=Settings(**{"pictures": False} | settings))
    assert await home.store.commit([Write(family.key, ABSENT, formats.encode(family))])


async def text_group(home, *people, title="Family", kind="group", **settings):
    """A group that has just been greeted. People may be given by name."""
    people = [home.playground.person(each) if isinstance(each, str) else each for each in people]
    group = home.playground.group(title, *people, kind=kind, with_bot=False)
    await text_only(home, group, **settings)
    group.add_bot()
    await people[0].wait_for(group, "new", within=PATIENCE)
    return group, *people


async def sit_down(home, *people, computers=0, in_private=(), place=None, **options):
    """Deal, and open everyone's hand. Every card is a number, so any tap on one is a move."""
    if place is None:
        place, *people = await text_group(home, *(people or ("Mum", "Dad")), **options)
    await home.deal(place, *people, computers=computers)
    sitting = Sitting(home, place, people)
    await sitting.arrange(position(*[""] * (len(people) + computers)))
    for person in people:
        await (sitting.take_private_hand if person.name in in_private else sitting.open_hand)(person)
    await home.painted(place)
    return sitting


class Sitting:
    def __init__(self, home, place, people):
        self.home, self.place, self.people = home, place, people
        self.game_id = None

    @property
    def chat(self):
        return self.home.playground.chats[key_of(self.place).chat]

    async def arrange(self, state):
        self.game_id = (await self.home.arrange(self.place, state)).game_id

    async def record(self):
        return await self.home.table(self.place)

    async def step(self):
        return (await self.record()).step

    def tables(self):
        seen = [message for message in self.people[0].sees(self.place) if not message.ephemeral]
        return [message for message in seen if any(map(message.button, ("dm:", "deal:", "again:", "join:")))]

    def table(self):
        return next(reversed(self.tables()), None)

    def hand(self, person):
        seen = person.sees(person.private) + [each for each in person.sees(self.place) if each.ephemeral]
        hands = [message for message in seen if self._is_hand(message)]
        return max(hands, key=lambda hand: hand.serial, default=None)

    def _is_hand(self, message):
        return is_hand(message) and self.game_id in message.buttons[0].data

    async def open_hand(self, person):
        before = self.hand(person)
        await person.tap(self.table(), "hand")
        return await person.until(lambda: (hand := self.hand(person)) != before and hand, PATIENCE)

    async def take_private_hand(self, person):
        person.follow((await person.tap(self.table(), "dm")).url)
        await self.home.painted(self.place)
        return await person.until(
            lambda: next(filter(self._is_hand, person.sees(person.private)), None), PATIENCE
        )

    async def prompt(self, person):
        """The person's hand, once it asks for the move that the record awaits."""
        hint = f":{await self.step()}"

        def is_current():
            hand = self.hand(person)
            return hand and hand.button("hint") and hand.button("hint").data.endswith(hint) and hand

        await self.hands_are_noted()
        return await person.until(is_current, PATIENCE)

    async def hands_are_noted(self):
        """A private hand is replaced when its turn comes, and a test must not pick the outgoing one."""

        async def noted():
            record = await self.home.record(self.place)
            phones = [phone for phone in record.table.phones if phone.private_cards]
            hands = [(record.messages.live.get(private_hand(phone.user)), phone) for phone in phones]
            return all(
                hand and (hand.blocked or (hand.occasion == phone.call and not hand.repost_at))
                for hand, phone in hands
            )

        await eventually(noted)

    async def move(self, person):
        """Tap the first button of the hand, see that it counted, and return the toast."""
        step = await self.step()
        toast = await person.tap(await self.prompt(person), "move")
        assert await self.step() > step, toast
        return toast

    async def win(self):
        """The first seat wakes its fifth queen."""
        await self.arrange(
            position("king", *[""] * (len((await self.record()).seats) - 1), awake=[NEARLY_WON])
        )
        first = self.people[0]
        await first.tap(await self.prompt(first), "👑")
        await self.move(first)

    async def caught_up(self):
        """The table, once the newest one on screen shows what the record says."""

        async def matching():
            record = await self.home.record(self.place)
            screens = screens_of(record) if record else {}
            return record and shows(table := self.table(), screens.get(RESULT) or screens[TABLE]) and table

        return await eventually(matching, PATIENCE)


def public_writes(home, chat):
    """The sends and edits that count toward a group's 20 a minute."""
    return [
        call
        for call in home.playground.journal.calls
        if call.chat_id == chat.id and call.method.startswith(("send", "edit")) and not call.ephemeral
    ]


def public_hands(home):
    """Every version of a message that showed cards to a whole group."""
    sights = [sight for shown in home.playground.journal.shown.values() for sight in shown]
    hands = [sight for sight in sights if "My cards:" in sight.text]
    assert hands, "nobody has seen any cards"
    return [hand for hand in hands if hand.chat_id < 0 and not hand.ephemeral]
