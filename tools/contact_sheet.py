"""Draw all the art, and every sample screen at a phone's width: python -m tools.contact_sheet [FOLDER]"""

from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image

from core import Card
from tests.screens.pictures.gallery import KINGS, QUEENS, SCENES
from tests.screens.pictures.gallery_album import AFTER_SCENES
from tgbot.screens.pictures import outfits, pieces, render
from tgbot.screens.pictures.drawings import Drawing, sprite, symbol, symbols
from tgbot.screens.pictures.scenes.play import Face
from tgbot.table.characters import MASCOTS
from tgbot.table.model.keepsakes import GIFTS

PHONE_WIDTH = 240
GAP = 10


def sheet(images: list[Image.Image], columns: int) -> Image.Image:
    width = max(image.width for image in images) + GAP
    height = max(image.height for image in images) + GAP
    rows = -(-len(images) // columns)
    page = Image.new("RGB", (columns * width + GAP, rows * height + GAP), "#dfe5ea")
    for index, image in enumerate(images):
        row, column = divmod(index, columns)
        page.paste(image, (column * width + GAP, row * height + GAP), image.convert("RGBA"))
    return page


def drawn(drawings: list[Drawing], size: int) -> list[Image.Image]:
    scales = [size / max(drawing.width, drawing.height) for drawing in drawings]
    return [
        sprite(drawing, round(drawing.width * scale), round(drawing.height * scale))
        for drawing, scale in zip(drawings, scales, strict=True)
    ]


def on_a_phone(jpeg: bytes) -> Image.Image:
    image = Image.open(BytesIO(jpeg))
    return image.resize((PHONE_WIDTH, image.height * PHONE_WIDTH // image.width), Image.Resampling.LANCZOS)


def main(folder: Annotated[Path, typer.Argument()] = Path("build/contact-sheet")) -> None:
    cards = [Face("king", king) for king in KINGS] + [Face(card) for card in Card if card != "king"]
    small = [name for name in symbols() if not name.startswith(("queen-", "king-", "bed", "long-bed"))]
    sheets = {
        "queens": sheet(drawn([pieces.queen_card(name) for name in QUEENS], 336), 6),
        "cards": sheet(drawn([*map(pieces.full_card, cards), symbol("card-back")], 280), 7),
        "parts": sheet(drawn([pieces.long_bed(1), *map(symbol, small)], 110), 12),
    }
    for animal in MASCOTS:
        faces = [animal, *(f"{animal}-{mood}" for mood in ("joy", "surprise", "pout"))]
        worn = [outfits.wearing(face, gift) for gift in GIFTS for face in faces]
        sheets[f"worn-{animal}"] = sheet(drawn(worn, 110), 12)
    scenes = SCENES | AFTER_SCENES
    for group, names in groupby(scenes, lambda name: name.partition("-")[0]):
        screens = [on_a_phone(render(scenes[name])) for name in names]
        sheets[group] = sheet(screens, 4 if len(screens) > 6 else 3)
    folder.mkdir(parents=True, exist_ok=True)
    for name, image in sheets.items():
        image.save(folder / f"{name}.png")
        print(folder / f"{name}.png")


if __name__ == "__main__":
    typer.run(main)
