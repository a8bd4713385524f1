"""Photograph the playground for the READMEs: python -m tools.screenshots [FOLDER]"""

import asyncio
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated
from unittest.mock import patch

import typer
from PIL import Image
from playwright.async_api import expect

from core import State
from tests.browser.showroom import showroom
from tests.support.browser import open_page
from tests.support.home import Home
from tests.support.players import Player
from tests.support.positions import play, position
from tgbot.words import languages

WIDTH, HEIGHT, SHARPNESS = 1224, 840, 1.35
QUALITY = 76
LARGEST = 300_000

TIDY = """async () => {
  for (const time of document.querySelectorAll("time")) time.textContent = "19:30";
  await Promise.all([...document.querySelectorAll(".photo[src]")].map((photo) => photo.decode()));
}"""


def knight_meets_dragon() -> State:
    """Granny wakes the Heart Queen, Mum finds a sum, and Dad sends a Knight for Mum's Cat Queen."""
    start = position(
        "3 1 4 dragon 2",
        "knight wand 6 jester 9",
        "king",
        awake=("cat rainbow", "ladybug", "moon"),
        beds="heart",
        deck="8 king 5 potion",
        turn=2,
    )
    return play(start, "king", "wake 1", "discard 1 3 4", "knight cat")


async def photograph(home: Home, language: str) -> bytes:
    family = home.playground.family(language)
    group, (mum, dad, granny) = family.group, family.people
    await mum.wait_for(group, "new")
    # The Kings' faces follow from the game's id, which would otherwise be new each time.
    with patch("secrets.choice", return_value="Q"):
        await home.deal(group, mum, dad, granny)
    await home.arrange(group, knight_meets_dragon())
    for person in (mum, dad):
        await Player(person, group).open_hand()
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


async def photograph_all() -> dict[str, bytes]:
    with TemporaryDirectory() as data_dir:
        async with showroom(Path(data_dir), time_scale=1) as home:
            return {language: await photograph(home, language) for language in languages()}


def main(folder: Annotated[Path, typer.Argument()] = Path("docs/images")) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for language, png in asyncio.run(photograph_all()).items():
        file = folder / f"playground.{language}.jpg"
        file.write_bytes(as_jpeg(png))
        print(file)


if __name__ == "__main__":
    typer.run(main)
