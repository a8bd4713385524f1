"""Everything that the fake Telegram holds, and the switches that change how it behaves."""

import itertools
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from tgbot.playground.accounts import Account
from tgbot.playground.errors import Json
from tgbot.playground.faults import Faults
from tgbot.playground.journal import Journal
from tgbot.playground.limits import BOT_WINDOW, BOT_WRITES, SlidingWindow
from tgbot.playground.messages import Message, Toast
from tgbot.playground.pictures import Album
from tgbot.playground.profile import Profile
from tgbot.playground.taps import Taps
from tgbot.playground.updates import Updates
from tgbot.playground.watching import Watched
from tgbot.playground.webhook import Webhook

if TYPE_CHECKING:
    from tgbot.playground.chats import Chat


@dataclass(kw_only=True, eq=False, repr=False)
class World(Watched):
    token: str = "7000000001:playground-token-that-opens-nothing"
    bot_name: str = "Playground Bot"
    bot_username: str = "playground_bot"
    time_scale: float = 1.0

    # The rest may be changed at any moment.
    latency: float = 0.0
    # Bits a second.
    uplink: float | None = None
    rate_limits: bool = True
    # Seconds, scaled, that a person looks before tapping, from the chat's last change or their last toast.
    tap_gap: float = 0.0
    record: bool = True
    # How many messages each chat keeps. Older ones are as good as deleted.
    history: int = 500
    animations: Literal["shown", "shrunk", "refused"] = "shown"
    # "on" lets bare /commands through, as for the last bot that spoke; "strict" wants /command@bot.
    privacy: Literal["on", "strict", "off"] = "on"
    can_join_groups: bool = True
    private_topics: bool = False
    # With any but "default", a tap comes without its message.
    callback_query_mode: Literal["default", "auto", "inline"] = "default"
    # A server older than Bot API 10.5 has no setMySettings.
    settings_method: bool = True
    # What becomes of a send to a topic in a group that has none.
    stray_topics: Literal["refused", "ignored"] = "refused"

    # Where Telegram is, or may be, harsher than its documentation says.
    slow_floods: bool = True
    bot_wide_limit: bool = True
    raw_errors: bool = True
    hide_members: bool = True

    # What is not known about ephemeral messages.
    ephemerals: Literal["shown", "refused", "ignored", "leaked"] = "shown"
    count_ephemerals: bool = False
    ephemeral_after_answer: bool = True
    ephemeral_text_to_picture: bool = True
    ephemeral_uploads: bool = True
    # For how many of Telegram's seconds a bot that is no admin may edit one.
    ephemeral_edit_window: float | None = None
    # With `raw_errors`, the answer about one that is gone. The real code is unknown.
    expired_error: str = "EPHEMERAL_CODE_NOBODY_KNOWS"

    def __post_init__(self) -> None:
        if self.time_scale <= 0:
            raise ValueError(f"time_scale must be above 0, not {self.time_scale}")
        Watched.__init__(self)
        self.accounts: dict[int, Account] = {}
        self._create_bot()
        self.chats: dict[int, Chat] = {}
        self.updates = Updates()
        self.webhook: Webhook | None = None
        self.taps = Taps()
        self.album = Album()
        self.faults = Faults()
        self.journal = Journal()
        self.serials = itertools.count(1)

    def _create_bot(self) -> None:
        bot_id = int(self.token.partition(":")[0])
        self.bot = Account(bot_id, self.bot_name, username=self.bot_username, is_bot=True)
        self.accounts[bot_id] = self.bot
        self.profile = Profile()
        self.allowance = SlidingWindow(BOT_WRITES, BOT_WINDOW)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of @{self.bot_username}>"

    def scaled_time(self) -> float:
        """The clock that rate limits run on."""
        return time.monotonic() / self.time_scale

    def tell_bot(self, kind: str, payload: Json, chat_id: int, age: float = 0) -> None:
        if self.updates.allowed and kind not in self.updates.allowed:
            return
        update = self.updates.push({kind: payload}, chat_id, age)
        if self.record:
            self.journal.updates.append(update.body)

    def show(self, account: Account, sight: Message | Toast) -> None:
        if self.record:
            self.journal.shown[account].append(sight)

    async def drop_webhook(self) -> None:
        while self.webhook:
            webhook, self.webhook = self.webhook, None
            await webhook.close()
