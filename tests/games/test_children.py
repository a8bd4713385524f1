"""Children's seats, curtains and sums."""

from tests.support.players import Player, action, play_out
from tests.support.positions import position
from tests.support.sitting import text_group, text_only
from tgbot.common.words import Words
from tgbot.table.model import Adding

EN = Words("en")


async def edit_seat(home, parent, place, sign, *steps):
    """Open a seat's options behind ✏️, and tap these."""
    await home.press(parent, place, "players")
    await parent.wait_for(place, "seat:")
    for step in (sign, *steps):
        await home.press(parent, place, step)


async def private_lobby(home, name="Mum", language="en"):
    """In text, with no computer."""
    parent = home.playground.person(name, language)
    await text_only(home, parent.private)
    parent.say(parent.private, "/play")
    await edit_seat(home, parent, parent.private, "🤖", "unseat")
    return parent, parent.private


async def one_phone(home, *options):
    """Mum and the Owl, a child who reads. `options` are tapped on the child's page."""
    mum, chat = await private_lobby(home)
    await home.seat_child(mum, chat, "owl", "reader")
    await edit_seat(home, mum, chat, "🦉", *options, EN("button-done"))
    await home.press(mum, chat, "deal")
    return mum, chat


def curtains(person):
    return [shown for shown in person.shown if "peek" in map(action, getattr(shown, "buttons", ()))]


async def test_a_parent_with_two_children_and_a_grandparent_play_in_a_group(home):
    group, mum, gran = await text_group(home, "Mum", "Gran")
    await home.lobby(group, mum, gran)
    await home.seat_child(mum, group, "owl", "reader")
    await edit_seat(home, mum, group, "🦉", "secret")
    await mum.tap(mum.find(group, "secret"), EN("button-name"))
    question = await group.until(lambda: next((m for m in group.messages if m.force_reply), None))
    gran.say(group, "Not hers to name", reply_to=question)
    mum.say(group, "Sonya", reply_to=question)
    await home.press(mum, group, EN("button-done"), text="🦉\xa0Sonya")
    await home.seat_child(mum, group, "frog")
    await home.press(mum, group, "little")
    await home.press(mum, group, "deal")

    result = await play_out(Player(mum, group), Player(gran, group))

    assert all(name in result.text for name in ("Mum", "Gran", "🦉\xa0Sonya", "🐸\xa0Frog"))
    assert curtains(mum)
    assert not curtains(gran)
    fame = (await home.family_record(group)).fame
    assert [(each.user, each.child, each.games) for each in fame] == [
        (mum.id, 0, 1),
        (gran.id, 0, 1),
        (mum.id, 1, 1),
        (mum.id, 2, 1),
    ]


async def test_two_children_finish_a_game_on_one_phone_by_green_buttons_with_no_refusal(home):
    dad, chat = await private_lobby(home, "Папа", "ru")
    await home.seat_child(dad, chat, "bunny")
    await home.seat_child(dad, chat, "frog")
    await edit_seat(home, dad, chat, "🦊", "unseat")
    await home.press(dad, chat, "little")
    await home.press(dad, chat, "deal")
    player = Player(dad, chat)
    player.wishes = lambda hand: [button for button in hand.buttons if button.style == "success"][:1]

    result = await player.play()

    assert all(name in result.text for name in ("🐰\xa0Зайка", "🐸\xa0Лягушка"))
    assert {toast.text for toast in player.toasts} <= {"", Words("ru")("toast-counted")}
    assert not any(toast.alert for toast in player.toasts)
    assert not curtains(dad)


async def test_a_child_alone_plays_together_with_a_computer_by_green_buttons(home):
    dad, chat = await private_lobby(home, "Папа", "ru")
    await home.seat_child(dad, chat, "bunny")
    await edit_seat(home, dad, chat, "🐰", "🧮", "4 + 2 = ?", "👌")
    await edit_seat(home, dad, chat, "🦊", "unseat")
    for button in ("together", "🕯 3", "deal"):
        await home.press(dad, chat, button)
    player = Player(dad, chat)
    player.wishes = lambda hand: [button for button in hand.buttons if button.style == "success"][:1]

    await player.play()

    table = await home.table(chat)
    assert (table.candles, table.state.is_over) == (3, True)
    assert [bool(seat.computer) for seat in table.seats] == [False, True]


async def test_three_taps_seat_a_child_and_nothing_is_stored_of_one_before_the_third(home):
    mum, chat = await private_lobby(home)
    for step in ("child:", "🦉", EN("button-back"), EN("button-back"), "child:", "🐸"):
        await home.press(mum, chat, step)
        assert (await home.person_record(mum)).children == []
        assert len((await home.table(chat)).seats) == 1

    await home.press(mum, chat, EN("button-reads-not"))

    (child,) = (await home.person_record(mum)).children
    assert (child.id, child.mascot, child.reads, child.name) == (1, "frog", False, "")
    assert "🐸\xa0Frog" in mum.find(chat, "deal").text


async def test_a_child_follows_the_parent_from_the_group_to_the_private_chat(home):
    group, mum = await text_group(home, "Mum")
    await text_only(home, mum.private)
    await home.lobby(group, mum)
    await home.seat_child(mum, group, "owl", "reader")
    await edit_seat(home, mum, group, "🦉", "🧮", EN("adding-alone"), EN("button-done"))
    await home.press(mum, group, "deal")
    await home.arrange(
        group, position("2", "king", awake=["", "cake cat moon ladybug"], beds="heart", turn=1)
    )
    await Player(mum, group).open_hand()
    await home.press(mum, group, "👑")
    await home.press(mum, group, "move")

    mum.say(mum.private, "/stats")
    await mum.wait_for(mum.private, text="💖")
    mum.say(mum.private, "/start")
    await home.press(mum, mum.private, "🦉\xa0Owl", text=EN("welcome-who"))
    await home.press(mum, mum.private, "deal")

    child, computer = (await home.table(mum.private)).seats
    assert (child.mascot, child.adding, computer.is_person) == ("owl", Adding.ALONE, False)


async def test_a_parent_can_forget_a_child_after_a_second_look(home):
    mum, chat = await private_lobby(home)
    await home.seat_child(mum, chat, "owl")
    await edit_seat(home, mum, chat, "🦉", EN("button-forget"))
    assert (await home.person_record(mum)).children

    await home.press(mum, chat, EN("button-erase"))

    assert (await home.person_record(mum)).children == []
    assert not any(seat.child for seat in (await home.table(chat)).seats)


async def test_a_moment_and_then_a_curtain_come_before_each_secret_hand(home):
    mum, chat = await one_phone(home, "secret")
    await home.arrange(chat, position("king knight", "dragon wand", awake=["", "cake"], beds="heart"))
    hers, theirs = EN("button-peek", sign="🦊"), EN("button-peek", sign="🦉")
    for step in (hers, "👑", "move"):
        await home.press(mum, chat, step)

    moment = mum.find(chat)
    assert [(button.text, button.style) for button in moment.buttons] == [("🦉 ➡️", "success")]
    assert "Heart Queen" in moment.text
    await home.press(mum, chat, "➡️")
    curtain = mum.find(chat)
    assert [(button.text, button.style) for button in curtain.buttons] == [(theirs, "primary")]
    assert "Dragon" not in moment.text + curtain.text

    for step in (theirs, "10", hers, "🐴"):
        await home.press(mum, chat, step)
    assert [button.text for button in mum.find(chat).buttons] == [theirs]
    await home.press(mum, chat, theirs)
    assert mum.find(chat, EN("button-stop-knight"))


async def test_open_hands_show_everyones_cards_and_need_no_curtain(home):
    group, mum = await text_group(home, "Mum")
    await home.lobby(group, mum)
    await home.seat_child(mum, group, "owl", "reader")
    await edit_seat(home, mum, group, "🦉", "secret", EN("button-done"))
    await home.choose(mum, group, "open_hands:1")
    mum.say(group, "/table")
    await home.painted(group)
    await home.press(mum, group, "deal")
    await home.arrange(group, position("1 2 3 4 5", "dragon wand 7 7 9"))
    await Player(mum, group).open_hand()

    await mum.wait_for(group, "hint")
    assert "🔥 ✨ 7 7 9" in mum.find(group, "hand").text
    assert not curtains(mum)


async def test_a_child_who_adds_alone_ticks_a_sum_and_a_wrong_one_costs_nothing(home):
    mum, chat = await one_phone(home, "🧮", EN("adding-alone"))
    start = position("2", "3 4 8 1 2", turn=1)
    await home.arrange(chat, start)
    assert not any("=" in button.text for button in mum.find(chat).buttons)

    async def tick(*places):
        for place in places:
            await home.press(mum, chat, mum.find(chat).keyboard[0][place].data)
        return [button for button in mum.find(chat).buttons if button.style == "success"]

    assert not any(":drop:" in button.data for button in await tick(0, 1, 2))
    assert (await home.table(chat)).game == start

    await home.arrange(chat, start)
    (swap,) = await tick(0, 1, 3)
    await home.press(mum, chat, swap.data)
    assert (await home.table(chat)).seats[1].deeds == {"sums": 1}
