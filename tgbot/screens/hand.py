"""What one phone sees: a page of its hand, with a caption to go above the picture and one to do without."""

from tgbot.common.words import Words
from tgbot.screens import buttons, hand_pages, labels, remarks, standing, story
from tgbot.screens.callback_data import Address
from tgbot.screens.hand_pages import Page
from tgbot.screens.pictures.scenes.play import BedsScene, Moment
from tgbot.screens.screen import (
    Html,
    LazyText,
    Row,
    Screen,
    bold,
    button,
    escape,
    lines,
    pictured,
    with_story,
)
from tgbot.table import moments
from tgbot.table.model import Pace
from tgbot.table.names import harmless
from tgbot.table.views import Private

LONGEST_HEADING = 22
"""Of a group's title, so that it takes one line."""


def in_group(private: Private) -> Screen:
    """The ephemeral hand, which stands under the table."""
    address = Address(private.public.game_id, private.public.key.topic)
    return _screen(private, hand_pages.page(private, address, is_the_table=False))


def solo(private: Private) -> Screen:
    """Table and hand in one."""
    public = private.public
    address = Address(public.game_id, public.key.topic)
    leave = button(Words(public.language)("button-leave-lesson"), buttons.Pause(address, True))
    page = hand_pages.page(private, address, is_the_table=True)
    return _screen(private, page, footer=[leave] if public.lesson else ())


def in_private(private: Private) -> Screen:
    """A group game's hand in the private chat. It names its group, and its buttons lead there."""
    public = private.public
    words, address = Words(public.language), Address(public.game_id, public.key.topic, public.key.chat)
    footer = [] if public.paused else [button(words("button-pause"), buttons.Pause(address, True))]
    if public.settings.pace is not Pace.ALL_DAY:  # There every turn comes here anyway.
        footer.append(button(words("button-group-cards"), buttons.PrivateCards(address, False)))
    page = hand_pages.page(private, address, is_the_table=True)
    is_tall = isinstance(page.scene, BedsScene)
    return _screen(private, page, group_heading(words, public.title), () if is_tall else footer)


def group_heading(words: Words, title: str) -> str:
    return words("hand-group", title=labels.isolated(harmless(title, LONGEST_HEADING)))


def _screen(private: Private, page: Page, heading: str = "", footer: Row = ()) -> Screen:
    public = private.public
    rows = [*page.rows, footer] if footer else page.rows
    in_full, reactions = LazyText(lambda: _full_text(private, page, heading)), remarks.reactions(public)
    if page.scene is None or not public.settings.pictures:
        return Screen(in_full.write(), rows, reactions=reactions)
    screen = Screen(_caption(private, page, heading), rows, reactions=reactions, in_full=in_full)
    return pictured(screen, public.settings, page.scene)


def _caption(private: Private, page: Page, heading: str) -> Html:
    """At most three short sentences, and one for a child who cannot read. Signs tell the rest."""
    public, holder = private.public, private.holder
    missed = moments.losses(public.story, holder)
    if public.settings.pace is Pace.ALL_DAY and heading and not isinstance(page.scene, BedsScene):
        missed = [each for each in public.story if each.number > holder.moved]
    # If the picture does not show them all, all are listed, so that their order is plain.
    earlier = (
        story.in_signs(missed) if story.in_signs([each for each in missed if each != page.shows]) else ""
    )
    if holder.is_little:
        return lines(heading, earlier, bold(page.prompt))
    words = Words(public.language)
    lists_cards = isinstance(page.scene, Moment) and not (earlier and page.note)
    cards = " ".join(map(labels.card_sign, page.cards)) if lists_cards else ""
    return lines(
        heading,
        earlier and words("hand-earlier", signs=earlier),
        page.note,
        bold(page.prompt),
        cards and words("hand-cards", sign=labels.sign(holder), cards=cards),
    )


def _full_text(private: Private, page: Page, heading: str) -> Html:
    public, holder, words = private.public, private.holder, Words(private.public.language)
    cards = ", ".join(labels.card_name(words, card) for card in page.cards)
    foot = lines(
        cards and words("hand-cards", sign=labels.sign(holder), cards=cards),
        page.note if private.choosing.hinted else "",
        bold(page.prompt),
    )
    head, told = lines(heading, standing.in_full(public)), story.tell(public, holder.moved)
    # A moment that play has moved on from keeps its place in the story.
    if private.held is None or private.held is public.story[-1]:
        told = [line for line in told if line != page.prompt]
    text, lost = with_story(head, told, foot), moments.losses(public.story, holder)
    if all(escape(story.line(public, each)) in text for each in lost):
        return text
    # A long story has given up the line that says where a queen went.
    return with_story(head, told, lines(words("hand-earlier", signs=story.in_signs(lost)), foot))
