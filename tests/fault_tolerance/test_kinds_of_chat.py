"""Supergroups, forums, and one person in several games."""

from tests.support.positions import position
from tests.support.sitting import sit_down, text_group


async def test_the_game_the_settings_and_the_hall_of_fame_move_to_the_supergroup(home):
    first = await sit_down(home, always_ask=True)
    await first.win()
    await first.caught_up()
    game = await sit_down(home, *first.people, place=first.place, in_private=["Dad"])
    mum, dad = game.people
    old_group, old_table, before = game.place, game.table(), await game.record()

    game.place = old_group.upgrade()

    await game.caught_up()
    assert (await game.record()).game == before.game
    assert await home.table(old_group) is None
    assert "/table" in (await mum.tap(old_table, "hand")).text
    await game.open_hand(mum)
    await game.move(mum)
    await game.move(dad)
    assert (await home.family_record(game.place)).settings.always_ask
    mum.say(game.place, "/stats")
    assert "1 win" in (await mum.wait_for(game.place, text="Hall of fame")).text


async def test_a_failed_call_is_enough_to_learn_of_the_supergroup(home):
    game = await sit_down(home, in_private=["Mum"])
    mum, _ = game.people
    hand, step = await game.prompt(mum), await game.step()
    game.place = game.place.upgrade()
    home.playground.updates.pending.clear()

    await mum.tap(hand, "move")

    await game.caught_up()
    assert await game.step() == step + 1


async def test_a_result_moves_to_the_supergroup_with_its_rematch(home, game):
    await game.win()

    game.place = game.place.upgrade()

    await game.people[0].tap(await game.caught_up(), "again")
    assert "Dad" in (await game.people[0].wait_for(game.place, "deal")).text


async def test_each_topic_of_a_forum_has_its_own_game(home):
    forum, mum, dad = await text_group(home, "Mum", "Dad", kind="forum")
    kitchen = await sit_down(home, mum, dad, place=forum.topic("Kitchen"))
    garden = await sit_down(home, mum, dad, place=forum.topic("Garden"))
    untouched = (await garden.record()).game

    await kitchen.move(mum)
    await kitchen.caught_up()

    assert (await garden.record()).game == untouched
    assert kitchen.game_id != garden.game_id
    assert not mum.find(forum, "hand")
    assert not mum.find(garden.place, f"move:{kitchen.game_id}")


async def test_a_reply_thread_in_an_ordinary_group_is_not_a_topic(home):
    game = await sit_down(home, kind="supergroup")
    mum, dad = game.people
    old = game.table()

    dad.say(game.place, "/play", reply_to=mum.say(game.place, "Shall we?"))

    await game.chat.until(lambda: game.table().id != old.id)
    assert game.table().button(f"hand:{game.game_id}")
    assert (await home.family_record(game.place)).topics == [0]


async def test_each_private_hand_names_its_group_and_acts_on_its_own_game(home):
    mum = home.playground.person("Mum")
    family = await sit_down(home, mum, "Dad", title="At home", in_private=["Mum"])
    club = await sit_down(home, mum, "Ann", title="Card club", in_private=["Mum"])
    untouched = (await family.record()).game

    assert "At home" in (await family.prompt(mum)).text
    assert "Card club" in (await club.prompt(mum)).text
    await club.move(mum)

    assert (await family.record()).game == untouched
    await family.move(mum)


async def test_a_hand_that_gets_the_id_of_one_in_another_topic_stays_with_its_own_game(home):
    forum, mum, dad = await text_group(home, "Mum", "Dad", kind="forum")
    kitchen = await sit_down(home, mum, dad, place=forum.topic("Kitchen"))
    garden = await sit_down(home, mum, dad, place=forum.topic("Garden"))
    old = kitchen.hand(mum)
    forum.expire_ephemerals()
    new = await garden.open_hand(mum)
    await home.painted(garden.place)
    assert new.id == old.id

    await kitchen.arrange(position("king", ""))

    assert garden.hand(mum) == new
    await garden.move(mum)
