"""Taps that no current button sends, and too many of those that one does."""

import asyncio

from tests.support.home import at_home
from tests.support.positions import position
from tests.support.sitting import public_writes, sit_down
from tgbot.screens.pictures.signs import CARDS

SECRET_HAND = "dragon wand jester potion king"
ITS_SIGNS = [CARDS[card] for card in SECRET_HAND.split()]


async def assert_all_refused(game, taps):
    """`taps` are (person, message, data)."""
    before = await game.record()
    for person, message, data in taps:
        toast = await person.forge(message, data)
        assert toast.text, data
        assert not set(toast.text) & set(ITS_SIGNS), data
    after = await game.home.painted(game.place)
    assert (after.game, after.choosing, after.seats) == (before.game, before.choosing, before.seats)


async def test_malformed_data_changes_nothing(game):
    mum, _ = game.people
    hand, move = await game.prompt(mum), f"move:{game.game_id}:{await game.step()}"
    endings = ["", ":card", ":card:5", ":card:-1", ":card:٣", ":card:0\n", ":drop", ":drop:99", ":drop:x"]
    endings += [
        ":wake:0",
        ":wake:1",
        ":knight:nobody",
        ":potion:rose",
        ":defend",
        ":allow",
        ":tick:9",
        ":fly",
    ]
    nonsense = ["x", ":", "move", "move:::", "👑" * 16, "a" * 64, f"join:{game.game_id}:9999999999999999"]
    nonsense += [f"deal:{game.game_id}", f"hand:{game.game_id}.9999999999", f"auto:{game.game_id}:100"]

    await assert_all_refused(game, [(mum, hand, data) for data in [*(move + e for e in endings), *nonsense]])


async def test_an_old_button_changes_nothing(game):
    mum, dad = game.people
    old = await game.prompt(mum)
    await game.move(mum)
    await game.move(dad)

    await assert_all_refused(game, [(mum, old, button.data) for button in old.buttons])


async def test_a_tap_for_another_seat_changes_nothing_and_reveals_nothing(home, game):
    mum, dad = game.people
    await game.arrange(position(SECRET_HAND, ""))
    onlooker = home.playground.person("Ann")
    game.chat.join(onlooker)
    mums_buttons = [button.data for button in (await game.prompt(mum)).buttons]

    await assert_all_refused(
        game,
        [
            *((person, game.table(), data) for person in (dad, onlooker) for data in mums_buttons),
            (onlooker, game.table(), f"hand:{game.game_id}"),
            (onlooker, game.table(), f"dm:{game.game_id}:1"),
        ],
    )

    assert not [sight for sight in dad.shown + onlooker.shown if "Dragon" in sight.text]


async def test_data_from_another_chat_changes_nothing(home, game):
    mum, _ = game.people
    elsewhere = await sit_down(home, mum, "Ann")
    ann = elsewhere.people[1]
    ann.say(ann.private, "/help")
    private = await ann.wait_for(ann.private)
    here, afar, step = game.game_id, f"{game.game_id}@{game.chat.id}", await game.step()

    await assert_all_refused(
        game,
        [
            (mum, elsewhere.table(), f"move:{here}:{step}:card:0"),
            (mum, elsewhere.table(), f"move:{afar}:{step}:card:0"),
            (mum, elsewhere.table(), f"hand:{here}"),
            (ann, private, f"move:{afar}:{step}:card:0"),
            (ann, private, f"hint:{afar}:{step}"),
            (ann, private, f"dm:{afar}:1"),
        ],
    )


async def test_a_copy_of_the_bot_with_another_store_leaves_a_live_game_its_buttons(home, game, tmp_path):
    mum, _ = game.people
    hand, table = await game.prompt(mum), game.table()
    await home.stop_bot()
    await home.start_bot(data_dir=tmp_path / "download", redis_url=None)

    toasts = [await mum.tap(hand, "move"), await mum.tap(table, "hand")]
    await home.stop_bot()

    assert all(toast.text for toast in toasts)
    assert (game.hand(mum), game.table()) == (hand, table)
    await home.start_bot()
    await game.move(mum)


async def test_hammering_and_repeated_commands_leave_the_budget_to_the_game(tmp_path):
    async with at_home(tmp_path, time_scale=1) as home:
        game = await sit_down(home)
        home.playground.tap_gap = 0
        mum, dad = game.people
        home.playground.journal.clear()

        for _ in range(12):
            dad.say(game.place, "/play")
            dad.say(game.place, "/help")
            hand = await dad.until(lambda: game.hand(dad))
            await asyncio.gather(dad.tap(hand, "react"), dad.tap(game.table(), "hand"))
        await game.move(mum)
        await game.caught_up()

        # Three answers to /help, one repost for every 15 s, and the move.
        assert len(public_writes(home, game.chat)) <= 6
        assert not [call for call in home.playground.journal.calls if call.status == 429]


async def test_hammering_a_button_that_changes_the_table_stays_within_the_limit(home, game):
    mum, dad = game.people

    for number in range(1, 31):
        await dad.forge(game.table(), f"pause:{game.game_id}:{number % 2}")
    await game.move(mum)

    await game.caught_up()
    assert not [call for call in home.playground.journal.calls if call.status == 429]
