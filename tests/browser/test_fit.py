"""The bot's screens, measured in the browser on a phone 360 px wide."""

import re
from importlib import resources

import msgspec

from tests.browser import samples
from tests.browser.bubbles import bubble
from tests.support.browser import open_page
from tgbot.common.words import languages
from tgbot.playground.demo import Demo
from tgbot.screens.pictures.layout import lay_out
from tgbot.screens.screen import Button, Html, Screen

CHAT_HEIGHT = 576
"""What a small phone's bars and reply field leave for the chat."""

# The page's own code draws each message in the open chat.
MEASURE = """async (json) => {
  const { MessageView } = await import("/static/message.js");
  const chat = document.querySelector(".in-hand .chat.open");
  chat.classList.remove("group", "private");
  const isCut = (key) => key.scrollWidth > key.clientWidth;
  const nodes = JSON.parse(json).map((message) => {
    const view = new MessageView(message, {});
    view.update(message);
    const place = Object.assign(document.createElement("div"), { className: message.place });
    place.append(view.node);
    chat.querySelector(".messages").append(place);
    return view.node;
  });
  return JSON.stringify(nodes.map((node) => ({
    height: node.offsetHeight,
    cut: [...node.querySelectorAll(".key")].filter(isCut).map((key) => key.textContent),
  })));
}"""


def labels_in(language):
    """The text of each `button-…` message, up to its first argument."""
    files = resources.files("locales").joinpath(language).iterdir()
    files = [file for file in files if file.name.endswith(".ftl") and not file.name.startswith("host")]
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    return re.findall(r"^button-\S+ = (?:{.*?} )?([^{\n]+)", text, re.M)


def shape(sample):
    """Screens that differ only in which digits, animals and cards they show take the same room."""
    screen = sample.screen
    rows = tuple(tuple(key.label for key in row) for row in screen.keyboard)
    text = re.sub(r"[^\w\s]|\d", "#", repr((screen.caption, rows)))
    return sample.place, text, screen.scene and lay_out(screen.scene).height


async def measured(bubbles):
    async with Demo(port=0) as demo, open_page(demo.url, width=360, height=800) as page:
        await page.wait_for_selector(".in-hand .chat.open")
        return msgspec.json.decode(await page.evaluate(MEASURE, msgspec.json.encode(bubbles).decode()))


async def test_every_screen_of_play_fits_a_phone_and_no_button_is_cut():
    found = [
        each for language in languages() for each in (*samples.of_play(language), *samples.of_pages(language))
    ]
    found = list({shape(each): each for each in found}.values())
    too_much = Screen(Html("line\n" * 30), [[Button("Much too long for half a row")] * 2])

    control, *sizes = await measured([bubble(too_much, "group"), *(bubble(s.screen, s.place) for s in found)])

    assert control["cut"]
    assert control["height"] > CHAT_HEIGHT
    assert {label for size in sizes for label in size["cut"]} == set()
    of_play = [
        (size["height"], each)
        for size, each in zip(sizes, found, strict=True)
        if each.name not in ("page", "result")
    ]
    assert min(height for height, _ in of_play) > 200  # So the pictures were given their room.
    tallest = sorted(((height, each.name, each.screen.caption) for height, each in of_play), reverse=True)
    assert [each for each in tallest if each[0] > CHAT_HEIGHT] == []

    seen = "\n".join(key.label for each in found for row in each.screen.keyboard for key in row)
    assert [label for language in languages() for label in labels_in(language) if label not in seen] == []
