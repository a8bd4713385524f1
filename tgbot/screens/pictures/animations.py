"""Short looping GIFs: a queen wakes, and a winner celebrates. Each opens on its still picture."""

from io import BytesIO
from itertools import chain

from PIL import Image

from tgbot.screens.pictures import figures, moments
from tgbot.screens.pictures.canvas import Layers, Picture, paint
from tgbot.screens.pictures.figures import Pose
from tgbot.screens.pictures.scenes import Scene
from tgbot.screens.pictures.scenes.album import WinScene
from tgbot.screens.pictures.scenes.play import Moment
from tgbot.screens.pictures.stage import PAGE, PAGE_HEIGHT, Stage

# Enough for flat art with smooth outlines. With one more for "unchanged", a pixel takes seven bits.
_COLOURS = 127
# Each pose with the milliseconds that it is held.
_WAKING = (
    (figures.STRETCHING, 600),
    (Pose("eyes-lashes", "laugh", 85, 120), 100),
    (Pose("eyes-lashes", "laugh", 38, 105), 180),
    (Pose("eyes-lashes", "laugh", 38, 140), 180),
    (Pose("eyes-lashes", "laugh", 38, 105), 180),
    (Pose("eyes-lashes", "laugh", 38, 140), 180),
    (Pose("eyes-lashes", "laugh", 38, 105), 180),
    (Pose("eyes-lashes", "smile", 38, 38), 500),
    (Pose("eyes-shut", "smile", 38, 38), 400),
    (Pose("eyes-shut", "gasp", 70, 70), 140),
    (Pose("eyes-shut", "yawn", 105, 105), 140),
    (Pose("eyes-shut", "yawn", 142, 142), 800),
)
# The hop in pixels, the arms in degrees, and the milliseconds.
_CELEBRATING = ((0, 125, 200), (0, 70, 140), (20, 110, 110), (30, 135, 170), (20, 135, 110), (0, 95, 140))


def is_animated(scene: Scene) -> bool:
    return isinstance(scene, WinScene) or (isinstance(scene, Moment) and scene.kind == "woke")


def animate(scene: Scene) -> bytes:
    """Draw a waking or a win as a looping GIF of at most 150 KB. Safe to call from several threads."""
    match scene:
        case Moment(kind="woke"):
            return _to_gif(
                [
                    (moments.waking(scene, Stage(PAGE), pose, index // 2), held)
                    for index, (pose, held) in enumerate(_WAKING)
                ]
            )
        case WinScene(winner=winner):
            return _to_gif(
                [
                    (moments.celebration(winner, hop, arms, index / len(_CELEBRATING)), held)
                    for index, (hop, arms, held) in enumerate(_CELEBRATING)
                ]
            )
    raise ValueError(f"only a waking and a win are animated, not {scene!r}")


def _to_gif(frames: list[tuple[Layers, int]]) -> bytes:
    """With one palette and no dithering, Pillow stores only the pixels that move."""
    # One at a time: a frame in full colour takes four times the memory.
    images = (paint(Picture(PAGE_HEIGHT, list(layers))) for layers, _ in frames)
    opening = next(images)
    palette = opening.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    first, *rest = (
        image.quantize(palette=palette, dither=Image.Dither.NONE) for image in chain([opening], images)
    )
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=[held for _, held in frames], loop=0)
    return file.getvalue()
