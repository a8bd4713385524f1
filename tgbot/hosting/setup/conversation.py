"""The steps in order. Each saves what it has learnt at once, so stopping halfway loses nothing."""

import os
from pathlib import Path

from telegram import User

from tgbot.common import envfile
from tgbot.common.config import NAMES, parse_config, read_settings
from tgbot.common.host import Phrase, SetupError, command_line, language
from tgbot.hosting.setup import autostart, instance
from tgbot.hosting.setup.connecting import Settings, connect
from tgbot.hosting.setup.console import Console
from tgbot.hosting.setup.family import Family
from tgbot.hosting.setup.qr import show_link
from tgbot.hosting.startup import reached_bot
from tgbot.table.model import is_group


class Conversation:
    def __init__(self) -> None:
        self._console = Console()
        self._autostart = autostart.for_this_system(Path.cwd())
        self._stopped_the_bot = False

    async def hold(self, *, runs_next: bool) -> bool:
        """Returns whether a person saw it through, rather than the input ending first."""
        say = self._console.say
        say(Phrase("host-setup-hello"))
        before = read_settings()
        for warning in before.warnings:
            say(warning)
        parse_config({name: value for name, value in before.values.items() if name != "BOT_TOKEN"})

        settings, bot = await connect(self._console, before.values)
        self._save_connection(before.values, settings, bot)
        try:
            await self._keep_to_family(settings)
            await self._offer_autostart()
        finally:
            await self._bring_up(changed=read_settings().values != before.values)

        if instance.running_pid():
            say(Phrase("host-setup-done-running"))
        elif runs_next and not self._console.ended:
            say(Phrase("host-setup-done-starting"))
        else:
            say(Phrase("host-setup-done", command=command_line("run")))
        show_link(f"https://t.me/{bot.username}")
        return not self._console.ended

    def _save_connection(self, before: Settings, settings: Settings, bot: User) -> None:
        in_file = read_settings({}).values if "BOT_TOKEN" in os.environ else before
        changes = {
            name: settings.get(name, "")
            for name, known in (("BOT_TOKEN", in_file), ("BOT_PROXY", before))
            if settings.get(name) != known.get(name)
        }
        self._save(changes)
        self._console.say(Phrase("host-setup-saved", bot=bot.username, path=envfile.locate().absolute()))
        if not bot.can_join_groups:
            self._console.say(Phrase("host-no-groups"))

    def _save(self, changes: Settings) -> None:
        envfile.update(changes)
        for name, value in changes.items():
            if os.environ.get(name, "").strip() not in ("", value):
                self._console.say(Phrase("host-setup-overridden", name=name))

    async def _keep_to_family(self, settings: Settings) -> None:
        console, config = self._console, parse_config(settings)
        if chats := config.allowed_chats:
            question = Phrase("host-setup-ask-more-family", count=len(chats))
        else:
            question = Phrase("host-setup-ask-family")
        if await console.confirm(question, default=not chats) and not console.ended:
            async with reached_bot(config) as bot:
                if (await bot.get_webhook_info()).url:
                    console.say(Phrase("host-setup-family-webhook"))
                else:
                    await self._stop_the_bot()  # It would take the updates first.
                    family = Family(console, bot, chats, self._save_chats)
                    await family.listen()
                    chats = frozenset(family.chats)
        if not chats:
            console.say(Phrase("host-setup-open-to-all"))
        elif not any(map(is_group, chats)):
            console.say(Phrase("host-setup-no-group-yet"))

    def _save_chats(self, chats: set[int]) -> None:
        self._save({"ALLOWED_CHATS": ",".join(map(str, sorted(chats)))})

    async def _offer_autostart(self) -> None:
        console, entry = self._console, self._autostart
        if entry.is_ours:
            if not await console.confirm(Phrase("host-setup-ask-keep-autostart"), default=True):
                console.say(await undo_autostart())
            return
        key = "host-setup-ask-replace-autostart" if entry.file.exists() else "host-setup-ask-autostart"
        if not await console.confirm(Phrase(key), default=False):
            return
        try:
            entry.install(language())
        except SetupError as error:
            console.say(Phrase("host-setup-autostart-failed", cause=error))
            return
        await self._stop_the_bot()
        if unseen := [name for name in NAMES if os.environ.get(name) and name not in _names_in_file()]:
            console.say(Phrase("host-setup-only-in-environment", names=", ".join(unseen)))
        if isinstance(entry, autostart.LaunchAgent) and entry.is_in_guarded_folder:
            console.say(Phrase("host-setup-guarded-folder"))

    async def _bring_up(self, *, changed: bool) -> None:
        """Leave the bot running on the new settings. With nobody there, only put back what was stopped."""
        console, entry = self._console, self._autostart
        if changed and instance.running_pid():
            if console.ended:
                console.say(Phrase("host-setup-restart-needed"))
            else:
                await self._stop_the_bot()
        if not entry.is_ours or instance.running_pid() or (console.ended and not self._stopped_the_bot):
            return
        try:
            entry.start()
        except SetupError as error:
            console.say(Phrase("host-setup-autostart-not-taken", path=entry.file, cause=error))
            return
        undo = command_line("setup", "--undo-autostart")
        console.say(Phrase("host-setup-autostart-on", log=entry.log_file, undo=undo))
        if not await instance.has_started():
            console.say(Phrase("host-setup-not-started"))

    async def _stop_the_bot(self) -> None:
        if await instance.stop():
            self._stopped_the_bot = True
            self._console.say(Phrase("host-setup-bot-stopped"))


async def undo_autostart() -> Phrase:
    entry = autostart.for_this_system(Path.cwd())
    if not entry.file.exists():
        return Phrase("host-autostart-none")
    was_ours = entry.is_ours
    entry.remove()
    if not was_ours:
        return Phrase("host-autostart-other-removed", path=entry.file)
    await instance.stop()
    return Phrase("host-autostart-removed")


def _names_in_file() -> set[str]:
    return {each.name for each in envfile.read() if each.value}
