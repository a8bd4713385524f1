import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import get_args, get_type_hints

import pytest
from PIL import Image

from tests.pictures.gallery import MOMENTS, SCENES, faces
from tgbot.pictures import canvas, render
from tgbot.pictures.drawings import symbol
from tgbot.pictures.scenes import CurtainScene, Moment, Scene
from tgbot.pictures.sprites import Sprites


def test_the_gallery_holds_every_kind_of_scene_and_moment():
    assert {type(scene) for scene in SCENES.values()} == set(get_args(Scene))
    assert {moment.kind for moment in MOMENTS.values()} == set(get_args(get_type_hints(Moment)["kind"]))


def test_every_scene_is_a_small_jpeg_of_its_own():
    jpegs = {name: render(scene) for name, scene in SCENES.items()}
    for name, jpeg in jpegs.items():
        image = Image.open(BytesIO(jpeg))
        assert (image.format, image.width) == ("JPEG", 800), name
        assert len(jpeg) <= 150_000, name
    assert len(set(jpegs.values())) == len(SCENES)


def test_a_heavy_picture_gives_up_quality_to_stay_small(monkeypatch):
    usual = len(render(SCENES["around-cover"]))
    monkeypatch.setattr(canvas, "MAX_BYTES", usual - 1)
    assert len(render(SCENES["around-cover"])) < usual


def test_threads_that_fight_over_a_tiny_cache_draw_the_same_pictures(monkeypatch):
    scenes = [SCENES["solo-2-seats"], SCENES["hand-2-seats"]] * 4
    expected = [render(scene) for scene in scenes]
    sprites = Sprites(budget=400_000)
    monkeypatch.setattr(canvas, "SPRITES", sprites)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(render, scenes)) == expected
    assert 0 < sprites.bytes_held <= 400_000


def test_the_cache_forgets_the_least_recently_used_sprite():
    sprites = Sprites(budget=2 * 4 * 50 * 50)
    fox, bear = (sprites.get(symbol(name), 50, 50) for name in ("fox", "bear"))
    sprites.get(symbol("fox"), 50, 50)
    sprites.get(symbol("owl"), 50, 50)
    assert sprites.get(symbol("fox"), 50, 50) is fox
    assert sprites.get(symbol("bear"), 50, 50) is not bear


def test_a_picture_that_cannot_be_made_small_enough_is_refused(monkeypatch):
    monkeypatch.setattr(canvas, "MAX_BYTES", 1000)
    with pytest.raises(ValueError, match="does not fit in 1000 bytes"):
        render(SCENES["around-cover"])


def test_an_unknown_drawing_is_named_in_the_error():
    with pytest.raises(LookupError, match="king-elvis"):
        render(CurtainScene(Moment("king", "fox", cards=faces("king:elvis")), "fox"))


def test_importing_reads_no_art():
    check = "import tgbot.pictures.drawings as d; print(d._sheets.cache_info().misses)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "0"
