import re
from importlib import resources
from pathlib import Path

import aiohttp
import pytest
from playwright.async_api import expect
from telegram import BotCommandScopeChat

import tgbot.playground
from tests.playground.toy import animation, keyboard, toy_bot
from tests.support.browser import open_page
from tests.support.conformance import assert_conforms
from tgbot.common.words import languages
from tgbot.playground.demo import Demo


@pytest.fixture
async def demo():
    expect.set_options(timeout=20_000)
    async with Demo(record=True, rate_limits=False) as demo:
        yield demo
    assert_conforms(demo)


def phones(page):
    return [page.locator(f'.phone[data-person="{person}"]') for person in range(3)]


def last_text(phone):
    return phone.locator(".chat.open .text").last


async def press(phone, label):
    await phone.get_by_role("button", name=label).click()


async def write(phone, text):
    await phone.locator(".chat.open input").fill(text)
    await phone.locator(".chat.open input").press("Enter")


async def test_a_family_uses_a_bot(demo):
    async with toy_bot(demo), open_page(demo.url) as page:
        mum, dad, granny = phones(page)
        await expect(last_text(granny)).to_have_text("Hello, en! Try /count")
        await mum.get_by_role("link", name="/count").click()

        # An edit changes the message in place, on every phone. The toast is on one.
        photo = await granny.locator(".photo:visible").element_handle()
        first_picture = await photo.get_attribute("src")
        await press(dad, "One more")
        await expect(granny.locator(".text b")).to_have_text("1")
        await expect(granny.locator(".photo:visible")).not_to_have_attribute("src", first_picture)
        assert await photo.evaluate("async image => (await image.decode(), image.isConnected)")
        await expect(dad.locator(".toast")).to_have_text("Now 1")
        await expect(mum.locator(".toast")).to_be_hidden()

        await press(dad, "Secret")
        await expect(dad.locator(".ephemeral")).to_contain_text("Only you can see this")
        await expect(page.get_by_text("A secret").and_(page.locator(".text"))).to_have_count(1)

        await press(granny, "Alert")
        await expect(granny.get_by_role("alertdialog")).to_contain_text("Careful!")
        await press(granny, "OK")
        await expect(granny.locator(".alert")).to_be_hidden()

        # A deep link opens the private chat, and the group then gathers unread messages.
        await press(granny, "Private")
        await expect(last_text(granny)).to_have_text("Started with ['hello']")
        await press(dad, "Ask")
        await expect(dad.get_by_placeholder("A colour")).to_be_visible()
        await expect(mum.get_by_placeholder("A colour")).to_have_count(0)
        await write(dad, "<img src=x> <b>red</b>")
        await expect(last_text(mum)).to_have_text("You said <img src=x> <b>red</b>")
        await expect(granny.locator(".chat.open .back .badge")).to_have_text("3")

        await press(mum, "Back to chats")
        await mum.locator(".chat-row.private").click()
        await expect(mum.get_by_text("I count.")).to_be_visible()
        await press(mum, "Start")
        await expect(last_text(mum)).to_have_text("Started with []")
        await mum.locator(".chat.open .menu-button").click()
        await press(mum, "Count together")
        await expect(last_text(mum)).to_have_text("Count: 0")


async def test_a_narrow_russian_window_shows_one_phone(demo):
    async with toy_bot(demo), open_page(f"{demo.url}/?lang=ru", width=360, height=640) as page:
        mum, dad, _ = phones(page)
        await expect(last_text(mum)).to_have_text("Hello, ru! Try /count")
        await expect(mum.locator(".chat.open .subtitle")).to_have_text("4 участника")
        await expect(dad).to_be_hidden()
        tab = page.locator(".switcher").get_by_role("button", name="Папа")
        await expect(tab.locator(".badge")).to_have_text("1")
        await tab.click()
        await expect(dad).to_be_visible()
        await expect(tab.locator(".badge")).to_be_hidden()
        assert await page.evaluate("document.documentElement.scrollWidth") == 360

        await expect(page.locator(".languages a")).to_have_text([each.upper() for each in languages()])
        await page.get_by_role("link", name="EN", exact=True).click()
        await expect(last_text(mum)).to_have_text("Hello, en! Try /count")


async def test_spinners_cut_labels_and_scrolling(demo):
    family = demo.family("en")
    async with toy_bot(demo) as app, open_page(demo.url) as page:
        mum, dad, _ = phones(page)
        for line in range(30):
            family.people[2].say(family.group, f"Line {line}")
        await app.bot.send_message(family.group.id, "Keys", reply_markup=keyboard(["Long " * 8, "Wait"]))
        assert await mum.locator(".key").first.evaluate("key => key.scrollWidth > key.clientWidth")

        # The toy bot leaves this tap unanswered, so the test can answer it.
        await press(mum, "Wait")
        await expect(mum.locator(".key.busy")).to_have_text("Wait")
        query = await demo.until(lambda: demo.journal.updates[-1].get("callback_query"))
        await app.bot.answer_callback_query(query["id"])
        await expect(mum.locator(".key.busy")).to_have_count(0)

        await dad.locator(".chat.open .history").evaluate("history => history.scrollTo(0, 0)")
        await expect(dad.locator(".chat.open .to-latest")).to_be_visible()
        await write(mum, "Newest")
        await expect(last_text(dad)).to_have_text("Newest")
        await expect(last_text(mum)).to_be_in_viewport()
        await expect(last_text(dad)).not_to_be_in_viewport()
        await press(dad, "To the latest message")
        await expect(last_text(dad)).to_be_in_viewport()


async def test_animations_captions_menus_and_themes(demo):
    family = demo.family("en")
    async with toy_bot(demo) as app, open_page(demo.url, color_scheme="dark") as page:
        mum = phones(page)[0]
        await expect(last_text(mum)).to_have_text("Hello, en! Try /count")
        sent = await app.bot.send_animation(
            family.group.id, animation(), caption="Above", show_caption_above_media=True
        )
        photo = mum.locator(".photo:visible")

        async def caption_is_above():
            return (await last_text(mum).bounding_box())["y"] < (await photo.bounding_box())["y"]

        await expect(last_text(mum)).to_have_text("Above")
        assert await caption_is_above()
        assert (
            await (await page.request.get(demo.url + await photo.get_attribute("src"))).body() == animation()
        )
        await sent.edit_caption("Below")
        await expect(last_text(mum)).to_have_text("Below")
        assert not await caption_is_above()

        await app.bot.set_my_commands([("ours", "Only here")], BotCommandScopeChat(family.group.id))
        family.people[1].send_voice(family.group)
        await expect(last_text(mum)).to_contain_text("Voice message")
        await mum.locator(".chat.open .menu-button").click()
        await expect(mum.locator(".chat.open .command .name")).to_have_text(["/ours"])

        bar, dark, light = mum.locator(".chat.open .bar"), "rgb(27, 39, 52)", "rgb(255, 255, 255)"
        await expect(bar).to_have_css("background-color", dark)
        await page.emulate_media(color_scheme="light")
        await expect(bar).to_have_css("background-color", light)
        await page.goto(f"{demo.url}/?theme=dark")
        await page.get_by_role("link", name="RU", exact=True).click()
        await expect(mum.locator(".owner")).to_have_text("Мама")
        await expect(bar).to_have_css("background-color", dark)


async def test_the_socket_refuses_other_sites_and_explains_bad_input(demo):
    url = f"{demo.url}/phones?lang=en"
    async with aiohttp.ClientSession() as session:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await session.ws_connect(url, origin="null")
        async with session.ws_connect(url) as socket:
            await socket.send_json({"ticket": 1, "verb": "say", "person": 7, "chat": "group", "value": "Hi"})
            await socket.send_json({"ticket": 2})
            events = [await socket.receive_json() for _ in range(4)]
    errors = [event["error"] for event in events if "error" in event]
    assert errors == ["no phone number 7", "Object missing required field `verb`"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_page_uses_exactly_the_words_that_each_language_has(language):
    files = [
        path for path in Path(tgbot.playground.__file__).parent.glob("page/**/*.*") if path.suffix != ".pyc"
    ]
    used = {key for path in files for key in re.findall(r'"(playground-[a-z-]+)"', path.read_text("utf-8"))}
    source = resources.files("locales").joinpath(language, "playground.ftl").read_text("utf-8")
    assert set(re.findall(r"^(playground-\S+) =", source, re.M)) == used
