"""The steps in order. Each saves what it has learnt at once, so stopping halfway loses nothing."""

import os
from pathlib import Path

from telegram import User

from tgbot.common import envfile
from tgbot.common.config import NAMES, parse_config, read_settings
from tgbot.common.host import Phrase, SetupError, command_line, language
from tgbot.hosting.setup import autostart, instance
from tgbot.hosting.setup.connecting import Values, connect
from tgbot.hosting.setup.family import FamilyListener
from tgbot.hosting.setup.prompter import Prompter
from tgbot.hosting.setup.qr import show_link
from tgbot.hosting.startup import reached_bot
from tgbot.table.model import is_group


class Conversation:
    def __init__(self) -> None:
        self._prompter = Prompter()
        self._autostart = autostart.for_this_system(Path.cwd())
        self._stopped_the_bot = False

    async def hold(self, *, runs_next: bool) -> bool:
        """Returns whether a person saw it through, rather than the input ending first."""
        say = self._prompter.say
        say(Phrase("host-setup-hello"))
        self._autostart.bring_up_to_date()
        before = read_settings()
        for warning in before.warnings:
            say(warning)
        parse_config({name: value for name, value in before.values.items() if name != "BOT_TOKEN"})

        settings, bot = await connect(self._prompter, before.values)
        self._save_connection(before.values, settings, bot)
        try:
            await self._keep_to_family(settings)
            await self._offer_autostart()
        finally:
            await self._bring_up(changed=read_settings().values != before.values)

        say(Phrase("host-setup-lid"))
        if instance.running_pid():
            say(Phrase("host-setup-done-running"))
        elif runs_next and not self._prompter.ended:
            say(Phrase("host-setup-done-starting"))
        else:
            say(Phrase("host-setup-done", command=command_line("run")))
        show_link(f"https://t.me/{bot.username}")
        return not self._prompter.ended

    def _save_connection(self, before: Values, settings: Values, bot: User) -> None:
        in_file = read_settings({}).values if "BOT_TOKEN" in os.environ else before
        changes = {
            name: settings.get(name, "")
            for name, known in (("BOT_TOKEN", in_file), ("BOT_PROXY", before))
            if settings.get(name) != known.get(name)
        }
        self._save(changes)
        self._prompter.say(Phrase("host-setup-saved", bot=bot.username, path=envfile.locate().absolute()))
        if not bot.can_join_groups:
            self._prompter.say(Phrase("host-no-groups"))

    def _save(self, changes: Values) -> None:
        envfile.update(changes)
        for name, value in changes.items():
            if os.environ.get(name, "").strip() not in ("", value):
                self._prompter.say(Phrase("host-setup-overridden", name=name))

    async def _keep_to_family(self, settings: Values) -> None:
        prompter, config = self._prompter, parse_config(settings)
        if chats := config.allowed_chats:
            question = Phrase("host-setup-ask-more-family", count=len(chats))
        else:
            question = Phrase("host-setup-ask-family")
        if await prompter.confirm(question, default=not chats) and not prompter.ended:
            async with reached_bot(config) as bot:
                if (await bot.get_webhook_info()).url:
                    prompter.say(Phrase("host-setup-family-webhook"))
                else:
                    await self._stop_the_bot()  # It would take the updates first.
                    family = FamilyListener(prompter, bot, chats, self._save_chats)
                    await family.listen()
                    chats = frozenset(family.chats)
        if not chats:
            prompter.say(Phrase("host-setup-open-to-all"))
        elif not any(map(is_group, chats)):
            prompter.say(Phrase("host-setup-no-group-yet"))

    def _save_chats(self, chats: set[int]) -> None:
        self._save({"ALLOWED_CHATS": ",".join(map(str, sorted(chats)))})

    async def _offer_autostart(self) -> None:
        prompter, entry = self._prompter, self._autostart
        if entry.is_ours:
            if not await prompter.confirm(Phrase("host-setup-ask-keep-autostart"), default=True):
                prompter.say(await undo_autostart())
            return
        if entry.starts_another_bot:  # The family's albums may be in that other folder.
            is_wanted = await prompter.confirm(Phrase("host-setup-ask-replace-autostart"), default=False)
        else:
            question = Phrase("host-setup-ask-autostart")
            is_wanted = await prompter.confirm(question, default=prompter.typed.is_terminal)
        if not is_wanted or prompter.ended:
            return
        try:
            entry.install(language())
        except SetupError as error:
            prompter.say(Phrase("host-setup-autostart-failed", cause=error))
            return
        await self._stop_the_bot()
        if unseen := [name for name in NAMES if os.environ.get(name) and name not in _names_in_file()]:
            prompter.say(Phrase("host-setup-only-in-environment", names=", ".join(unseen)))

    async def _bring_up(self, *, changed: bool) -> None:
        """Leave the bot running on the new settings. With nobody there, only put back what was stopped."""
        prompter, entry = self._prompter, self._autostart
        if changed and instance.running_pid():
            if prompter.ended:
                prompter.say(Phrase("host-setup-restart-needed"))
            else:
                await self._stop_the_bot()
        if not entry.is_ours or instance.running_pid() or (prompter.ended and not self._stopped_the_bot):
            return
        try:
            left_to_do = entry.start()
        except SetupError as error:
            prompter.say(Phrase("host-setup-autostart-not-taken", path=entry.file, cause=error))
            return
        undo = command_line("setup", "--undo-autostart")
        prompter.say(Phrase("host-setup-autostart-on", log=entry.log_file, undo=undo))
        if left_to_do:
            prompter.say(left_to_do)
        if not await instance.has_started():
            prompter.say(Phrase("host-setup-not-started"))

    async def _stop_the_bot(self) -> None:
        if await instance.stop():
            self._stopped_the_bot = True
            self._prompter.say(Phrase("host-setup-bot-stopped"))


async def undo_autostart() -> Phrase:
    entry = autostart.for_this_system(Path.cwd())
    if not entry.file.exists():
        return Phrase("host-autostart-none")
    entry.bring_up_to_date()
    was_ours = entry.is_ours
    entry.remove()
    if not was_ours:
        return Phrase("host-autostart-other-removed", path=entry.file)
    await instance.stop()
    return Phrase("host-autostart-removed")


def _names_in_file() -> set[str]:
    return {each.name for each in envfile.read() if each.value}
