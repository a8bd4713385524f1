"""Number houses through the real handlers: from a sum in a game to a lit street."""

import re
from random import Random

import pytest

from tests.support.offline import DAD, GROUP, MUM, Shown
from tests.support.phones import greens
from tests.support.positions import position
from tgbot.screens.pictures.scenes.sums import HousesScene, SumScene
from tgbot.table.model import Adding


def child_of(bot):
    return next(person for person in bot.people() if person.user == MUM).children[0]


async def seated(bot, step, chat=MUM):
    """Mum's child, who cannot read, plays the computer. Mum only holds the phone."""
    await bot.command(MUM, chat, "play")
    await bot.add_child(MUM, chat)
    table = bot.table(chat)
    own, childs = (
        next(seat for seat in table.seats if seat.user and bool(seat.child) is is_child)
        for is_child in (False, True)
    )
    await bot.send(MUM, bot.main(chat), f"adding:{table.game_id}:{childs.id}:{step}")
    await bot.send(MUM, bot.main(chat), f"unseat:{table.game_id}:{own.id}")
    if len(bot.table(chat).seats) < 2:
        await bot.press(MUM, chat, "bot")
    await bot.send(MUM, bot.main(chat), f"deal:{table.game_id}")


async def street(bot, user=MUM, chat=MUM):
    bot.pages[500] = Shown(chat, 500, None)
    toast = await bot.send(user, bot.pages[500], f"houses:{MUM}:1")
    return bot.pages[500] if bot.pages[500].screen else toast


async def tap(bot, page, button):
    await bot.send(MUM, page, button.data)
    return bot.pages.get(page.id)


def right_button(screen):
    """Worked out from the picture alone, as a child would."""
    *addends, total = screen.scene.numbers
    known = sum(filter(None, addends))
    offered = [int(key.label) for key in greens(screen)]
    ticked = [int(face.card) for face in screen.scene.cards if face.ticked]
    if addends.count(None) == 2 and not ticked:
        wanted = next(n for i, n in enumerate(offered) if total - n in offered[:i] + offered[i + 1 :])
    else:
        wanted = known if total is None else total - known - sum(ticked)
    return greens(screen)[offered.index(wanted)]


def is_question(screen):
    return isinstance(screen.scene, SumScene) and bool(screen.scene.cards)


async def round_of_riddles(bot, choose=right_button):
    """Returns every page, up to the one with nothing green."""
    pages = [await street(bot)]
    while green := greens(pages[-1].screen):
        screen = pages[-1].screen
        pages.append(await tap(bot, pages[-1], choose(screen) if is_question(screen) else green[0]))
        assert len(pages) < 60
    return pages


async def work_out_a_sum(bot, chat=MUM):
    hands = ["4 2 6 dragon wand" if seat.child else "" for seat in bot.table(chat).seats]
    await bot.arrange(position(*hands, turn=hands.index("4 2 6 dragon wand")), chat)
    for _ in range(2):
        hand = bot.hand(MUM) if chat == GROUP else bot.main(chat)
        await bot.send(
            MUM,
            hand,
            (right_button(hand.screen) if is_question(hand.screen) else greens(hand.screen)[0]).data,
        )


async def test_progress_is_kept_at_the_move_and_forget_erases_it(bot):
    await seated(bot, Adding.TOTAL)
    await work_out_a_sum(bot)
    assert child_of(bot).houses.lit == {"4+2": 1}
    page = await street(bot)
    assert page.screen.scene.lights[4] == (0, 1, 0)
    assert all(part in page.text for part in ("1 of 25", "Comes easily: 4\xa0+\xa02", "spoons"))
    await bot.tap(MUM, await bot.command(MUM, MUM, "forget"), "forget:me")
    assert not any(b"4+2" in each.data for each in bot.records.values())


@pytest.mark.parametrize("step", list(Adding)[1:])
async def test_a_child_who_is_always_right_lights_the_street_in_five_rounds(bot, step):
    await seated(bot, step)
    rounds = [await round_of_riddles(bot) for _ in range(5)]
    assert list(child_of(bot).houses.lit.values()) == [1] * 25
    cheered = [
        page.screen.scene for pages in rounds for page in pages if isinstance(page.screen.scene, HousesScene)
    ]
    assert sorted(house for scene in cheered for house in scene.celebrated) == list(range(2, 11))
    assert sum("whole street" in page.text for page in rounds[-1]) == 1
    assert all("That's all" in pages[-1].text for pages in rounds)


async def test_a_floor_glows_at_the_third_time(bot):
    await seated(bot, Adding.MISSING)
    lights = []
    for _ in range(3):
        await work_out_a_sum(bot)
        await bot.press(MUM, MUM, "➡️")
        lights.append((await street(bot)).screen.scene.lights[4][1])
    assert lights == [1, 1, 2]


@pytest.mark.parametrize("step", Adding)
async def test_any_green_ends_a_round_and_neither_watching_nor_a_slip_lights_a_floor(bot, step):
    await seated(bot, step)
    luck = Random(1)

    def slip(screen):
        is_first_try = len(screen.scene.amounts) == 1 and not any(face.ticked for face in screen.scene.cards)
        wrong = [key for key in greens(screen) if not is_first_try or not _is_part_of_the_answer(screen, key)]
        return luck.choice(wrong or greens(screen))

    pages = await round_of_riddles(bot, slip)
    assert len([page for page in pages if re.search(r"Yes!|Look:", page.text)]) == 5
    assert (child_of(bot).houses.lit, len(child_of(bot).houses.missed)) == (
        {},
        0 if step is Adding.WATCH else 5,
    )


def _is_part_of_the_answer(screen, key):
    *addends, total = screen.scene.numbers
    if addends.count(None) < 2:
        return key == right_button(screen)
    return any(int(key.label) + int(other.label) == total for other in greens(screen) if other is not key)


@pytest.mark.parametrize(("answer", "step"), [("Yes", Adding.MISSING), ("Not now", Adding.TOTAL)])
async def test_the_parent_is_offered_the_next_step_once_and_decides(bot, answer, step):
    await seated(bot, Adding.TOTAL)
    for _ in range(2):
        await round_of_riddles(bot)
    page = await street(bot)
    assert ("What's missing?" in page.text, child_of(bot).adding) == (True, Adding.TOTAL)
    await bot.tap(MUM, page, answer)
    assert ("Shall we" in (await street(bot)).text, child_of(bot).adding) == (False, step)


async def test_others_may_only_look_and_only_where_the_child_has_played(bot):
    await seated(bot, Adding.TOTAL, GROUP)
    page = await street(bot, DAD, GROUP)
    assert isinstance(page.screen.scene, HousesScene)
    assert "the phone that the child plays on" in await bot.tap(DAD, page, "riddle")
    for user, chat in ((DAD, DAD), (MUM, GROUP - 1)):
        assert "out of date" in await street(bot, user, chat)
