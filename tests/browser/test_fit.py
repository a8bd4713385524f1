"""Every screen of the real bot, measured in the browser on a 360 × 800 phone."""

import asyncio
import re
from importlib import resources

import msgspec
import pytest

from tests.browser.showroom import showroom
from tests.browser.tour import Tour
from tests.support.browser import open_page
from tgbot.playground.page.screens import bubble
from tgbot.words import languages

CHAT_HEIGHT = 700
"""What the chat's bar and the reply field leave of 800 px."""

# The page's own code draws each message in the open chat.
MEASURE = """async (messages) => {
  const { MessageView } = await import("/static/message.js");
  const chat = document.querySelector(".in-hand .chat.open .messages");
  const sizes = [];
  for (const message of messages) {
    const view = new MessageView(message, {});
    chat.append(view.node);
    view.update(message);
    const cut = [...view.node.querySelectorAll(".key")].filter((key) => key.scrollWidth > key.clientWidth);
    sizes.push({ height: view.node.offsetHeight, cut: cut.map((key) => key.textContent) });
    view.node.remove();
  }
  return sizes;
}"""


@pytest.fixture
async def home(tmp_path):
    async with showroom(tmp_path) as home:
        yield home


async def screens_in(home, language):
    family, screens = home.playground.family(language), {}

    async def keep(name, message):
        screens[f"{name}.{language}"] = msgspec.to_builtins(bubble(message, family.people[0], family.words))

    await Tour(home, language, keep).walk()
    return screens


def labels_in(language):
    """The text of each `button-…` message, up to its first argument."""
    files = resources.files("locales").joinpath(language).iterdir()
    text = "".join(file.read_text(encoding="utf-8") for file in files if file.name.endswith(".ftl"))
    return re.findall(r"^button-\S+ = (?:{.*?} )?([^{\n]+)", text, re.M)


async def test_every_button_and_every_hand_fits_a_phone(home):
    tours = await asyncio.gather(*(screens_in(home, language) for language in languages()))
    screens = {name: screen for tour in tours for name, screen in tour.items()}
    too_long = screens["greeting.en"] | {"keyboard": [[{"text": "Much too long for half a row"}] * 2]}

    async with open_page(home.playground.url, width=360, height=800) as page:
        await page.wait_for_selector(".in-hand .chat.open")
        control, *measured = await page.evaluate(MEASURE, [too_long, *screens.values()])
    sizes = dict(zip(screens, measured, strict=True))

    assert control["cut"]
    assert {name: size["cut"] for name, size in sizes.items() if size["cut"]} == {}

    hands = {name: size["height"] for name, size in sizes.items() if re.match("hand|solo|lesson", name)}
    assert {name: height for name, height in hands.items() if not 0 < height <= CHAT_HEIGHT} == {}

    seen = "\n".join(key["text"] for screen in screens.values() for row in screen["keyboard"] for key in row)
    assert [label for language in languages() for label in labels_in(language) if label not in seen] == []
