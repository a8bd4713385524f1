"""Uploaded photos and animations, and their file ids, in bounded memory."""

import io
import re
import secrets
from dataclasses import dataclass, field
from typing import Literal

from cachetools import LRUCache
from PIL import Image

from tgbot.playground.errors import Json, bad_request

MAX_PHOTO_BYTES = 10 * 2**20
MAX_SIDES = 10_000
MAX_RATIO = 20
SHRUNK_SIDE = 320

PictureKind = Literal["photo", "animation"]

_FORMATS = {"photo": ("JPEG", "PNG", "WEBP", "GIF"), "animation": ("GIF",)}


@dataclass(slots=True)
class Picture:
    kind: PictureKind
    file_id: str
    width: int
    height: int
    # Emptied once newer pictures have used up the album's memory.
    data: bytes = field(default=b"", compare=False, repr=False)

    def size_as_json(self) -> Json:
        return file_ids(self.file_id) | {"width": self.width, "height": self.height}

    def as_json(self) -> Json:
        """The fields that it gives its message."""
        if self.kind == "photo":
            return {"photo": [self.size_as_json()]}
        # Telegram converts a GIF to MP4, and calls it a document too, for the sake of old bots.
        video = {"mime_type": "video/mp4"}
        return {
            "animation": self.size_as_json() | video | {"duration": 1},
            "document": file_ids(self.file_id) | video,
        }


class _Kept(LRUCache[str, Picture]):
    def popitem(self) -> tuple[str, Picture]:
        file_id, oldest = super().popitem()
        oldest.data = b""  # Messages still hold the picture.
        return file_id, oldest


class Album:
    """A file id spells out its picture's kind and size, so it stays valid after the bytes are let go."""

    def __init__(self, memory: int = 128 * 2**20) -> None:
        self.uploads = 0
        self._pictures = _Kept(memory, getsizeof=lambda picture: len(picture.data))
        self._series = secrets.token_hex(6)

    def upload(self, data: bytes, kind: PictureKind = "photo", *, shrunk: bool = False) -> Picture:
        width, height = _measure(data, kind)
        if shrunk and (longest := max(width, height)) > SHRUNK_SIDE:
            width, height = width * SHRUNK_SIDE // longest, height * SHRUNK_SIDE // longest
        self.uploads += 1
        file_id = f"{self._series}-{self.uploads}-{kind}-{width}x{height}"
        picture = self._pictures[file_id] = Picture(kind, file_id, width, height, data)
        return picture

    def find(self, file_id: str) -> Picture:
        if picture := self._pictures.get(file_id):
            return picture
        if known := re.fullmatch(rf"{self._series}-\d+-(photo|animation)-(\d{{1,4}})x(\d{{1,4}})", file_id):
            kind: PictureKind = "photo" if known[1] == "photo" else "animation"
            return Picture(kind, file_id, int(known[2]), int(known[3]))
        raise bad_request("wrong file identifier/HTTP URL specified")

    def forget(self) -> None:
        """Make every file id given so far unknown, as a change of bot does."""
        self._series = secrets.token_hex(6)
        self._pictures = _Kept(self._pictures.maxsize, self._pictures.getsizeof)


def file_ids(file_id: str) -> Json:
    return {"file_id": file_id, "file_unique_id": f"u{file_id}"}


def blank_photo() -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (320, 240), "silver").save(file, "JPEG")
    return file.getvalue()


def _measure(data: bytes, kind: PictureKind) -> tuple[int, int]:
    if kind == "photo" and len(data) > MAX_PHOTO_BYTES:
        raise bad_request(f"file of size {len(data)} bytes is too big for a photo")
    try:
        width, height = Image.open(io.BytesIO(data), formats=_FORMATS[kind]).size
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED" if kind == "photo" else "MEDIA_INVALID") from None
    if width + height > MAX_SIDES or max(width, height) > MAX_RATIO * min(width, height):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return width, height
