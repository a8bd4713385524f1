"""The bot's profile picture."""

from io import BytesIO

from PIL import ImageOps

from tgbot.screens.pictures.canvas import paint
from tgbot.screens.pictures.layout import lay_out
from tgbot.screens.pictures.scenes.play import LobbyScene


def avatar() -> bytes:
    """The middle of the cover, as a square JPEG."""
    cover, file = paint(lay_out(LobbyScene())), BytesIO()
    ImageOps.fit(cover, (cover.height, cover.height)).convert("RGB").save(file, "JPEG", quality=90)
    return file.getvalue()
