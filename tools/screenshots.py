"""Photograph the game for the READMEs and the guides: python -m tools.screenshots [FOLDER]"""

import asyncio
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated
from unittest.mock import patch

import msgspec
import typer
from PIL import Image
from playwright.async_api import expect

from core import Card, Discard, Level, PlayKing, Rule, State, Wake
from tests.browser.bubbles import bubble
from tests.browser.showroom import showroom
from tests.support.browser import open_page
from tests.support.home import Home
from tests.support.phones import tap
from tests.support.players import Player
from tests.support.positions import play, position
from tests.support.screens import main_screen
from tests.support.tables import NOW, dealt, lobby_of
from tgbot.common.words import Words
from tgbot.screens.houses import Street
from tgbot.screens.screen import Screen
from tgbot.table import lobby
from tgbot.table.model import Adding, Child, Person
from tgbot.table.model.houses import Houses
from tgbot.table.play import make_move

WIDTH, HEIGHT, SHARPNESS = 1224, 840, 1.35
QUALITY = 76
LARGEST = 300_000

CHILD = {"en": "Maya", "ru": "Маша"}

SIDE_BY_SIDE = """async (messages) => {
  const { MessageView } = await import("/static/message.js");
  const row = Object.assign(document.createElement("div"), { id: "pages", className: "private" });
  row.style = `position: fixed; inset: 0 0 auto; z-index: 9; display: flex; align-items: end;
    justify-content: space-evenly; padding: 8px 0 14px; background: #b9d6ae; font-size: 15px;
    box-shadow: 0 2px #b9d6ae`;
  document.body.append(row);
  for (const message of messages) {
    const view = new MessageView(message, {});
    view.update(message);
    view.node.querySelector("time").remove();
    row.append(view.node);
  }
  await Promise.all([...row.querySelectorAll(".photo")].map((photo) => photo.decode()));
}"""

TIDY = """async () => {
  for (const time of document.querySelectorAll("time")) time.textContent = "19:30";
  await Promise.all([...document.querySelectorAll(".photo[src]")].map((photo) => photo.decode()));
}"""


def before_the_knight() -> State:
    """Granny wakes the Heart Queen, Mum finds a sum, and Dad is about to send a Knight for Mum's queen."""
    start = position(
        "3 1 4 dragon 2",
        "knight wand 6 jester 9",
        "king",
        awake=("cat rainbow", "ladybug", "moon"),
        beds="heart",
        deck="8 king 5 potion",
        turn=2,
    )
    return play(start, "king", "wake 1", "discard 1 3 4")


async def photograph(home: Home, language: str) -> bytes:
    family = home.playground.family(language)
    group, (mum, dad, granny) = family.group, family.people
    await mum.wait_for(group, "new")
    # The Kings' faces follow from the game's id, which would otherwise be new each time.
    with patch("secrets.choice", return_value="Q"):
        await home.deal(group, mum, dad, granny)
    await home.arrange(group, before_the_knight())
    for person in (mum, dad):
        await Player(person, group).open_hand()
    for label in ("🐴", "🐱"):
        await dad.tap(await dad.wait_for(group, label), label)
    await home.painted(group)

    url, window = f"{home.playground.url}/?lang={language}", {"width": WIDTH, "height": HEIGHT}
    async with open_page(url, **window, device_scale_factor=SHARPNESS, reduced_motion="reduce") as page:
        await expect(page.locator(".ephemeral .keyboard .key:first-child").first).to_be_visible()
        await page.evaluate(TIDY)
        return await page.screenshot()


def as_jpeg(png: bytes) -> bytes:
    jpeg = BytesIO()
    Image.open(BytesIO(png)).convert("RGB").save(
        jpeg, "JPEG", quality=QUALITY, optimize=True, progressive=True
    )
    if jpeg.tell() > LARGEST:
        raise SystemExit(f"A screenshot takes {jpeg.tell()} bytes, over {LARGEST}: lower QUALITY.")
    return jpeg.getvalue()


def childs_pages(language: str) -> Iterator[Screen]:
    """A child who cannot read sees the computer's swap, works out a sum and wakes the Pancake Queen."""
    table = lobby_of(chat=1, language=language, rules=(Rule.QUEENS_ONLY, Rule.RUNS))
    lit = {"1+1": 3, "2+1": 3, "3+1": 1, "2+2": 3, "3+2": 1, "4+2": 1, "3+3": 2, "4+3": 1, "4+4": 1, "5+5": 3}
    child = Child(1, name=CHILD[language], reads=False, adding=Adding.TOTAL, houses=Houses(lit))
    child.keepsakes.worn = "wreath"
    lobby.seat_child(table, Person(1), child)
    lobby.seat_computer(table, Level.GENTLE)
    hands, awake = ("4 9 2 dragon 6", "7 7 3"), ("cat rainbow", "ladybug")
    dealt(
        table,
        position(*hands, awake=awake, beds="pancake", deck="8 1 king", rules=table.settings.rules, turn=1),
    )
    make_move(table, Discard((Card.SEVEN, Card.SEVEN)), NOW)
    yield main_screen(table)
    tap(table, "?")
    yield main_screen(table)
    for move in (Discard((Card.TWO, Card.FOUR, Card.SIX)), Discard((Card.THREE,)), PlayKing(), Wake(1)):
        make_move(table, move, NOW)
    yield main_screen(table)
    yield Street(Words(language), table.settings, 1, child).page()


async def photograph_pages(home: Home, language: str) -> bytes:
    bubbles = [bubble(screen, "private", drawn=True) for screen in childs_pages(language)]
    window = {"width": WIDTH, "height": HEIGHT, "device_scale_factor": SHARPNESS}
    async with open_page(home.playground.url, **window, bypass_csp=True, reduced_motion="reduce") as page:
        await page.wait_for_selector(".chat.open")
        await page.evaluate(SIDE_BY_SIDE, msgspec.to_builtins(bubbles))
        return await page.locator("#pages").screenshot()


async def photograph_all() -> dict[str, bytes]:
    with TemporaryDirectory() as data_dir:
        async with showroom(Path(data_dir), time_scale=1) as home:
            pages = {f"pages.{language}": await photograph_pages(home, language) for language in CHILD}
            return pages | {"playground": await photograph(home, "en")}


def main(folder: Annotated[Path, typer.Argument()] = Path("docs/images")) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, png in asyncio.run(photograph_all()).items():
        file = folder / f"{name}.jpg"
        file.write_bytes(as_jpeg(png))
        print(file)


if __name__ == "__main__":
    typer.run(main)
