"""What one phone sees: a page of its hand, with a caption to go above the picture and one to do without."""

from tgbot.common.words import Words
from tgbot.screens import buttons, hand_pages, labels, outfits, remarks, standing, story
from tgbot.screens.callback_data import Address
from tgbot.screens.hand_keys import MOST_ROWS
from tgbot.screens.page import Page
from tgbot.screens.pictures.scenes.play import Moment
from tgbot.screens.screen import (
    Html,
    Row,
    Screen,
    bold,
    button,
    fits,
    folded,
    lines,
    pictured,
    with_story,
)
from tgbot.table import moments
from tgbot.table.model import Pace
from tgbot.table.names import harmless
from tgbot.table.story import Happening
from tgbot.table.views import Private

LONGEST_HEADING = 22
"""Of a group's title, so that it takes one line."""


def in_group(private: Private) -> Screen:
    """The ephemeral hand, which stands under the table."""
    address = Address(private.public.game_id, private.public.key.topic)
    return _screen(private, hand_pages.page(private, address))


def solo(private: Private) -> Screen:
    """Table and hand in one."""
    public = private.public
    address = Address(public.game_id, public.key.topic)
    leave = button(Words(public.language)("button-leave-lesson"), buttons.Pause(address, True))
    page = hand_pages.page(private, address)
    return _screen(private, page, footer=[leave] if public.lesson else ())


def in_private(private: Private) -> Screen:
    """A group game's hand in the private chat. It names its group, and its buttons lead there."""
    public = private.public
    words, address = Words(public.language), Address(public.game_id, public.key.topic, public.key.chat)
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
    screen = Screen(_full_text(private, page, heading), rows, reactions=reactions)
    if not public.settings.pictures:
        return screen
    return pictured(
        screen,
        public.settings,
        outfits.at_table(page.scene, public.seats),
        _caption(private, page, "" if is_crowded else heading, rows),
    )


def _caption(private: Private, page: Page, heading: str, rows: list[Row]) -> Html:
    """The news, then the talk as far as the phone has room, then what to do."""
    public, is_little, is_whole = private.public, private.holder.is_little, isinstance(page.scene, Moment)
    queen, remark = story.queens_line(public, page.shows), remarks.remark(public, page.shows)
    if public.view.book.team and public.step < 2 * public.view.players and private.is_awaited:
        remark = Words(public.language)("hand-candles")  # The first turns say what the candles are for.
    if is_little and not private.held and public.settings.pace is not Pace.ALL_DAY:
        undrawn = [story.sentence(public, each) for each in _undrawn(private, page)]
        return lines(heading, *undrawn, queen if is_whole else "", bold(page.prompt))
    news = [told for each in page.news if (told := story.sentence(public, each)) != page.prompt]
    if private.held:
        return lines(heading, bold(page.prompt), queen, *news, "" if is_little else remark)
    if page.advice:
        return lines(heading, page.advice, bold(page.prompt))
    told = lines(folded(news[:-1]), *news[-1:])
    foot = lines(bold(page.prompt), _cards(private, page) if is_whole else "")
    captions = [lines(heading, told, *talk, foot) for talk in ([queen, remark], [queen or remark], [])]
    shortest = lines(heading, folded(news) if len(news) > 1 else told, foot)
    return next((each for each in captions if fits(each, rows, is_tall=not is_whole)), shortest)


def _undrawn(private: Private, page: Page) -> list[Happening]:
    """What a child who cannot read has to be told, since the picture has no room for it."""
    public = private.public
    lost = moments.losses(public.story, private.holder)
    drawn = [page.shows, *lost[-1:]] if page.shows else []
    return [each for each in page.news if each in (public.latest, *lost) and each not in drawn]


def _cards(private: Private, page: Page) -> str:
    cards = " ".join(map(labels.card_sign, page.cards))
    return cards and Words(private.public.language)(
        "hand-cards", sign=labels.sign(private.holder), cards=cards
    )


def _full_text(private: Private, page: Page, heading: str) -> Html:
    public, holder, words = private.public, private.holder, Words(private.public.language)
    cards = ", ".join(labels.card_name(words, card) for card in page.cards)
    foot = lines(
        cards and words("hand-cards", sign=labels.sign(holder), cards=cards), page.advice, bold(page.prompt)
    )
    head, told = lines(heading, standing.in_full(public)), story.tell(public, holder.moved)
    # A moment that play has moved on from keeps its place in the story.
    if private.held is None or private.held is public.story[-1]:
        told = [line for line in told if line != page.prompt]
    told += filter(None, [story.queens_line(public, public.latest), remarks.remark(public, public.latest)])
    # A long story gives up its oldest lines, but not those that say where the holder's queens went.
    return with_story(
        head, told, foot, kept=[story.line(public, each) for each in moments.losses(public.story, holder)]
    )
