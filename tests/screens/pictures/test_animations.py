from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from tgbot.screens.pictures import animate, is_animated
from tgbot.screens.pictures.canvas import paint
from tgbot.screens.pictures.layout import lay_out
from tgbot.screens.pictures.scenes.album import WinScene
from tgbot.screens.pictures.scenes.play import Cheer, CurtainScene, Moment, Place

ANIMATED = {
    "waking": Moment("woke", "bear", queen="moon"),
    "busiest-waking": Moment("woke", "unicorn", queen="peacock", king="tie_dye", points=True),
    "cheered-waking": Moment("woke", "fox", queen="rose", cheers=(Cheer("owl", "clap"),)),
    "win": WinScene((Place("unicorn"),)),
}


def difference(one, other):
    """The mean over all pixels, from 0 to 255."""
    return ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0]


@pytest.mark.parametrize("scene", ANIMATED.values(), ids=ANIMATED)
def test_an_animation_is_a_short_light_loop_that_opens_on_its_still(scene):
    assert is_animated(scene)
    data = animate(scene)
    assert len(data) <= (80_000 if isinstance(scene, Moment) else 150_000)

    gif, still = Image.open(BytesIO(data)), paint(lay_out(scene))
    assert (gif.format, gif.size, gif.info["loop"]) == ("GIF", still.size, 0)
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]
    assert len(frames) >= 6
    assert 800 <= sum(frame.info["duration"] for frame in frames) <= 4000
    opening, *later = (difference(frame, still) for frame in frames)
    assert opening < min(4, *later)  # The palette accounts for about 2.
    assert all(difference(*pair) > 0.2 for pair in pairwise(frames))


@pytest.mark.parametrize("scene", [CurtainScene("fox"), Moment("stolen", "fox", "owl", "rose")])
def test_other_scenes_are_not_animated(scene):
    assert not is_animated(scene)
    with pytest.raises(ValueError, match="only a waking and a win are animated"):
        animate(scene)


def test_threads_make_the_same_animations():
    scenes = [Moment("woke", queen="moon"), WinScene((Place("owl"),))]
    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(animate, scenes * 2))
    assert made == [animate(scene) for scene in scenes] * 2
