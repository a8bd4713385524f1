"""The quickest ways to see that a running bot is at work."""

import re

import aiohttp


async def open_a_lobby(playground, name="Ann", language="en"):
    person = playground.person(name, language)
    group = playground.group("Family", person)
    person.say(group, "/play")
    lobby = await person.wait_for(group, "join")
    assert bool(re.search("[а-я]", lobby.text)) == (language == "ru")
    return group


async def status_of(url):
    async with aiohttp.request("GET", url) as response:
        return response.status


async def open_the_page(demo):
    """Open a demo's page, wait for the bot's greeting in the family group, and return the address."""
    await demo.says("The playground is at")
    url = re.search(r"http://127\.0\.0\.1:\d+", demo.output)[0]
    assert await status_of(url) == 200
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{url}/phones?lang=en") as phones:
        while '"new' not in await phones.receive_str(timeout=20):
            pass
    return url
