"""The words of a hand's page: a caption to go above its picture, and a text to do without one."""

from tgbot.common.words import Words
from tgbot.screens import labels, remarks, standing, story
from tgbot.screens.page import Page
from tgbot.screens.pictures.scenes.play import Moment
from tgbot.screens.screen import Html, Row, bold, fits, folded, lines, with_story
from tgbot.table import moments
from tgbot.table.model import Pace
from tgbot.table.story import Happening
from tgbot.table.views import Private


def caption(private: Private, page: Page, heading: str, rows: list[Row]) -> Html:
    public, is_little = private.public, private.holder.is_little
    if private.held:
        queen = story.queens_line(public, page.shows)
        remark = "" if is_little else _aside(private, page.shows)
        return lines(heading, bold(page.prompt), queen, *_news(private, page), remark)
    if is_little and public.settings.pace is not Pace.ALL_DAY:
        undrawn = [story.sentence(public, each) for each in _undrawn(private, page)]
        queen = story.queens_line(public, page.shows) if isinstance(page.scene, Moment) else ""
        return lines(heading, *undrawn, queen, bold(page.prompt))
    if page.advice:
        return lines(heading, page.advice, bold(page.prompt))
    return _for_a_reader(private, page, heading, rows)


def in_full(private: Private, page: Page, heading: str) -> Html:
    """Everything that the picture would show, for a chat without pictures."""
    public, holder, words = private.public, private.holder, Words(private.public.language)
    cards = ", ".join(labels.card_name(words, card) for card in page.cards)
    foot = lines(
        cards and words("hand-cards", sign=labels.sign(holder), cards=cards), page.advice, bold(page.prompt)
    )
    head, told = lines(heading, standing.in_full(public)), story.tell(public, holder.moved)
    # A moment that play has moved on from keeps its place in the story.
    if private.held is None or private.held is public.story[-1]:
        told = [line for line in told if line != page.prompt]
    told += filter(None, [story.queens_line(public, public.latest), _aside(private, public.latest)])
    # A long story gives up its oldest lines, but not those that say where the holder's queens went.
    return with_story(
        head, told, foot, kept=[story.line(public, each) for each in moments.losses(public.story, holder)]
    )


def _for_a_reader(private: Private, page: Page, heading: str, rows: list[Row]) -> Html:
    """The news comes first, then the talk as far as the phone has room, and last what to do."""
    news, is_whole = _news(private, page), isinstance(page.scene, Moment)
    queen, aside = story.queens_line(private.public, page.shows), _aside(private, page.shows)
    told = lines(folded(news[:-1]), *news[-1:])
    foot = lines(bold(page.prompt), _cards(private, page) if is_whole else "")
    captions = (lines(heading, told, *talk, foot) for talk in ([queen, aside], [queen or aside], []))
    shortest = lines(heading, folded(news) if len(news) > 1 else told, foot)
    return next((each for each in captions if fits(each, rows, is_tall=not is_whole)), shortest)


def _news(private: Private, page: Page) -> list[str]:
    return [told for each in page.news if (told := story.sentence(private.public, each)) != page.prompt]


def _aside(private: Private, shown: Happening | None) -> str:
    """A team's first turns say what the candles are for. Later, a computer may have something to say."""
    public = private.public
    is_turn = private.is_awaited and not (public.view.pending or private.held)
    if public.view.book.team and public.step < 2 * public.view.players and is_turn:
        return Words(public.language)("hand-candles")
    return remarks.remark(public, shown)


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
