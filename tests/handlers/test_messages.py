"""What people send, through HTTP: names, anything at all in private, commands with topics off."""

from tests.support.processes import eventually
from tests.support.sitting import sit_down, text_group, text_only
from tgbot.common.words import Words
from tgbot.storage import formats
from tgbot.storage.formats import TableRecord
from tgbot.table.model import LESSON, Phase, TableKey

EN = Words("en")


async def ask_name(home, parent, place, sign):
    for button in ("players", sign, EN("button-name")):
        await parent.tap(await parent.wait_for(place, button), button)
    return await parent.wait_for(place, text=EN("lobby-name-question", sign=sign))


async def test_a_reply_names_the_child_a_second_corrects_it_and_the_question_goes(unhurried):
    home = unhurried
    group, mum, dad = await text_group(home, "Mum", "Dad")
    await home.lobby(group, mum, dad)
    await home.seat_child(mum, group, "frog")
    question = await ask_name(home, mum, group, "🐸")
    await home.press(dad, group, EN("button-cancel"))  # It is not his question, so only the page turns.
    await home.press(dad, group, EN("button-done"))
    await home.press(dad, group, "deal")

    dad.say(group, "Bob", reply_to=question)
    await dad.wait_for(group, text=EN("name-not-yours"))
    for name in ("Msha", "Masha"):
        mum.say(group, name, reply_to=question)

    await mum.wait_for(group, text=EN("name-taken", who="🐸\xa0Masha"))
    assert [seat.name for seat in (await home.painted(group)).seats] == ["Mum", "Dad", "Masha"]
    assert [child.name for child in (await home.person_record(mum)).children] == ["Masha"]
    await group.until(lambda: not group.current(question))


async def test_the_question_about_a_name_can_be_cancelled_and_a_name_cleared(unhurried):
    home, mum = unhurried, unhurried.playground.person("Mum")
    chat = mum.private

    async def names():
        await home.painted(chat)
        return [child.name for child in (await home.person_record(mum)).children]

    await text_only(home, chat)
    await home.lobby(chat, mum)
    await home.seat_child(mum, chat, "frog")
    question = await ask_name(home, mum, chat, "🐸")
    await home.press(mum, chat, EN("button-cancel"))
    await chat.until(lambda: not chat.current(question))
    mum.say(chat, "how do I pause the game?")
    assert await names() == [""]

    await home.press(mum, chat, EN("button-name"))
    mum.say(chat, "Masha")
    assert await names() == ["Masha"]
    await home.press(mum, chat, EN("button-name"))
    await home.press(mum, chat, EN("button-no-name"))
    assert await names() == [""]


async def test_an_unanswered_stop_is_deleted_at_the_askers_next_move(unhurried):
    game = await sit_down(unhurried)
    mum, _ = game.people
    mum.say(game.place, "/stop")
    question = await mum.wait_for(game.place, "stop:")

    await game.move(mum)

    await game.place.until(lambda: not game.place.current(question))


async def test_a_lesson_that_was_left_is_not_posted_again_until_start_leads_back_to_it(unhurried):
    home, mum = unhurried, unhurried.playground.person("Mum")
    chat = mum.private
    await text_only(home, chat)
    await begin_lesson(mum)
    for button in (EN("button-leave-lesson"), "new:", "deal"):
        await home.press(mum, chat, button)

    mum.say(chat, "/language")
    await home.press(mum, chat, "lang:ru")
    await eventually(lambda: lesson_is_painted(home, mum))
    assert not mum.find(chat, "pause:")

    mum.say(chat, "/start")
    await mum.tap(await mum.wait_for(chat, "learn:"), "learn:")
    await mum.wait_for(chat, Words("ru")("button-leave-lesson"))


async def lesson_is_painted(home, person):
    key = str(TableKey(person.id, LESSON))
    return formats.decode(TableRecord, key, (await home.store.get(key)).data).is_painted


async def test_in_private_everything_is_answered_and_in_a_game_or_the_lesson_with_continue(unhurried):
    mum = unhurried.playground.person("Mum")
    await text_only(unhurried, mum.private)

    async def answers():
        found = []
        for send in (mum.send_sticker, mum.send_voice, mum.send_photo, lambda chat: mum.say(chat, "/strat")):
            sent = send(mum.private)
            found.append(
                await mum.until(lambda s=sent: (m := mum.find(mum.private)) and m.serial > s.serial and m)
            )
        return found

    assert all(EN("welcome-puzzled") in each.text for each in await answers())
    for which, begin in (("here", "deal"), ("lesson", "")):
        await (unhurried.deal_solo(mum) if begin else begin_lesson(mum))
        await unhurried.painted(mum.private)
        for each in await answers():
            assert each.text == EN("welcome-running", which=which, title="")
            assert each.button(EN("button-continue"))


async def begin_lesson(person):
    person.say(person.private, "/learn")
    await person.wait_for(person.private, EN("button-leave-lesson"))


async def test_a_lobby_or_settings_tap_that_cannot_be_shown_at_once_is_told_that_it_counted(unhurried):
    group, mum, dad = await text_group(unhurried, "Mum", "Dad")
    lobby = await unhurried.lobby(group, mum)
    mum.say(group, "/settings")
    settings = await mum.wait_for(group, "set:")
    await unhurried.painted(group)
    for _ in range(2):
        unhurried.playground.faults.once("flood", "editMessageText", retry_after=15)

    toasts = [await dad.tap(lobby, "join"), await mum.tap(settings, "set:open_hands")]

    assert [toast.text for toast in toasts] == [EN("toast-counted")] * 2


async def test_with_topics_switched_off_table_play_a_name_and_stop_find_the_game(unhurried):
    home = unhurried
    forum, mum, dad = await text_group(home, "Mum", "Dad", kind="forum")
    topic = forum.topic("Games")
    await home.lobby(topic, mum, dad)
    await home.seat_child(mum, topic)
    question = await ask_name(home, mum, topic, "🐸")
    for button in (EN("button-cancel"), EN("button-done"), "deal"):
        await home.press(dad, topic, button)
    game = (await home.painted(topic)).game_id
    forum.switch_topics(on=False)

    for command in ("/table", "/play"):
        said = dad.say(forum, command)
        await forum.until(lambda s=said: (t := dad.find(forum, f"pause:{game}")) and t.serial > s.serial)
    assert await home.table(forum) is None
    mum.say(forum, "Masha", reply_to=forum.current(question))
    await mum.wait_for(forum, "pause", text="Masha")
    dad.say(forum, "/stop")
    await home.press(dad, forum, EN("button-stop"))

    assert (await home.table(topic)).phase is Phase.STOPPED


async def test_forget_leaves_no_name_in_the_files_of_sqlite(unhurried, tmp_path):
    def files_with(name):
        files = (path for path in (tmp_path / "data").rglob("*") if path.is_file())
        return [path.name for path in files if name.encode() in path.read_bytes()]

    home = unhurried
    group, mum, dad = await text_group(home, "Philippa", "Bartholomew")
    await home.lobby(group, mum, dad)
    await home.seat_child(mum, group)
    mum.say(group, "Василиса", reply_to=await ask_name(home, mum, group, "🐸"))
    await home.press(mum, group, EN("button-done"), text="Василиса")
    await home.press(mum, group, "deal")
    await home.painted(group)
    assert files_with("Philippa")
    assert files_with("Василиса")

    mum.say(group, "/forget")
    await home.press(mum, group, EN("button-forget-me"))
    await home.painted(group)

    assert files_with("Philippa") == files_with("Василиса") == []
    assert files_with("Bartholomew")
