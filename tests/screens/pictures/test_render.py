import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import get_args, get_type_hints

import pytest
from PIL import Image

from tests.screens.pictures.gallery import MOMENTS, SCENES
from tests.screens.pictures.gallery_album import AFTER_SCENES
from tgbot.screens.pictures import render
from tgbot.screens.pictures.drawings import sprite
from tgbot.screens.pictures.scenes import Scene
from tgbot.screens.pictures.scenes.play import HandScene, Moment


def test_the_gallery_holds_every_kind_of_scene_and_moment():
    assert {type(scene) for scene in (SCENES | AFTER_SCENES).values()} == set(get_args(Scene))
    assert {moment.kind for moment in MOMENTS.values()} == set(get_args(get_type_hints(Moment)["kind"]))


def test_every_scene_is_a_small_jpeg_of_its_own():
    jpegs = {name: render(scene) for name, scene in (SCENES | AFTER_SCENES).items()}
    for name, jpeg in jpegs.items():
        image = Image.open(BytesIO(jpeg))
        assert (image.format, image.width) == ("JPEG", 800), name
        assert len(jpeg) <= 150_000, name
    assert len(set(jpegs.values())) == len(jpegs)


def test_a_hand_is_light_enough_for_a_home_connection():
    sizes = [len(render(scene)) for scene in SCENES.values() if isinstance(scene, HandScene)]
    assert statistics.median(sizes) <= 38_000
    assert max(sizes) <= 44_000


def test_threads_that_share_the_sprites_draw_the_same_pictures():
    scenes = [SCENES["news-waiting"], SCENES["hand-2-seats"]] * 4
    expected = [render(scene) for scene in scenes]
    sprite.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(render, scenes)) == expected


def test_an_unknown_drawing_is_named_in_the_error():
    with pytest.raises(LookupError, match="king-elvis"):
        render(Moment("king", "fox", king="elvis"))


def test_importing_reads_no_art():
    check = "import tgbot.screens.pictures.drawings as d; print(d._sheets.cache_info().misses)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "0"
