"""After downtime, many pictures that nobody waits for are wanted at once."""

import asyncio
import threading

from tests.support.processes import eventually
from tgbot.delivery.gateway import photos
from tgbot.delivery.gateway.budgets import Charge, Terms
from tgbot.delivery.gateway.facts import Facts
from tgbot.delivery.gateway.file_ids import FileIds
from tgbot.delivery.gateway.uploads import Outgoing, Place, Uploads
from tgbot.screens.pictures.scenes.play import BedsScene
from tgbot.screens.screen import Html, Screen


async def test_whoever_taps_does_not_queue_behind_their_drawing(monkeypatch):
    released, sent = threading.Event(), []

    def render(scene):
        if scene.holder == "bear":
            released.wait()
        return scene.holder.encode()

    async def attempt(media):
        sent.append(media.content)

    def show(holder, beds, urgent):
        screen = Screen(Html("."), scene=BedsScene(holder, (True,) * beds, None))
        return uploads.show(Outgoing(Place(beds, 0), screen, attempt, Terms(Charge.TABLE, urgent=urgent)))

    monkeypatch.setattr(photos, "render", render)
    uploads = Uploads(FileIds(None, None, None), Facts(1, None), None, time_scale=1)
    shown = asyncio.gather(*(show("bear", beds, False) for beds in (4, 8, 12)), show("fox", 16, True))
    try:
        await eventually(lambda: sent == [b"fox"])
    finally:
        released.set()
    await shown
    uploads.close()
    assert sent == [b"fox", b"bear", b"bear", b"bear"]
