"""The game's pictures: `render` turns a scene from `scenes` into a JPEG, and `animate` into a GIF."""

from tgbot.screens.pictures.animations import animate, is_animated
from tgbot.screens.pictures.canvas import to_jpeg
from tgbot.screens.pictures.layout import lay_out
from tgbot.screens.pictures.scenes import Scene

__all__ = ["animate", "is_animated", "render"]


def render(scene: Scene) -> bytes:
    """Draw a scene as a JPEG of at most 150 KB. Several threads may call this at once."""
    return to_jpeg(lay_out(scene))
