"""Children's seats, curtains and sums."""

from tests.support.players import Player, play_out
from tests.support.positions import position
from tgbot.words import Words

EN = Words("en")


async def add_child(home, parent, place, mascot, *options):
    await home.press(parent, place, "child")
    lobby = await parent.wait_for(place, "mascot")
    seat = lobby.button("mascot").data.rpartition(":")[0]
    await parent.tap(lobby, f"{seat}:{mascot}")
    await home.painted(place)
    for option in options:
        await home.press(parent, place, option)


async def one_phone(home, *options):
    """Mum and a child, the Owl, with no computer."""
    mum = home.playground.person("Mum")
    mum.say(mum.private, "/play")
    await home.press(mum, mum.private, "unseat")
    await add_child(home, mum, mum.private, "owl", *options)
    await home.press(mum, mum.private, "deal")
    return mum, mum.private


def curtains(person):
    return [
        shown
        for shown in person.shown
        if any(":peek" in b.data for b in getattr(shown, "buttons", ()) if b.data)
    ]


async def test_a_parent_with_two_children_and_a_grandparent_play_in_a_group(home):
    group, mum, gran = home.family("Mum", "Gran")
    await home.lobby(group, mum, gran)
    await add_child(home, mum, group, "owl", "secret")
    await mum.tap(mum.find(group, "deal"), EN("button-kid-name"))
    question = await group.until(lambda: next((m for m in group.messages if m.force_reply), None))
    gran.say(group, "Not hers to name", reply_to=question)
    mum.say(group, "Sonya", reply_to=question)
    await mum.wait_for(group, "deal", text="🦉\xa0Sonya")
    await add_child(home, mum, group, "frog")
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


async def test_three_people_play_on_one_phone_with_no_extra_taps(home):
    dad = home.playground.person("Папа", "ru")
    dad.say(dad.private, "/play")
    await home.press(dad, dad.private, "unseat")
    await add_child(home, dad, dad.private, "bunny")
    await add_child(home, dad, dad.private, "frog")
    await home.press(dad, dad.private, "deal")

    result = await Player(dad, dad.private).play()

    assert all(name in result.text for name in ("Папа", "🐰\xa0Зайка", "🐸\xa0Лягушка"))
    assert not curtains(dad)


async def test_a_child_follows_the_parent_from_the_group_to_the_private_chat(unhurried):
    home = unhurried
    group, mum = home.family("Mum")
    await home.lobby(group, mum)
    await add_child(home, mum, group, "owl", "sums")
    await home.press(mum, group, "deal")
    await home.arrange(
        group, position("2", "king", awake=["", "cake cat moon ladybug"], beds="heart", turn=1)
    )
    await Player(mum, group).open_hand()
    await home.press(mum, group, "👑")
    await home.press(mum, group, "🛏 1")

    mum.say(mum.private, "/stats")
    await mum.wait_for(mum.private, text="💖")
    mum.say(mum.private, "/start")
    await home.press(mum, mum.private, "🦉\xa0Owl", text=EN("welcome-who"))
    await home.press(mum, mum.private, "deal")

    child, computer = (await home.table(mum.private)).seats
    assert (child.mascot, child.own_sums, computer.is_person) == ("owl", True, False)


async def test_a_parent_can_forget_a_child_after_a_second_look(home):
    mum = home.playground.person("Mum")
    mum.say(mum.private, "/play")
    await add_child(home, mum, mum.private, "owl", EN("button-kid-forget"))
    assert (await home.person_record(mum)).children

    await home.press(mum, mum.private, EN("button-forget-child-yes"))

    assert (await home.person_record(mum)).children == []
    assert not any(seat.child for seat in (await home.table(mum.private)).seats)


async def test_a_curtain_comes_before_each_secret_hand_and_shows_what_just_happened(home):
    mum, chat = await one_phone(home, "secret")
    await home.arrange(chat, position("king knight", "dragon wand", awake=["", "cake"], beds="heart"))
    peek = EN("button-peek", mascot="🦊")
    await home.press(mum, chat, peek)
    await home.press(mum, chat, "👑")
    await home.press(mum, chat, "🛏 1")

    curtain = mum.find(chat)
    assert [button.text for button in curtain.buttons] == [EN("button-peek", mascot="🦉")]
    assert "Heart Queen" in curtain.text
    assert "🐉" not in curtain.text

    await home.press(mum, chat, "move")
    await home.press(mum, chat, "10")
    await home.press(mum, chat, peek)
    await home.press(mum, chat, "⚔️")
    await home.press(mum, chat, "🎂")
    assert [button.text for button in mum.find(chat).buttons] == [EN("button-peek", mascot="🦉")]
    await home.press(mum, chat, "move")
    assert mum.find(chat, EN("button-dragon"))


async def test_open_hands_show_everyones_cards_and_need_no_curtain(home):
    group, mum = home.family("Mum")
    await home.choose(mum, group, "open_hands:1")
    await home.lobby(group, mum)
    await add_child(home, mum, group, "owl", "secret")
    await home.press(mum, group, "deal")
    await home.arrange(group, position("1 2 3 4 5", "dragon wand 7 7 9"))
    await Player(mum, group).open_hand()

    await mum.wait_for(group, "hint")
    assert "🐉 🪄 7 7 9" in mum.find(group, "hand").text
    assert not curtains(mum)


async def test_a_child_finds_the_sums_and_a_wrong_one_costs_nothing(home):
    mum, chat = await one_phone(home, "sums")
    start = position("2", "3 4 8 1 2", turn=1)
    await home.arrange(chat, start)
    assert not any("=" in button.text for button in mum.find(chat).buttons)

    async def try_discard(*places):
        for place in places:
            await home.press(mum, chat, mum.find(chat).keyboard[0][place].data)
        screen = mum.find(chat)
        toast = await mum.tap(screen, next(button for button in screen.buttons if ":drop:" in button.data))
        if toast.alert:
            assert (await home.table(chat)).game == start
            await home.press(mum, chat, EN("button-back"))
        return toast.text

    assert await try_discard(0, 1, 2) == "3 + 4 makes 7. Do you have a 7?"
    both_sides = await try_discard(0, 1, 3, 4)
    assert EN("rule-both_sides") in both_sides
    assert await try_discard(0, 1, 3) == EN("toast-right-sum", sum="3 + 1 = 4")
    await mum.wait_for(chat, text=EN("story-own-sum", who="🦉\xa0Owl", cards="3 + 1 = 4"))
    assert (await home.table(chat)).seats[1].sums == 1
