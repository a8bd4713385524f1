"""A host and a second member, who follow the check's steps and answer from what their phones show."""

import asyncio
import re
import time

from tests.support.stores import opened_store
from tgbot.common.config import Config
from tgbot.common.host import Phrase
from tgbot.hosting.livecheck import check_live
from tgbot.storage.ledger import Transaction
from tgbot.table.clock import Clock

TIME_SCALE = 0.05


class Host:
    def __init__(self, playground, data_dir, kind="group"):
        self.playground = playground
        self.mum, self.granny = playground.person("Zelda", username="zelda_z"), playground.person("Agatha")
        self.group = playground.group("The Quibbles", self.mum, self.granny, kind=kind)
        self.place = self.group.topic("Games") if kind == "forum" else self.group
        self.second_phone = True
        self.locks_phone = self.old_button_works = True
        self.settings = {"data_dir": data_dir}
        self.said = []
        playground.updates.confirm(*playground.updates.pending)

    async def check(self, follow=None):
        """The report. `follow` replaces the steps after the command."""
        url, token = self.playground.url, self.playground.token
        config = Config(bot_token=token, bot_api_url=url, time_scale=TIME_SCALE, **self.settings)
        people = set()

        def say(phrase):
            self.said.append(str(phrase))
            if not people:
                self.send_command(str(phrase))
                people.add(asyncio.create_task((follow or self.follow)()))

        try:
            return await check_live(config, say)
        finally:
            for task in people:
                task.cancel()

    def send_command(self, invitation):
        self.mum.say(self.place, re.search(r"/check.*", invitation)[0])

    async def follow(self):
        await self.press(self.mum, "begin")
        is_shown = await self.look(self.mum)
        await self.wait_for("alone")
        if self.second_phone:
            leaked = self.granny.find(self.place, text=str(Phrase("host-live-only-you")))
            await self.press(self.granny, "leaked" if leaked else "hidden")
            await self.look(self.granny)
        else:
            await self.press(self.mum, "alone")
        if is_shown:
            await self.lock_and_tap()
        await self.press(self.mum, "finish")

    async def lock_and_tap(self):
        await self.press(self.mum, "ready")
        await self.wait_for("old")
        self.mum.locked = self.locks_phone
        await self.wait_for("dead")
        await self.press(
            self.mum, "dead" if not self.old_button_works else "old" if self.locks_phone else "new"
        )

    async def look(self, person):
        await self.wait_for("unseen")
        is_shown = person.find(self.place, label("seen"))
        await self.press(person, "seen" if is_shown else "unseen")
        return is_shown

    async def wait_for(self, button):
        await self.mum.wait_for(self.place, label(button), within=60)

    async def press(self, person, button):
        message = await person.wait_for(self.place, label(button), within=60)
        return await person.tap(message, label(button))

    async def facts(self):
        async with opened_store(None, self.settings["data_dir"]) as store:
            return await Transaction(store, Clock(time.time())).bot_facts(self.playground.bot.id)

    def left_behind(self):
        return [message for message in self.group.messages if message.sender.is_bot]


def label(button):
    return str(Phrase(f"host-live-button-{button}"))
