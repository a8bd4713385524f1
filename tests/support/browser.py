"""The system's Chromium, driven by Playwright."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


def chromium_path():
    for name in NAMES:
        if path := shutil.which(name):
            return path
    raise RuntimeError(f"No Chromium on PATH (tried {', '.join(NAMES)}). `make test` installs it.")


@asynccontextmanager
async def open_page(url, *, width=1280, height=860, **options):
    """A page at `url`. On leaving, fails if one of its scripts threw."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_path(), args=OFFLINE)
        try:
            page = await browser.new_page(viewport={"width": width, "height": height}, **options)
            errors = []
            page.on("pageerror", lambda error: errors.append(error))
            await page.goto(url)
            yield page
            assert not errors, errors
        finally:
            await browser.close()
