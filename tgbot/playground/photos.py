"""Uploaded photos and their file ids, in bounded memory."""

import io
import re
import secrets
from collections import OrderedDict
from dataclasses import dataclass, field

from PIL import Image

from tgbot.playground.errors import Json, bad_request

MAX_PHOTO_BYTES = 10 * 2**20
MAX_SIDES = 10_000
MAX_RATIO = 20


@dataclass(slots=True)
class Photo:
    file_id: str
    width: int
    height: int
    # Emptied once newer photos have used up the album's memory.
    data: bytes = field(default=b"", compare=False, repr=False)

    def as_json(self) -> list[Json]:
        ids = {"file_id": self.file_id, "file_unique_id": f"u{self.file_id}"}
        return [{**ids, "width": self.width, "height": self.height}]


class Album:
    """A file id spells out its photo's size, so it stays valid after the bytes are let go."""

    def __init__(self, memory: int = 128 * 2**20) -> None:
        self.memory = memory
        self.uploads = 0
        self._photos: OrderedDict[str, Photo] = OrderedDict()
        self._used = 0
        self._series = secrets.token_hex(6)

    def upload(self, data: bytes) -> Photo:
        if len(data) > MAX_PHOTO_BYTES:
            raise bad_request(f"file of size {len(data)} bytes is too big for a photo")
        try:
            width, height = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP", "GIF")).size
        except (OSError, Image.DecompressionBombError):
            raise bad_request("IMAGE_PROCESS_FAILED") from None
        if width + height > MAX_SIDES or max(width, height) > MAX_RATIO * min(width, height):
            raise bad_request("PHOTO_INVALID_DIMENSIONS")
        self.uploads += 1
        photo = Photo(f"{self._series}-{self.uploads}-{width}x{height}", width, height, data)
        self._photos[photo.file_id] = photo
        self._used += len(data)
        while self._used > self.memory:
            _, oldest = self._photos.popitem(last=False)
            self._used -= len(oldest.data)
            oldest.data = b""
        return photo

    def find(self, file_id: str) -> Photo:
        if photo := self._photos.get(file_id):
            self._photos.move_to_end(file_id)
            return photo
        if known := re.fullmatch(rf"{self._series}-\d+-(\d{{1,4}})x(\d{{1,4}})", file_id):
            return Photo(file_id, int(known[1]), int(known[2]))
        raise bad_request("wrong file identifier/HTTP URL specified")

    def forget(self) -> None:
        """Make every file id given so far unknown, as a change of token does."""
        self._series = secrets.token_hex(6)
        self._photos.clear()
        self._used = 0
