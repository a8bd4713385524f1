"""Together, reading and adding, children's names and the computer's level, as they are chosen in a lobby."""

import pytest

from core import Level, Night, Rule, candles_for
from tests.support.offline import DAD, GRAN, GROUP, MUM
from tgbot.common.words import Words
from tgbot.table.model import Adding, Child, Fame, Phase, Settings

EN = Words("en")


async def change_child(bot, **fields):
    """Change Mum's first child in the store."""

    async def change(tx):
        for name, value in fields.items():
            setattr((await tx.person(MUM)).children[0], name, value)

    await bot.ledger.change(change)


async def child_alone(bot):
    """Mum's private lobby, with her Frog who cannot read, and whichever computers come with it."""
    await bot.tap(MUM, await bot.command(MUM, MUM, "start"), "🐸")


def offered(bot, chat):
    return [each.label for each in bot.main(chat).buttons if each.data.startswith("saved")]


def levels(bot, chat=MUM):
    return [seat.level for seat in bot.table(chat).seats if seat.computer]


@pytest.mark.parametrize("chat", [GROUP, MUM])
async def test_together_is_one_tap_and_classic_is_the_default(bot, chat):
    await bot.command(MUM, chat, "play")
    await bot.press(MUM, chat, "bot")
    assert bot.table(chat).settings.rules == ()

    await bot.press(MUM, chat, "together", "deal")

    table = bot.table(chat)
    assert table.state.rules == (Rule.TOGETHER,)
    assert table.candles == candles_for(Night.LONG, len(table.seats))


@pytest.mark.parametrize("night", Night)
async def test_the_lobby_tells_the_candles_of_the_night_that_is_dealt(bot, night):
    await bot.lobby(DAD, GRAN, MUM)
    await bot.press(DAD, GROUP, "together", f"candles:{bot.table().game_id}:{night}")
    text = bot.main().text

    await bot.press(DAD, GROUP, "deal")

    assert bot.table().candles == candles_for(night, 3)
    assert f"{bot.table().candles} candles" in text


@pytest.mark.parametrize("button", ["together", "little"])
async def test_an_onlooker_does_not_choose_how_the_others_play(bot, button):
    await bot.lobby(DAD)
    await bot.add_child(DAD, GROUP)

    assert await bot.press(GRAN, GROUP, button) == EN("refused-join_first")
    assert bot.table().settings.rules == ()


async def test_a_child_alone_gets_a_teammate_while_a_grown_up_in_a_group_waits(bot):
    await bot.lobby(DAD)
    assert await bot.press(DAD, GROUP, "together", "deal") == EN("refused-too_few")
    await bot.add_child(DAD, GROUP)
    await bot.press(DAD, GROUP, "players", "🦊", "unseat")
    assert EN("lobby-teammate") in bot.main().text

    await bot.press(DAD, GROUP, "deal")

    assert [(seat.child, bool(seat.computer)) for seat in bot.table().seats] == [(1, False), (0, True)]


async def test_together_stays_under_any_preset_but_classic(bot):
    await bot.command(MUM, MUM, "settings")
    for data in ("set:together:1", "set:night:short", "set:preset:little_ones", "set:preset:deluxe"):
        await bot.tap(MUM, bot.newest, data)
    settings = bot.families()[0].settings
    assert (settings.rules, settings.night) == ((Rule.DELUXE, Rule.TOGETHER), Night.SHORT)

    await bot.tap(MUM, bot.newest, "set:preset:classic")
    assert bot.families()[0].settings.rules == ()


async def read_rules(bot, chat):
    pages = [await bot.command(MUM, chat, "rules")]
    while pages[-1].data(EN("button-next")):
        await bot.tap(MUM, pages[-1], EN("button-next"))
        pages.append(bot.newest)
    return pages


@pytest.mark.parametrize(
    ("setting", "said", "unsaid"),
    [
        ("pictures:1", ["50 points", "A Knight", "tap “Together”"], []),
        ("queens_only:1", ["the most queens wins"], ["50 points", "most points"]),
        ("peaceful:1", ["50 points"], ["A Knight", "A Potion"]),
        (
            "together:1",
            ["one team", "puts out a candle"],
            ["50 points", "Five queens", "A Knight", "tap “Together”"],
        ),
    ],
)
async def test_the_rules_tell_the_game_as_it_is_set(bot, setting, said, unsaid):
    await bot.send(MUM, await bot.command(MUM, MUM, "settings"), f"set:{setting}")

    pages = await read_rules(bot, MUM)

    text = "\n".join(page.text for page in pages)
    assert [each for each in said + unsaid if each in text] == said
    assert pages[0].screen.scene.points == (setting != "queens_only:1")


async def test_during_a_game_the_rules_are_that_games(dealt):
    await dealt.send(DAD, dealt.main(), "set:together:1")

    assert "50 points" in (await dealt.command(DAD, GROUP, "rules")).text


async def test_only_a_chats_first_lobby_has_a_language_button(bot):
    await bot.lobby(DAD, GRAN)
    assert bot.main().data("lang")
    await bot.press(DAD, GROUP, "deal")
    await bot.play_out()

    await bot.press(DAD, GROUP, "again")

    assert (bot.table().phase, bot.main().data("lang")) == (Phase.LOBBY, None)


async def test_reading_and_adding_are_chosen_apart_and_kept_with_the_child(bot):
    def choices():
        seat, child = bot.table().seats[1], bot.people()[0].children[0]
        assert (seat.reads, seat.adding) == (child.reads, child.adding)
        return child.reads, child.adding

    await bot.lobby(MUM)
    await bot.add_child(MUM, GROUP)
    assert choices() == (False, Adding.WATCH)
    await bot.press(MUM, GROUP, "players", "🐸", "🧮", EN("adding-missing"))
    assert choices() == (False, Adding.MISSING)
    await bot.press(MUM, GROUP, "🧸", EN("button-reads"))
    assert choices() == (True, Adding.MISSING)

    for data, step in (("stage:{}:2:sums", Adding.ALONE), ("sums:{}:2:0", Adding.WATCH)):
        await bot.send(MUM, bot.main(), data.format(bot.table().game_id))
        assert choices() == (True, step)


async def test_a_grown_up_chooses_their_own_step_and_nobody_elses(bot):
    await bot.lobby(DAD, GRAN)
    await bot.press(DAD, GROUP, "players", "🦊", "🧮")

    assert await bot.press(GRAN, GROUP, EN("adding-alone")) == EN("refused-not_your_seat")
    await bot.press(DAD, GROUP, EN("adding-total"))

    assert [seat.adding for seat in bot.table().seats] == [Adding.TOTAL, Adding.WATCH]


async def test_a_step_changed_elsewhere_reaches_an_open_lobby_and_play_again(bot):
    await bot.command(MUM, MUM, "play")
    await bot.add_child(MUM, MUM)
    await change_child(bot, adding=Adding.TOTAL)
    await bot.press(MUM, MUM, "deal")
    assert bot.table(MUM).seats[-1].adding is Adding.TOTAL
    finished = await bot.play_out(MUM)
    await bot.ledger.act(finished.key, None, lambda table: table.seats[-1].cheers.update({1: "clap"}))
    await change_child(bot, adding=Adding.MISSING)

    await bot.press(MUM, MUM, "again")

    child = bot.table(MUM).seats[-1]
    assert (child.adding, child.cheers, child.old_cards) == (Adding.MISSING, {}, 5)


async def test_a_childs_name_appears_in_a_group_only_once_they_are_seated_there(bot):
    await bot.deal_in_private()
    await change_child(bot, name="Sonya")
    await bot.lobby(MUM)

    await bot.press(MUM, GROUP, "child")
    assert offered(bot, GROUP) == ["🐸\xa0Frog"]
    assert "Sonya" not in repr(bot.record())

    await bot.press(MUM, GROUP, "saved", "players", "🐸", "unseat", "child")
    assert offered(bot, GROUP) == ["🐸\xa0Sonya"]


@pytest.mark.parametrize("known_by", ["the hall of fame", "the group's old id", "the private chat"])
async def test_a_child_keeps_their_name_where_they_have_already_played(bot, known_by):
    async def remember(tx):
        family = await tx.family(GROUP)
        family.fame = [Fame(MUM, 1, games=1)] if known_by == "the hall of fame" else []
        family.moved_from = -7

    chat = MUM if known_by == "the private chat" else GROUP
    await bot.command(MUM, MUM, "play")
    await bot.add_child(MUM, MUM)
    await bot.press(MUM, MUM, "players", "🐸", "unseat")
    await change_child(bot, name="Sonya", chats=[-7] if known_by == "the group's old id" else [])
    await bot.ledger.change(remember)
    await bot.lobby(MUM)

    await bot.press(MUM, chat, "child")

    assert offered(bot, chat) == ["🐸\xa0Sonya"]


async def test_two_unnamed_children_never_become_one_animal(bot):
    await bot.deal_in_private()
    await bot.lobby(MUM)
    game, twin = bot.table().game_id, EN("refused-unnamed_twin")

    assert await bot.press(MUM, GROUP, "child", f"mascot:{game}:2:frog") == twin
    await bot.press(MUM, GROUP, "🦉", "🧸", "players", "🦉", EN("button-mascot", sign="🦉"))
    assert await bot.press(MUM, GROUP, "🐸") == twin

    await change_child(bot, name="Sonya")
    await bot.press(MUM, GROUP, "🐸", "unseat", "child")
    assert offered(bot, GROUP) == ["🐸\xa0Frog 1", "🐸\xa0Frog 2"]
    await bot.press(MUM, GROUP, "Frog 1", "players", "🐸", EN("button-name"))
    assert await bot.press(MUM, GROUP, EN("button-no-name")) == twin


async def after_a_game_with_the_strong_computer(bot):
    await bot.send(MUM, await bot.command(MUM, MUM, "settings"), "set:preset:little_ones")
    await bot.command(MUM, MUM, "play")
    await bot.press(MUM, MUM, EN("level-strong"))
    await bot.add_child(MUM, MUM)
    assert levels(bot) == [Level.STRONG], "it was chosen in this lobby"
    await bot.press(MUM, MUM, "deal")
    await bot.play_out(MUM)


async def test_the_computers_of_a_child_who_cannot_read_follow_the_preset(bot):
    await after_a_game_with_the_strong_computer(bot)

    await child_alone(bot)
    assert levels(bot) == [Level.GENTLE]

    await bot.tap(MUM, await bot.command(MUM, MUM, "start"), "new:me")
    assert levels(bot) == [Level.STRONG]
    await bot.press(MUM, MUM, "child", "saved")
    assert levels(bot) == [Level.GENTLE]


async def test_a_child_has_one_seat_at_a_table_and_keeps_their_secret_cards_at_the_next(bot):
    await bot.lobby(MUM)
    await bot.add_child(MUM, GROUP)
    await bot.press(MUM, GROUP, "players", "🐸", "secret", EN("button-done"), "child")

    await bot.send(MUM, bot.main(), f"saved:{bot.table().game_id}:3:1")
    await child_alone(bot)

    assert [seat.child for seat in bot.table().seats] == [0, 1]
    assert bot.table(MUM).seats[0].secret_cards


async def test_a_parent_has_eight_children_at_most(bot):
    async def have_eight(tx):
        (await tx.person(MUM)).children = [Child(n, name=f"Kid{n}") for n in range(1, 9)]

    await bot.ledger.change(have_eight)
    await bot.lobby(MUM)
    await bot.press(MUM, GROUP, "child")

    assert await bot.send(MUM, bot.main(), f"mascot:{bot.table().game_id}:2:owl") == EN(
        "refused-too_many_children"
    )


@pytest.mark.parametrize("setting", ["always_ask:1", "open_hands:1", "together:1", "night:short"])
async def test_a_running_game_keeps_its_rules(dealt, setting):
    await dealt.send(DAD, dealt.main(), f"set:{setting}")

    assert dealt.table().settings == Settings() != dealt.families()[0].settings
