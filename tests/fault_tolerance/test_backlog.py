"""Many updates that wait at once."""

from tests.support.home import key_of
from tests.support.processes import eventually
from tests.support.sitting import text_group
from tgbot.delivery.gateway.budgets import Budgets
from tgbot.delivery.scheduler import rounds, sweeps


async def test_a_clean_stop_in_the_middle_of_300_commands_loses_none(home):
    forum, mum = await text_group(home, "Mum", kind="forum")
    topics = [forum.topic(f"Game {number}") for number in range(300)]
    await home.playground.updates.drained()
    for topic in topics:
        mum.say(topic, "/play")
    await eventually(lambda: home.store.get(str(key_of(topics[40]))))

    await home.stop_bot()

    waiting = {each.body["message"]["message_thread_id"] for each in home.playground.updates.pending.values()}
    assert waiting, "the stop came too late to show anything"
    assert [topic.id for topic in topics if topic.id not in waiting and not await home.table(topic)] == []
    await home.start_bot()
    await home.playground.updates.drained(60)
    assert all([await home.table(topic) for topic in topics])


async def test_a_forums_tables_take_turns_at_its_budget(home, monkeypatch):
    forum, mum = await text_group(home, "Mum", kind="forum")
    topics, asked, spend = [forum.topic(f"Game {number}") for number in range(25)], [], Budgets.spend

    async def counted(budgets, chat, *rest):
        asked.append(chat)
        await spend(budgets, chat, *rest)

    monkeypatch.setattr(Budgets, "spend", counted)
    for topic in topics:
        mum.say(topic, "/play")
    for topic in topics:
        await mum.wait_for(topic, "join")

    assert len(topics) <= len(asked) < 3 * len(topics)


async def test_after_a_day_off_each_persons_last_command_is_answered(home, game):
    mum, dad = game.people
    await home.stop_bot()
    home.playground.journal.clear()
    for person, command in ((mum, "/forget"), (dad, "/stop"), (mum, "/help")):
        person.say(game.place, command, age=23 * 3600)

    await home.start_bot()

    await dad.wait_for(game.place, "stop")
    await mum.until(lambda: any("Send /play" in each.text for each in mum.sees(game.place)))
    assert not mum.find(game.place, "forget")


async def test_tables_that_one_commit_wakes_are_attended_to_a_few_at_a_time(home, monkeypatch):
    mum, attending, crowds = home.playground.person("Mum"), set(), []
    groups = [(await text_group(home, mum))[0] for _ in range(8)]
    for group in groups:
        await home.lobby(group, mum)
        await home.painted(group)
    run = rounds.run

    async def counted(leased, *rest):
        attending.add(leased.key)
        crowds.append(len(attending))
        try:
            return await run(leased, *rest)
        finally:
            attending.remove(leased.key)

    monkeypatch.setattr(rounds, "run", counted)
    monkeypatch.setattr(sweeps, "MOST_AT_ONCE", 2)
    await home.stop_bot()
    await home.start_bot()

    mum.say(mum.private, "/forget")
    await home.press(mum, mum.private, "forget:me")

    await eventually(lambda: len(crowds) >= len(groups))
    assert max(crowds) == 2
