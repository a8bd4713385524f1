"""Games that the first release really played, each saved with the buttons that were then in its chats.

Never regenerate the files in format_1_played/: only that release can write them.
"""

import copy
import itertools
import json
import time
from pathlib import Path

import msgspec
import pytest

from tests.storage.formats.format_1_places import assert_opens_whole
from tests.support.home import at_home
from tests.support.players import Player, play_out
from tests.support.processes import eventually
from tests.support.screens import main_screen
from tests.support.tables import NOW
from tgbot.hosting.backup import file
from tgbot.messages.state import Posted
from tgbot.playground.keyboards import Button
from tgbot.playground.messages import Message
from tgbot.playground.pictures import blank_photo
from tgbot.screens import callback_data
from tgbot.storage import formats
from tgbot.storage.formats import TableRecord
from tgbot.storage.store.base import ABSENT, Write
from tgbot.table import actions, computers
from tgbot.table.model import Phase, TableKey

FOLDER = Path(__file__).with_name("format_1_played")
SAVED = {path.stem: json.loads(path.read_bytes()) for path in sorted(FOLDER.glob("*.json"))}
OLD_NAME_QUESTION = {
    "en": "🐸 What is the child's name? Reply to this message.",
    "ru": "🐸 Как зовут ребёнка? Напишите в ответ на это сообщение.",
}
FIRST_TAPS = {
    "attack": ("move:",),
    "curtain": ("move:",),
    "left_seat": ("join:", "move:"),
    "lobby": ("deal:",),
    "paused": ("pause:", "move:"),
    "potion_menu": ("move:",),
    "private_hand": ("move:",),
    "solo": ("move:",),
    "ticked_cards": ("move:",),
}


def as_of_today(text, saved_at):
    """A game expires 30 days after its last tap, so its times move up to the present."""

    def moved(number):
        return number + int(time.time()) - 1 - saved_at if abs(number - saved_at) < 3600 else number

    content = json.loads(text, parse_float=lambda n: moved(float(n)), parse_int=lambda n: moved(int(n)))
    return json.dumps(content).encode()


class Upgraded:
    """The saved chats and store, on which today's bot has just been started."""

    def __init__(self, home, saved):
        self.home, self.saved, self.key = home, saved, TableKey.parse(saved["table"])
        playground = home.playground
        self.people = [playground.person(each["name"], each["language"]) for each in saved["people"]]
        for person in self.people:
            person.private.started = True
        self.place = self.people[0].private
        if group := saved["group"]:
            self.place = playground.group("Family", *self.people, kind=group["kind"], with_bot=False)
            self.place.roles[playground.bot.id] = "member"
        assert [person.id for person in self.people] == [each["id"] for each in saved["people"]]
        assert self.place.id == self.key.chat
        self.old_messages = [self._post(playground, each) for each in saved["messages"]]

    async def start(self):
        records = self.saved["records"].items()
        writes = [Write(key, ABSENT, as_of_today(text, self.saved["saved_at"])) for key, text in records]
        assert await self.home.store.commit(writes)
        await self.home.start_bot()
        return self

    async def table(self):
        stored = await self.home.store.get(str(self.key))
        return stored and formats.decode(TableRecord, str(self.key), stored.data).table

    async def tap_old(self, verb):
        """Tap the old buttons of this kind, as whoever can see them, until one is taken."""
        before = (await self.table()).used_at
        for message, person in itertools.product(self.old_messages, self.people):
            if message.visible_to(person) and message.chat_id in (self.place.id, person.id):
                for button in sorted(message.buttons, key=lambda button: button.style != "success"):
                    if button.data.startswith(verb):
                        await person.tap(message, button)
                        if (await self.table()).used_at != before:
                            return
        pytest.fail(f"no old {verb} button was taken")

    @staticmethod
    def _post(playground, saved):
        chat = playground.chats[saved["chat"]]
        old = Message(
            chat_id=chat.id,
            sender=playground.bot,
            date=int(time.time()),
            text=saved.get("text", "As the first release left it"),
            picture=playground.album.upload(blank_photo()) if saved["photo"] else None,
            keyboard=tuple((button,) for button in msgspec.convert(saved["buttons"], list[Button])),
            receiver=playground.accounts.get(saved["receiver"]),
        )
        while (message := chat.post(old)).id < saved["id"]:
            chat.delete(message)
        assert message.id == saved["id"]
        return message


@pytest.fixture
async def upgraded(tmp_path, name, caplog):
    async with at_home(tmp_path / "data", start=False, rate_limits=False) as home:
        yield await Upgraded(home, SAVED[name]).start()
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


@pytest.mark.parametrize("name", SAVED)
def test_every_record_opens_whole_and_knows_its_messages(name):
    saved = SAVED[name]
    for key, text in saved["records"].items():
        assert_opens_whole(key, text.encode())

    record = formats.decode(TableRecord, saved["table"], saved["records"][saved["table"]].encode())
    of_the_game = {
        Posted(each["chat"], each["id"], each["receiver"], each["photo"])
        for each in saved["messages"]
        if any(record.table.game_id in button["callback_data"] for button in each["buttons"])
    }
    assert of_the_game
    assert of_the_game <= {live.message for live in record.messages.live.values()}
    assert all(callback_data.parse(b["callback_data"]) for each in saved["messages"] for b in each["buttons"])


@pytest.mark.parametrize("name", ["solo", "attack", "left_seat", "result"])
def test_the_last_round_is_still_told_but_is_news_to_nobody(name):
    key = SAVED[name]["table"]
    text = SAVED[name]["records"][key]
    game, table = json.loads(text)["record"]["game"], formats.decode(TableRecord, key, text.encode()).table
    happened = itertools.chain(*game["last_round"], game["this_turn"])

    told = [json.loads(msgspec.json.encode(event.what)) for event in table.events]

    assert told == [event for event in happened if event["type"] not in ("turn_ended", "won")] != []
    assert {seat.seen for seat in table.seats} == {table.last_event}


def test_a_backup_file_opens_whole():
    entries = list(file.read(FOLDER / "result.backup"))
    assert {entry.key for entry in entries} == set(SAVED["result"]["records"])
    for entry in entries:
        assert_opens_whole(entry.key, entry.data)


@pytest.mark.parametrize("name", FIRST_TAPS)
async def test_a_game_goes_on_from_its_old_buttons_to_the_end(upgraded, name):
    home, place = upgraded.home, upgraded.place
    for verb in FIRST_TAPS[name]:
        await upgraded.tap_old(verb)
    table = await home.painted(place)
    assert len(table.phones) == len(upgraded.people)

    await play_out(
        *(
            Player(person, place, cards=person.private if table.phone(person.id).private_cards else None)
            for person in upgraded.people
        )
    )

    people = [seat for seat in table.seats if seat.is_person]
    assert [fame.games for fame in (await home.family_record(place)).fame] == [1] * len(people)
    await home.painted(place)
    left = [home.playground.chats[old.chat_id].current(old) for old in upgraded.old_messages]
    assert not [message for message in left if message and message.button("move:")]


@pytest.mark.parametrize("name", [name for name in SAVED if name.startswith("lesson")])
async def test_a_lesson_goes_on_from_its_old_buttons_to_the_end(upgraded):
    (person,) = upgraded.people
    await upgraded.tap_old("move:")

    def next_green(old):
        screen = person.find(person.private, "move:")
        green = [button for button in screen.buttons if button.style == "success"] if screen else []
        return screen != old and green and (screen, green[0])

    async def next_tap_or_end(old):
        table = await upgraded.table()
        return next_green(old) if table and table.phase is Phase.PLAYING else (None, None)

    screen = upgraded.old_messages[-1]
    while screen:
        screen, button = await eventually(lambda old=screen: next_tap_or_end(old))
        if screen:
            await person.tap(screen, button)
    await person.wait_for(person.private, "new:")


@pytest.mark.parametrize("name", [name for name in SAVED if name.startswith("lesson")])
def test_each_later_step_of_an_old_lesson_has_a_green_button_that_its_deck_allows(name):
    key = SAVED[name]["table"]
    table = formats.decode(TableRecord, key, SAVED[name]["records"][key].encode()).table
    for _ in range(60):
        if table.phase is Phase.WON:
            break
        if not table.awaited.is_person:
            computers.move(table, NOW)
            continue
        green = next(each for row in main_screen(table).keyboard for each in row if each.style == "success")
        tap = callback_data.parse(green.data)
        actions.take(table, table.chat, tap.step, actions.Choice(tap.action, tap.argument), NOW)
    assert (table.step, table.state.winners) == (21, (0,))


@pytest.mark.parametrize("name", ["lesson_dragon"])
async def test_an_old_button_that_stopped_a_game_only_asks(upgraded):
    (person,), (screen,) = upgraded.people, [old for old in upgraded.old_messages if old.button("stop:")]
    await person.tap(screen, "stop:")
    await person.until(lambda: person.sees(person.private)[-1].id > screen.id)
    table = await upgraded.table()
    assert (table.phase, [question.kind for question in table.questions]) == (Phase.PLAYING, ["stop"])


@pytest.mark.parametrize("name", ["paused"])
async def test_an_old_leave_only_asks(upgraded):
    await upgraded.tap_old("leave:")
    table = await upgraded.home.painted(upgraded.place)
    assert [question.kind for question in table.questions] == ["leave"]
    assert not any(seat.vacant for seat in table.seats)


async def test_an_old_answer_to_forget_erases_nothing(tmp_path):
    saved = copy.deepcopy(SAVED["solo"])
    old = saved["messages"][-1]
    answer = {"text": "Erase", "callback_data": f"forget:me:{int(time.time())}"}
    saved["messages"].append(old | {"id": old["id"] + 1, "photo": False, "buttons": [answer]})
    async with at_home(tmp_path, start=False) as home:
        upgraded = await Upgraded(home, saved).start()
        (person,) = upgraded.people
        assert await person.tap(upgraded.old_messages[-1], "forget:")
        assert await home.person_record(person)


async def test_a_reply_to_an_old_question_names_the_child(tmp_path):
    saved = copy.deepcopy(SAVED["lobby"])
    content = json.loads(saved["records"][saved["table"]])
    lobby, parent = content["record"], saved["people"][0]["id"]
    lobby["seats"][-1] = {"id": 3, "mascot": "frog", "user": parent, "child": 1}
    lobby["editing"] = {"seat": 3, "asking": "name"}
    saved["records"][saved["table"]] = json.dumps(content)
    old = saved["messages"][-1]
    text = OLD_NAME_QUESTION[lobby["language"]]
    saved["messages"].append(old | {"id": old["id"] + 1, "photo": False, "buttons": [], "text": text})
    async with at_home(tmp_path, start=False) as home:
        upgraded = await Upgraded(home, saved).start()
        upgraded.people[0].say(upgraded.place, "Sonya", reply_to=upgraded.old_messages[-1])
        assert (await home.painted(upgraded.place)).seats[-1].name == "Sonya"


@pytest.mark.parametrize("name", ["result"])
async def test_an_old_result_is_not_counted_again_and_its_rematch_keeps_the_seats(upgraded):
    home, place = upgraded.home, upgraded.place
    finished, fame = await upgraded.table(), (await home.family_record(place)).fame

    await upgraded.tap_old("again:")

    table = await home.painted(place)
    assert table.is_live
    assert [seat.name for seat in table.seats] == [seat.name for seat in finished.seats]
    assert (await home.family_record(place)).fame == fame != []
    (result,) = [old for old in upgraded.old_messages if old.button("again:")]
    assert not place.current(result).buttons
