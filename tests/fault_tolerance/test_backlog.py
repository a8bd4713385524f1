"""Many updates that wait at once."""

from tests.support.home import key_of
from tests.support.processes import eventually
from tests.support.sitting import text_group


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
