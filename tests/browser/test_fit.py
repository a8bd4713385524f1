"""The bot's screens, measured in the browser on a phone 360 px wide."""

import re
from importlib import resources

import msgspec
from msgspec.structs import replace

from tests.browser import samples
from tests.browser.bubbles import bubble
from tests.screens.pictures.looking import under_the_clock
from tests.support.browser import open_page
from tgbot.common.words import languages
from tgbot.playground.demo import Demo
from tgbot.screens.pictures.canvas import CLOCK, WIDTH
from tgbot.screens.pictures.layout import lay_out
from tgbot.screens.screen import Button, Html, Screen

CHAT_HEIGHT = 576
"""What a small phone's bars and reply field leave for the chat."""
PICTURE_WIDTHS = {"group": 240, "ephemeral": 240, "private": 290}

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
  return JSON.stringify(nodes.map((node) => {
    const box = (selector) => node.querySelector(selector).getBoundingClientRect();
    const [picture, clock] = [box(".photo"), box("time")];
    return {
      height: node.offsetHeight,
      cut: [...node.querySelectorAll(".key")].filter(isCut).map((key) => key.textContent),
      picture: [picture.width, picture.height],
      keyboard: box(".keyboard").width,
      clock: [picture.right - clock.left, picture.bottom - clock.top],
    };
  }));
}"""
CHOICE = re.compile(r"move:.*:(card|tick|untick|drop|wake|knight|potion|answer):|riddle:")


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
    return (
        sample.place,
        text,
        len(rows),
        type(screen.scene).__name__,
        screen.scene and lay_out(screen.scene).height,
    )


async def measured(bubbles):
    async with Demo(port=0) as demo, open_page(demo.url, width=360, height=800) as page:
        await page.wait_for_selector(".in-hand .chat.open")
        return msgspec.json.decode(await page.evaluate(MEASURE, msgspec.json.encode(bubbles).decode()))


def faults(sample, size):
    """What is wrong with a screen, given its measures on the page."""
    screen, is_play = sample.screen, sample.name != "page"
    yield from (f"cuts the label {label}" for label in size["cut"])
    if is_play and size["height"] > CHAT_HEIGHT:
        yield f"is {size['height']} px high"
    if screen.scene is None:
        return
    (width, height), drawn = size["picture"], lay_out(screen.scene).height
    scale = width / WIDTH
    if abs(height - drawn * scale) > 1:
        yield "has a picture that loses its sides"
    if width < PICTURE_WIDTHS[sample.place]:
        yield "has a picture that is narrowed"
    top_row = screen.keyboard[0] if screen.keyboard else ()
    if len(top_row) > 1 and CHOICE.match(top_row[0].data) and size["keyboard"] > width + 1:
        yield f"has {size['keyboard']:.0f} px of buttons under {width} px of choices"
    if size["clock"][0] > CLOCK.width * scale or size["clock"][1] > CLOCK.height * scale:
        yield "has a clock larger than the corner that pictures leave for it"
    if under_the_clock(screen.scene):
        yield "has a number or a face under the clock"


async def test_every_screen_fits_a_phone_whole_with_its_buttons_under_their_pictures():
    found = [
        each for language in languages() for each in (*samples.of_play(language), *samples.of_pages(language))
    ]
    found = list({shape(each): each for each in found}.values())

    sizes = await measured([bubble(each.screen, each.place) for each in found])

    wrong = [
        f"{each.name} ({each.place}) {fault}: {each.screen.caption!r} {shape(each)[2:]}"
        for each, size in zip(found, sizes, strict=True)
        for fault in faults(each, size)
    ]
    assert not wrong, "\n".join(wrong)
    seen = "\n".join(key.label for each in found for row in each.screen.keyboard for key in row)
    unseen = [label for language in languages() for label in labels_in(language) if label not in seen]
    assert not unseen, f"no sample has the buttons {unseen}"


async def test_the_page_draws_what_android_draws():
    hand = next(each for each in samples.of_play("en") if each.name == "hand").screen
    cards = [[Button("✓10", "move:AbC123:0:tick:0")] * 5]
    low, tall, wide, long, plain, folded = bubbles = [
        bubble(screen, "group")
        for screen in (
            replace(hand, keyboard=()),
            replace(hand, keyboard=()),
            replace(hand, keyboard=cards),
            Screen(Html("Text"), [[Button("Much too long for half a row")] * 2]),
            Screen(Html("Text")),
            Screen(Html("<blockquote expandable>" + "line\n" * 30 + "</blockquote>")),
        )
    ]
    low["photo"], tall["photo"] = low["photo"] | {"height": 320}, tall["photo"] | {"height": 1000}

    low, tall, wide, long, plain, folded, private = await measured([*bubbles, bubble(hand, "private")])

    assert (low["picture"], tall["picture"], private["picture"][0]) == ([240, 120], [192, 240], 290)
    assert wide["keyboard"] > wide["picture"][0] == 240
    assert (len(long["cut"]), long["height"] - plain["height"]) == (2, 48)
    assert 2 * 19 < folded["height"] - plain["height"] < 4 * 19
