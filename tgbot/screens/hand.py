"""What one phone sees: a page of its hand, in the group or in a private chat."""

from tgbot.common.words import Words
from tgbot.screens import buttons, hand_pages, hand_text, labels, outfits, remarks
from tgbot.screens.callback_data import Address
from tgbot.screens.hand_keys import MOST_ROWS
from tgbot.screens.page import Page
from tgbot.screens.screen import Row, Screen, button, pictured
from tgbot.table.names import harmless
from tgbot.table.views import Private

LONGEST_HEADING = 22
"""A group's title is cut to this many characters, so that it takes one line."""


def in_group(private: Private) -> Screen:
    """The ephemeral hand, which stands under the table."""
    address = Address.of(private.public)
    return _screen(private, hand_pages.page(private, address))


def solo(private: Private) -> Screen:
    """The one message of a private game, which is both its table and its hand."""
    public = private.public
    address = Address.of(public)
    leave = button(Words(public.language)("button-leave-lesson"), buttons.Pause(address, True))
    page = hand_pages.page(private, address)
    return _screen(private, page, footer=[leave] if public.lesson else ())


def in_private(private: Private) -> Screen:
    """A group game's hand in the private chat. It names its group, and its buttons lead there."""
    public = private.public
    words, address = Words(public.language), Address.of(public, elsewhere=True)
    footer = [] if public.paused else [button(words("button-pause"), buttons.Pause(address, True))]
    footer.append(button(words("button-group-cards"), buttons.PrivateCards(address, False)))
    page = hand_pages.page(private, address)
    is_tall = len(page.rows) >= MOST_ROWS or (private.is_awaited and public.view.pending)
    return _screen(private, page, group_heading(words, public.title), () if is_tall else footer)


def group_heading(words: Words, title: str) -> str:
    return words("hand-group", title=labels.isolated(harmless(title, LONGEST_HEADING)))


def _screen(private: Private, page: Page, heading: str = "", footer: Row = ()) -> Screen:
    public = private.public
    rows = [*page.rows, footer] if footer else page.rows
    is_crowded = len(rows) > MOST_ROWS and public.settings.pictures  # The big deck's beds leave few lines.
    reactions = "" if is_crowded else remarks.reactions(public)
    screen = Screen(hand_text.in_full(private, page, heading), rows, reactions=reactions)
    if not public.settings.pictures:
        return screen
    caption = hand_text.caption(private, page, "" if is_crowded else heading, rows)
    return pictured(screen, public.settings, outfits.at_table(page.scene, public.seats), caption)
