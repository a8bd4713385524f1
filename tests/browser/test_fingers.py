"""A finger taps a place on the screen, and whatever button has come there gets the tap.

The bot's pauses are long, and the test sets the clock forward between bursts, so no result depends on speed.
"""

import time
from collections import Counter
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.showroom import showroom
from tests.support.browser import open_page
from tests.support.positions import position
from tests.support.processes import eventually
from tests.support.sitting import NEARLY_WON

SLOW = 10
KEYS = ".in-hand .chat.open .key[data-callback]"
DRAWN = f"""async () => {{
  await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const pictures = all(".in-hand .chat.open .photo[src]").map((each) => each.src.split("/").pop());
  return [all('{KEYS}').map((key) => key.dataset.callback), pictures];
}}"""
KEY_AT = "([x, y]) => document.elementFromPoint(x, y)?.dataset.callback"


def kind(data):
    verb, *fields = data.split(":")
    return fields[2] if verb == "move" else verb


class Finger:
    """Mum's, on the phone in hand."""

    def __init__(self, home, page, monkeypatch):
        self.home, self.page, self.luck = home, page, Random(21)
        family = home.playground.family("en")
        self.group, (self.mum, self.dad, _) = family.group, family.people
        self.tried, self.slips = Counter(), set()
        self._ahead, real = 0, time.time
        monkeypatch.setattr(time, "time", lambda: real() + self._ahead)

    def rest(self):
        self._ahead += 4 * SLOW

    async def settled(self):
        """Wait until the bot is done and the page shows it. Returns all that the bot has stored and said."""
        await self.home.playground.updates.drained()
        await expect(self.page.locator(".key.busy")).to_have_count(0)
        if await self.home.table(self.group):
            await self.home.painted(self.group)

        async def is_drawn():
            seen = self.mum.sees(self.group)
            keys = [key.data for each in seen for key in each.buttons if key.data]
            return await self.page.evaluate(DRAWN) == [
                keys,
                [each.picture.file_id for each in seen if each.picture],
            ]

        await eventually(is_drawn)
        await self.page.evaluate("document.querySelector('.in-hand .alert').click()")
        return {each.key: each.data async for each in self.home.store.entries() if each.key[:4] != "bot:"}

    async def place_of(self, data):
        key = self.page.locator(f'{KEYS}[data-callback="{data}"]').last
        await key.scroll_into_view_if_needed()
        box = await key.bounding_box()
        return [box["x"] + box["width"] * self.luck.uniform(0.2, 0.8), box["y"] + box["height"] / 2]

    async def tap(self, place):
        """Returns the data of the button that was there, if any."""
        if data := await self.page.evaluate(KEY_AT, place):
            await self.page.mouse.click(*place)
        return data

    async def burst(self, wanted):
        """Tap a button and go on tapping its place. Only the first tap may count."""
        self.rest()
        message = await self.mum.wait_for(self.group, wanted)
        before, data = await self.settled(), message.button(wanted).data
        place, seen = await self.place_of(data), self._sights()
        assert await self.tap(place) == data
        await self.mum.until(lambda: self._sights() != seen)
        first = await self.settled()
        assert first != before or self._sights() != seen
        seen = self._sights()
        for _ in range(self.luck.randint(1, 3)):
            if (landed := await self.tap(place)) not in (None, data):
                self.slips.add((kind(data), kind(landed)))
            assert (await self.settled(), self._sights()) == (first, seen), f"{data}, then {landed}"
        self.tried[kind(data)] += 1

    async def explore(self, bursts, but=()):
        """Each burst is on the least tried kind of button that the newest message has."""
        for _ in range(bursts):
            await self.settled()
            newest = next(each for each in reversed(self.mum.sees(self.group)) if each.buttons)
            offered = [key.data for key in newest.buttons if key.data and kind(key.data) not in but]
            self.luck.shuffle(offered)
            await self.burst(min(offered, key=lambda data: self.tried[kind(data)]))

    async def say(self, command):
        self.rest()
        seen = self._sights()
        self.mum.say(self.group, command)
        await self.mum.until(lambda: self._sights() > seen + 1)

    async def dad_taps(self, wanted):
        self.rest()
        await self.dad.tap(await self.dad.wait_for(self.group, wanted), wanted)
        await self.settled()

    def _sights(self):
        return sum(bool(sight.text) for sight in self.mum.shown)


@pytest.fixture
async def finger(tmp_path, monkeypatch):
    async with (
        showroom(tmp_path, time_scale=SLOW, tap_gap=0, rate_limits=False, record=True) as home,
        open_page(f"{home.playground.url}/?lang=en", width=360, height=800, reduced_motion="reduce") as page,
    ):
        await page.wait_for_selector(KEYS)
        yield Finger(home, page, monkeypatch)


async def test_a_burst_is_one_tap_wherever_it_lands_and_so_is_none_on_buttons_just_changed(finger):
    home, group = finger.home, finger.group
    await finger.burst("new")
    await finger.dad_taps("join")
    await finger.burst("deal")
    await home.arrange(group, position("king dragon 4 2 6", "knight", awake=["moon"], deck="1 1"))
    await finger.dad_taps("hand")
    for wanted in ("hand", "hint", "🔄", "Back", "pause", "pause", "👑", "2"):
        await finger.burst(wanted)

    await finger.burst("react")
    heart = await finger.place_of(finger.mum.find(group, "react").button("react").data)
    await finger.dad_taps("🐴")
    await finger.dad_taps("🌙")
    asked = await home.table(group)
    assert kind(await finger.tap(heart)) == "allow"
    await finger.settled()
    assert (await home.table(group)).choosing == asked.choosing

    await finger.burst(f"move:{asked.game_id}:{asked.step}:allow")
    await finger.burst(f"move:{asked.game_id}:{asked.step}:defend")
    await finger.burst("leave")
    await finger.burst(f"leave:{asked.game_id}:0")
    await finger.say("/stop")
    await finger.burst(f"stop:{asked.game_id}:1")

    await finger.say("/play")
    await finger.explore(12, but=("deal", "unseat", "lang"))
    for command, bursts in (("/settings", 4), ("/rules", 1), ("/language", 1)):
        await finger.say(command)
        await finger.explore(bursts)

    assert len(finger.tried) >= 20
    assert len(finger.slips) >= 10


async def test_so_is_a_childs_on_sums_next_gifts_and_play_again(finger):
    home, group = finger.home, finger.group
    for wanted in ("new", "child", "🐸", "🧸"):
        await finger.burst(wanted)
    for seat, step in (("🐸", "total"), ("🦊", "alone")):
        for wanted in ("players", seat, "🧮"):
            await finger.burst(wanted)
        table = await home.table(group)
        await finger.burst(f"adding:{table.game_id}:{table.lobby.editing.seat}:{step}")
        await finger.burst("Done")
    await finger.burst("deal")
    await home.arrange(group, position("9", "4 2 6 king dragon", awake=["", NEARLY_WON], turn=1))
    for wanted in ("hand", "?", "6", "➡️", "9", "Swap 9", "👑", "1", "➡️", "➡️"):
        await finger.burst(wanted)
    for wanted in ("🎁", "➡️", "box", "album", "wardrobe", "wear", "houses", "riddle", "again"):
        if wanted == "houses":
            await finger.burst("stats")
        await finger.burst(wanted)

    assert set(finger.tried) >= {"answer", "next", "tick", "drop", "gift", "box", "wear", "riddle", "again"}
