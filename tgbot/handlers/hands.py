"""My cards, and Cards in private chat."""

from tgbot.common.words import Words
from tgbot.handlers.table_taps import Answer, changes_table, left_to_the_painter
from tgbot.handlers.taps import Tap
from tgbot.messages import requests
from tgbot.messages.state import private_hand
from tgbot.screens import buttons
from tgbot.screens.callback_data import Command
from tgbot.screens.screen import Toast
from tgbot.storage.ledger import Transaction
from tgbot.table import play
from tgbot.table.model import Phone, Table
from tgbot.table.refusals import Refused, Why


@changes_table(buttons.MyCards)
async def my_cards(tap: Tap[buttons.MyCards], tx: Transaction, table: Table) -> Answer:
    phone, messages = _group_phone(tap, table), tx.messages(table)
    if phone.private_cards and not messages.is_blocked(private_hand(tap.user)):
        requests.repost(messages, private_hand(tap.user), tx.clock)
        return _open_private_chat(tap)
    phone.private_cards = False  # The bot cannot reach them in private, so the cards come here after all.
    if requests.fetch_hand(messages, tap.user, tap.query.id, tx.clock):
        return left_to_the_painter
    return Toast(Words(table.language)("toast-hand"))


@changes_table(buttons.PrivateCards)
async def private_cards(tap: Tap[buttons.PrivateCards], tx: Transaction, table: Table) -> Toast:
    phone, person = _group_phone(tap, table), await tx.person(tap.user)
    phone.private_cards = person.private_cards = tap.command.on
    phone.private_turns = None if tap.command.on else False
    if not tap.command.on:
        return Toast(Words(table.language)("toast-group-cards"), alert=True)
    requests.repost(tx.messages(table), private_hand(tap.user), tx.clock)
    return _open_private_chat(tap)


def _group_phone(tap: Tap[Command], table: Table) -> Phone:
    if not table.in_group:
        raise Refused(Why.STALE)
    return play.require_player(table, tap.user)


def _open_private_chat(tap: Tap[Command]) -> Toast:
    return Toast(url=f"{tap.services.gateway.bot.link}?start=cards")
