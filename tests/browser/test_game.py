"""A whole game in a real browser, against the real bot, by clicking what is on the screen."""

import pytest
from playwright.async_api import expect

from tests.browser.showroom import showroom
from tests.support.browser import open_page
from tests.support.conformance import assert_conforms

PATIENCE_MS = 30_000

# Resolves to the button that an eager player would click next, on whichever phone is asked to move.
NEXT_BUTTON = """() => {
  if (document.querySelector(".key.busy")) return null;
  const again = document.querySelector('.chat.open .key[data-callback^="again"]');
  if (again) return again;
  const wishes = [/^\\d+ wake/, / allow$/, /^👑 card/, /^🤡 card/, / drop$/, /^\\d+ card/, / trash$/];
  const described = (key) => `${key.textContent} ${key.dataset.callback.split(":")[3]}`;
  for (const hand of document.querySelectorAll(".chat.open .ephemeral")) {
    const keys = [...hand.querySelectorAll('.key[data-callback^="move"]')];
    const wished = wishes.map((wish) => keys.find((key) => wish.test(described(key)))).find(Boolean);
    if (!wished) continue;
    // A button that was clicked may stay on screen for a moment.
    if (window.clicked.has(wished.dataset.callback)) continue;
    window.clicked.add(wished.dataset.callback);
    return wished;
  }
  return null;
}"""


@pytest.fixture
async def home(tmp_path):
    # Slow enough that reminders do not keep moving the table from under the mouse.
    async with showroom(tmp_path, time_scale=0.02, record=True) as home:
        yield home


async def press(phone, label):
    await phone.locator(".chat.open").get_by_role("button", name=label).last.click(timeout=PATIENCE_MS)


async def test_mum_and_dad_play_to_the_end_with_the_computer(home):
    expect.set_options(timeout=PATIENCE_MS)
    async with open_page(f"{home.playground.url}/?lang=en", reduced_motion="reduce") as page:
        mum, dad, granny = (page.locator(f'.phone[data-person="{person}"]') for person in range(3))
        await press(mum, "Play")
        await press(dad, "Join")
        await expect(mum.locator(".chat.open")).to_contain_text("🐻 Dad")
        await press(mum, "Computer")
        await press(mum, "Strong")
        await expect(mum.locator(".chat.open")).to_contain_text("Stargazer")
        await press(mum, "Deal")
        for phone in (mum, dad):
            await press(phone, "My cards")
            await expect(phone.locator(".ephemeral .key").first).to_be_visible()
        await expect(granny.locator(".ephemeral")).to_have_count(0)

        await page.evaluate("window.clicked = new Set()")
        while True:
            found = await page.wait_for_function(NEXT_BUTTON, timeout=PATIENCE_MS)
            if "Play again" in await found.text_content():
                break
            await found.click()

        result = granny.locator(".message", has_text="Play again")
        await expect(result.locator(".text")).to_contain_text("🏆")
        assert await result.locator(".photo").evaluate("async photo => (await photo.decode(), photo.width)")
        await expect(page.locator(".ephemeral")).to_have_count(0)

    assert not home.playground.journal.refused()
    assert_conforms(home.playground)
