"""How updates reach the bot, and its answer to a tap."""

import re

from tgbot.playground.api.method import Method
from tgbot.playground.entities import utf16_length
from tgbot.playground.errors import Json, bad_request, conflict
from tgbot.playground.links import deep_link
from tgbot.playground.messages import MAX_TOAST, Toast
from tgbot.playground.taps import ANSWER_WINDOW, query_too_old
from tgbot.playground.updates import MAX_BATCH
from tgbot.playground.webhook import Webhook, check_url
from tgbot.playground.world import World

LONGEST_POLL = 50
MAX_CONNECTIONS = 100


class GetUpdates(Method, kw_only=True):
    offset: int = 0
    limit: int = MAX_BATCH
    timeout: float = 0
    allowed_updates: list[str] | None = None

    async def run(self, world: World) -> list[Json]:
        if world.webhook:
            raise conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        if self.allowed_updates is not None:
            world.updates.allowed = self.allowed_updates
        return await world.updates.poll(self.offset, self.limit, min(self.timeout, LONGEST_POLL))


class DeleteWebhook(Method, kw_only=True):
    drop_pending_updates: bool = False

    async def run(self, world: World) -> bool:
        await world.drop_webhook()
        if self.drop_pending_updates:
            world.updates.confirm(*world.updates.pending)
        return True


class SetWebhook(DeleteWebhook, kw_only=True):
    url: str = ""
    secret_token: str = ""
    max_connections: int = 40
    allowed_updates: list[str] | None = None

    async def run(self, world: World) -> bool:
        if not self.url:
            return await super().run(world)
        check_url(self.url)
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", self.secret_token):
            raise bad_request("secret token contains unallowed characters")
        if self.allowed_updates is not None:
            world.updates.allowed = self.allowed_updates
        wanted = (self.url, self.secret_token, max(1, min(self.max_connections, MAX_CONNECTIONS)))
        old = world.webhook
        if self.drop_pending_updates or not old or (old.url, old.secret, old.connections) != wanted:
            await super().run(world)
            world.updates.interrupt(conflict("terminated by setWebhook request"))
            world.webhook = Webhook(world.updates, *wanted, world.time_scale)
        return True


class GetWebhookInfo(Method):
    async def run(self, world: World) -> Json:
        info = {"has_custom_certificate": False, "pending_update_count": len(world.updates.pending)}
        allowed = {"allowed_updates": world.updates.allowed} if world.updates.allowed else {}
        return {**info, **allowed, **(world.webhook.as_json() if world.webhook else {"url": ""})}


class AnswerCallbackQuery(Method, kw_only=True):
    callback_query_id: str
    text: str = ""
    show_alert: bool = False
    url: str = ""

    async def run(self, world: World) -> bool:
        tap = world.taps.find(self.callback_query_id, ANSWER_WINDOW)
        if tap is None or tap.toast is not None:
            raise query_too_old()
        if utf16_length(self.text) > MAX_TOAST:
            raise bad_request("MESSAGE_TOO_LONG")
        if self.url:
            link = deep_link(self.url, world.bot_username)
            if link is None or link.verb != "start":
                raise bad_request("URL_INVALID")
        toast = Toast(self.text, self.show_alert, self.url or None)
        tap.answer(toast)
        world.show(tap.person, toast)
        tap.person.notify()
        return True
