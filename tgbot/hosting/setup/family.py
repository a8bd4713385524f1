"""The second step: learning the family's chats by listening to the bot while the parent opens its link."""

import asyncio
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress

from telegram import Bot, Chat, InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.error import Conflict, TelegramError

from tgbot.common.host import Phrase
from tgbot.delivery.received import is_present
from tgbot.hosting.setup.prompter import Prompter
from tgbot.hosting.setup.qr import show_link
from tgbot.intake.lanes import parse
from tgbot.intake.polling import BATCH, LOOK_AGAIN, get_updates


class FamilyListener:
    """Anyone can find a bot and write to it, so a chat that nobody vouches for is put to the parent."""

    def __init__(
        self, prompter: Prompter, bot: Bot, chats: Iterable[int], save: Callable[[set[int]], None]
    ) -> None:
        self._prompter, self._bot, self._save = prompter, bot, save
        self._code = secrets.token_hex(5)
        self._declined: set[int] = set()
        self.chats = set(chats)

    async def listen(self) -> None:
        """Listen until Enter is pressed. Each chat is saved as it is let in."""
        self._prompter.say(Phrase("host-setup-family-open-link"))
        show_link(f"{self._bot.link}?start={self._code}")
        self._prompter.say(Phrase("host-setup-family-waiting"))
        heard: asyncio.Queue[Update] = asyncio.Queue()
        hearing = asyncio.create_task(self._hear(heard))
        try:
            while update := await self._next(heard):
                await self._consider(update)
        finally:
            hearing.cancel()
            await asyncio.wait([hearing])

    async def _next(self, heard: asyncio.Queue[Update]) -> Update | None:
        """The next update, or None once the parent has pressed Enter."""
        if not heard.empty():
            return heard.get_nowait()
        update, enter = asyncio.create_task(heard.get()), asyncio.create_task(self._prompter.line())
        try:
            await asyncio.wait([update, enter], return_when=asyncio.FIRST_COMPLETED)
            return None if enter.done() else update.result()
        finally:
            update.cancel()
            enter.cancel()

    async def _hear(self, heard: asyncio.Queue[Update]) -> None:
        """Updates are left unacknowledged, so the bot still answers every one of them when it starts."""
        seen: set[int] = set()
        told: set[str] = set()
        offset = None
        while True:
            try:
                batch = await get_updates(self._bot, 5, offset=offset)
            except TelegramError as error:
                key = (
                    "host-setup-family-conflict"
                    if isinstance(error, Conflict)
                    else "host-setup-family-offline"
                )
                if key not in told:
                    told.add(key)
                    self._prompter.say(Phrase(key))
            else:
                fresh = [parse(data, self._bot) for data in batch if data.get("update_id") not in seen]
                seen.update(data.get("update_id") for data in batch)
                # The code may spare the parent a question about an earlier update from the same chat.
                updates = [each for each in fresh if isinstance(each, Update)]
                for update in sorted(updates, key=lambda update: not self._has_code(update)):
                    heard.put_nowait(update)
                if len(batch) == BATCH:  # Nothing newer can be seen until the oldest make room.
                    offset = batch[BATCH // 10]["update_id"]
            await asyncio.sleep(LOOK_AGAIN)

    async def _consider(self, update: Update) -> None:
        chat = _calling_chat(update)
        if chat is None or chat.id in self.chats:
            return
        name = _printable(chat.effective_name or "")
        is_group = chat.type != Chat.PRIVATE
        if not self._is_vouched_for(update):
            if chat.id in self._declined:
                return
            key = "host-setup-family-ask-group" if is_group else "host-setup-family-ask-person"
            if not await self._prompter.confirm(Phrase(key, name=name), default=False):
                self._declined.add(chat.id)
                self._prompter.say(Phrase("host-setup-family-waiting"))
                return
        self.chats.add(chat.id)
        self._save(self.chats)
        await self._answer(chat)
        self._prompter.say(
            Phrase("host-setup-family-group" if is_group else "host-setup-family-person", name=name)
        )

    def _has_code(self, update: Update) -> bool:
        return bool(update.message and self._code in (update.message.text or ""))

    def _is_vouched_for(self, update: Update) -> bool:
        if update.my_chat_member:
            return update.my_chat_member.from_user.id in self.chats
        return self._has_code(update) or bool(
            update.message and update.message.migrate_from_chat_id in self.chats
        )

    async def _answer(self, chat: Chat) -> None:
        """The parent is looking at their phone, so the next step is told there too."""
        keyboard = None
        if chat.type == Chat.PRIVATE and self._bot.can_join_groups:
            add = f"{self._bot.link}?startgroup={self._code}"
            keyboard = InlineKeyboardMarkup(
                [[InlineKeyboardButton(str(Phrase("host-setup-phone-button")), add)]]
            )
        text = Phrase("host-setup-phone-person" if keyboard else "host-setup-phone-done")
        with suppress(TelegramError):
            await self._bot.send_message(chat.id, str(text), reply_markup=keyboard)


def _calling_chat(update: Update) -> Chat | None:
    """A chat that wants the bot, and not one that is removing it or has moved to a new id."""
    if change := update.my_chat_member:
        is_in = is_present(change.new_chat_member)
        return change.chat if is_in and change.chat.type in (Chat.GROUP, Chat.SUPERGROUP) else None
    message = update.message
    return message.chat if message and (message.text or message.migrate_from_chat_id) else None


def _printable(name: str) -> str:
    """A stranger chooses their own name, and must not get to steer the terminal with it."""
    return "".join(letter for letter in name if letter.isprintable())
