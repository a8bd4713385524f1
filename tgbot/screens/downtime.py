"""The notice that the bot is back. A tap made while it was off is lost, and its player may be waiting."""

from tgbot.common.words import Words
from tgbot.screens import buttons, standing
from tgbot.screens.callback_data import Address
from tgbot.screens.screen import Screen, bold, button, lines
from tgbot.table.views import Public


def notice(public: Public) -> Screen:
    words = Words(public.language)
    text = lines(words("bot-is-back"), bold(standing.awaited_line(public)))
    my_cards = buttons.MyCards(Address(public.game_id, public.key.topic))
    return Screen(text, [[button(words("button-hand"), my_cards, "primary")]] if public.key.in_group else [])
