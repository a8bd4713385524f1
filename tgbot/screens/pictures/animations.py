"""Short looping GIFs: a queen wakes, and a winner celebrates. Each opens on its still picture."""

from io import BytesIO
from itertools import chain

from PIL import Image

from tgbot.screens.pictures import figures, moments, outfits, win
from tgbot.screens.pictures.canvas import Frame, paint
from tgbot.screens.pictures.figures import Pose
from tgbot.screens.pictures.scenes import Dressed, Scene, undressed
from tgbot.screens.pictures.scenes.album import WinScene
from tgbot.screens.pictures.scenes.play import Moment
from tgbot.screens.pictures.stage import PAGE, Stage

# These are enough for flat art with smooth outlines. With one more for "unchanged", a pixel takes seven bits.
_COLOURS = 127
# Each pose is held for so many milliseconds. A frame costs about 4 KB, and few wakings are ever alike.
_WAKING = (
    (figures.STRETCHING, 700),
    (Pose("eyes-lashes", "laugh", 38, 105), 220),
    (Pose("eyes-lashes", "laugh", 38, 140), 220),
    (Pose("eyes-lashes", "laugh", 38, 105), 220),
    (Pose("eyes-lashes", "laugh", 38, 140), 500),
    (figures.YAWNING, 800),
)


def is_animated(scene: Scene) -> bool:
    scene = undressed(scene)
    return isinstance(scene, WinScene) or (isinstance(scene, Moment) and scene.kind == "woke")


def animate(scene: Scene) -> bytes:
    """Draw a waking or a win as a looping GIF of at most 150 KB. Threads may call this at once."""
    return _to_gif(_frames(scene))


def _frames(scene: Scene) -> list[Frame]:
    match scene:
        case Moment(kind="woke"):
            return [
                Frame(moments.page(scene, moments.waking(scene, Stage(PAGE), pose, index // 2)), held)
                for index, (pose, held) in enumerate(_WAKING)
            ]
        case WinScene():
            return win.frames(scene)
        case Dressed():
            return [Frame(outfits.dress(layout, scene.worn), held) for layout, held in _frames(scene.scene)]
    raise ValueError(f"only a waking and a win are animated, not {scene!r}")


def _to_gif(frames: list[Frame]) -> bytes:
    """With one palette and no dithering, Pillow stores only the pixels that move."""
    # Frames are painted one at a time, since full colour takes four times the memory.
    images = (paint(frame.layout) for frame in frames)
    opening = next(images)
    palette = opening.quantize(_COLOURS, Image.Quantize.FASTOCTREE)
    first, *rest = (
        image.quantize(palette=palette, dither=Image.Dither.NONE) for image in chain([opening], images)
    )
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=[held for _, held in frames], loop=0)
    return file.getvalue()
