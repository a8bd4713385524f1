"""A group's table, from the greeting to the rematch."""

import asyncio

from tests.support.home import at_home
from tests.support.players import JESTER, KING, KNIGHT, Player
from tests.support.positions import position
from tests.support.sitting import text_group
from tgbot.common.words import Words
from tgbot.screens.pictures.signs import CARDS
from tgbot.table.model import Phase

EN, RU = Words("en"), Words("ru")
ONE_QUEEN_SHORT = position("king", "2", awake=["cake rainbow starfish moon", "cat"], beds="ladybug")


def names(table):
    return [seat.name for seat in table.seats]


def with_buttons(group, verb):
    return [message for message in group.messages if message.button(verb) and not message.ephemeral]


async def win(home, group, person):
    await home.arrange(group, ONE_QUEEN_SHORT)
    await Player(person, group).open_hand()
    await home.press(person, group, KING)
    await person.tap(await person.wait_for(group, text="wake?"), "move")
    return await person.wait_for(group, "again")


async def test_play_on_the_greeting_opens_a_table_in_the_openers_language(home):
    group, mum = home.family("Mum")
    babushka = home.playground.person("Бабушка", "ru")
    group.join(babushka)

    await babushka.tap(await mum.wait_for(group, "new"), "new")

    lobby = await mum.wait_for(group, "deal", text="Бабушка")
    assert lobby.button("join").text == RU("button-join")
    await home.press(mum, group, "lang")
    assert mum.find(group, "deal").button("join").text == EN("button-join")


async def test_two_people_can_join_at_once_and_a_double_tap_seats_nobody_twice(unhurried):
    group, mum, dad, gran = await text_group(unhurried, "Mum", "Dad", "Gran")
    lobby = await unhurried.lobby(group, mum)
    unhurried.playground.tap_gap = 0

    toasts = await asyncio.gather(*(person.tap(lobby, "join") for person in (dad, gran, dad)))
    await asyncio.gather(mum.tap(lobby, "bot"), mum.tap(lobby, "bot"))

    assert names(await unhurried.painted(group)) == ["Mum", "Dad", "Gran", ""]
    assert EN("refused-already_seated") not in [toast.text for toast in toasts]


async def test_seats_can_be_left_or_removed(home):
    group, mum, dad = home.family("Mum", "Dad")
    await home.lobby(group, mum, dad, computers=1)

    for sign in ("🤖", "🐻"):
        await home.press(dad, group, "players")
        await home.press(dad, group, sign)
        await home.press(dad, group, "unseat")

    assert names(await home.painted(group)) == ["Mum"]


async def test_a_lobby_that_nobody_uses_gives_way_to_the_next_play(tmp_path):
    async with at_home(tmp_path, time_scale=0.003) as home:
        group, mum, dad = await text_group(home, "Mum", "Dad")
        old = await home.lobby(group, mum, computers=4)
        await asyncio.sleep(600 * home.playground.time_scale)

        dad.say(group, "/play")

        await dad.wait_for(group, "deal", text="Dad")
        assert names(await home.painted(group)) == ["Dad"]
        await group.until(lambda: group.current(old) is None)


async def test_play_and_table_bring_the_one_table_back_down(unhurried):
    group, mum, dad = await text_group(unhurried, "Mum", "Dad")
    await unhurried.deal(group, mum, dad)
    game = (await unhurried.table(group)).game

    for command in ("/table", "/play"):
        said = dad.say(group, command)
        await group.until(lambda said=said: dad.find(group, "hand").serial > said.serial)
        assert (await unhurried.painted(group)).game == game
        assert with_buttons(group, "hand") == [group.messages[-1]]


async def test_a_hand_is_private_and_keeps_itself_current(unhurried):
    group, mum, dad = await text_group(unhurried, "Mum", "Dad")
    await unhurried.deal(group, mum, dad)
    await unhurried.arrange(group, position("7 1 2 9 9", "wand 5 5 6 8"))
    mums, dads = Player(mum, group), Player(dad, group)
    await mums.open_hand()
    await dads.open_hand()
    waiting = await dad.wait_for(group, "react", text="Wand")
    assert mum.find(group, text="Wand") is None
    assert dads.prompt() is None

    await unhurried.press(mum, group, "7")

    assert (await dads.until(dads.prompt)).serial == waiting.serial


async def test_my_cards_always_brings_a_fresh_hand_and_clears_the_old_one(unhurried):
    group, mum, dad = await text_group(unhurried, "Mum", "Dad")
    await unhurried.deal(group, mum, dad)
    player = Player(mum, group)
    await player.open_hand()
    await player.until(player.prompt)
    first = player.hand()
    await unhurried.painted(group)

    await player.open_hand()

    await group.until(lambda: group.current(first) is None and player.prompt())


async def test_wrong_late_and_double_taps_change_nothing_and_get_a_private_word(unhurried):
    group, mum, dad, gran = await text_group(unhurried, "Mum", "Dad", "Gran")
    table = await unhurried.deal(group, mum, dad)
    await unhurried.arrange(group, position("jester dragon knight 1 2", "wand 5", deck="potion"))
    await Player(mum, group).open_hand()
    hand = await mum.wait_for(group, JESTER)
    before = await unhurried.painted(group)
    public = len([message for message in group.messages if not message.ephemeral])

    assert (await gran.tap(table, "hand")).text == EN("refused-not_playing")
    assert "Mum" in (await dad.forge(table, hand.button(JESTER).data)).text
    assert (await mum.tap(hand, CARDS["dragon"])).text == EN("refused-dragon_waits")
    assert (await mum.tap(hand, KNIGHT)).text == EN("refused-no_one_to_rob")
    assert (await unhurried.table(group)).game == before.game

    unhurried.playground.tap_gap = 0
    await asyncio.sleep(unhurried.playground.time_scale)
    await asyncio.gather(mum.tap(hand, JESTER), mum.tap(hand, JESTER))
    await unhurried.painted(group)
    await asyncio.sleep(unhurried.playground.time_scale)
    assert "My cards" in (await mum.tap(hand, JESTER)).text
    assert (await unhurried.painted(group)).step == before.step + 1
    assert len([message for message in group.messages if not message.ephemeral]) == public


async def test_an_attack_can_be_taken_back_and_a_defence_is_played_on_the_hand(unhurried):
    group, mum, dad = await text_group(unhurried, "Mum", "Dad")
    await unhurried.deal(group, mum, dad)
    start = position("knight", "dragon", awake=["", "ladybug cake"])
    await unhurried.arrange(group, start)
    await Player(mum, group).open_hand()
    await Player(dad, group).open_hand()

    await unhurried.press(mum, group, KNIGHT)
    await unhurried.press(mum, group, EN("button-back"))
    assert (await unhurried.table(group)).game == start
    await unhurried.press(mum, group, KNIGHT)
    await unhurried.press(mum, group, "🐞 10")
    await unhurried.press(dad, group, EN("button-stop-knight"))

    assert (await unhurried.painted(group)).game.awake == start.awake
    await mum.wait_for(group, "hand", text="Dragon")


async def test_a_bed_is_chosen_on_the_hand_and_the_table_tells_who_woke(unhurried):
    group, mum, dad = unhurried.family("Mum", "Dad")
    await unhurried.deal(group, mum, dad)
    await unhurried.arrange(group, position("king", "2", beds="moon heart"))
    await Player(mum, group).open_hand()
    await unhurried.press(mum, group, KING)
    beds = await mum.wait_for(group, text="wake?")

    await mum.tap(beds, beds.buttons[1])

    table = await dad.wait_for(group, "hand", text="Heart Queen")
    assert "20 of 50" in table.text


async def test_a_rematch_keeps_the_seats_lets_a_latecomer_in_and_starts_from_the_next_seat(unhurried):
    group, mum, dad, gran = await text_group(unhurried, "Mum", "Dad", "Gran")
    await unhurried.deal(group, mum, dad)
    result = await win(unhurried, group, mum)
    assert EN("result-winners", count=1, who="🦊\xa0Mum") in result.text

    await asyncio.gather(mum.tap(result, "again"), dad.tap(result, "again"))
    await unhurried.press(gran, group, "join")
    await unhurried.press(gran, group, "deal")

    table = await unhurried.painted(group)
    assert (names(table), table.awaited.name) == (["Mum", "Dad", "Gran"], "Dad")
    assert group.current(result).buttons == []


async def test_stop_asks_first_and_is_for_players_and_admins(unhurried):
    group, mum, dad, gran, guest = await text_group(unhurried, "Mum", "Dad", "Gran", "Guest")
    await unhurried.deal(group, dad, gran)
    await Player(dad, group).open_hand()

    guest.say(group, "/stop")
    await guest.wait_for(group, text=EN("toast-players-only"))
    dad.say(group, "/stop")
    question = await dad.wait_for(group, "stop")
    assert (await guest.tap(question, EN("button-stop"))).text == EN("refused-not_your_question")
    await unhurried.press(dad, group, EN("button-play-on"), text=question.text)
    assert (await unhurried.table(group)).phase is Phase.PLAYING

    mum.say(group, "/stop")  # She owns the group, and has no seat.
    await unhurried.press(mum, group, EN("button-stop"), text=question.text)

    assert (await unhurried.painted(group)).phase is Phase.STOPPED
    assert not [message for message in group.messages if message.button("move") or message.button("hand")]
    assert (await unhurried.family_record(group)).fame == []


async def test_a_finished_game_counts_once_through_a_replayed_tap_and_a_restart(unhurried):
    group, mum, dad = unhurried.family("Mum", "Dad")
    await unhurried.deal(group, mum, dad)
    await unhurried.arrange(group, ONE_QUEEN_SHORT)
    await Player(mum, group).open_hand()
    await unhurried.press(mum, group, KING)
    winning = mum.tap(await mum.wait_for(group, text="wake?"), "move")
    await winning
    winning.send()
    await mum.wait_for(group, "again")
    await unhurried.stop_bot()
    winning.send()
    await unhurried.start_bot()
    await unhurried.painted(group)

    fame = (await unhurried.family_record(group)).fame
    assert [(each.user, each.games, each.wins) for each in fame] == [(mum.id, 1, 1), (dad.id, 1, 0)]
    dad.say(group, "/stats")
    page = await dad.wait_for(group, text=EN("fame-title"))
    assert "🐞" not in page.text
    assert EN("fame-wins", count=0) not in page.text
    await unhurried.press(dad, group, "Mum")
    assert "🐞" in group.current(page).text
    assert group.current(page).photo != page.photo
