"""The table: a group game's one public message. It is made from the public view alone."""

from tgbot.common.words import Words
from tgbot.messages.reach import Reach
from tgbot.screens import buttons, labels, outfits, remarks, scenes, standing, story
from tgbot.screens.callback_data import Address
from tgbot.screens.pictures.scenes import BareScene
from tgbot.screens.pictures.scenes.play import TableScene
from tgbot.screens.screen import (
    Html,
    Row,
    Screen,
    bold,
    button,
    fits,
    keyboard,
    lines,
    pictured,
    with_story,
)
from tgbot.table.model import Pace
from tgbot.table.views import Public


def table(public: Public, reach: Reach) -> Screen:
    headline, rows = _headline(public, reach), _keyboard(public, reach)
    screen = Screen(_full_text(public, headline), rows, reactions=remarks.reactions(public))
    if not public.settings.pictures:
        return screen
    scene = outfits.at_table(_scene(public), public.seats)
    return pictured(screen, public.settings, scene, _caption(public, headline, rows))


def _full_text(public: Public, headline: Html) -> Html:
    told = [*story.tell(public), *filter(None, [remarks.remark(public, public.latest)])]
    return with_story(headline, told, standing.in_full(public))


def _caption(public: Public, headline: Html, rows: list[Row]) -> Html:
    """The caption tells of the last move and of a change of seat since, as far as a phone has room."""
    told = list(
        dict.fromkeys(story.sentence(public, each) for each in (public.latest, *public.story[-1:]) if each)
    )
    players, names = standing.in_brief(public), standing.names_alone(public)
    captions = [
        lines(headline, players, *told),
        lines(headline, players, *told[-1:]),
        lines(headline, names, *told[-1:]),
        lines(headline, names),
        lines(headline, *told[-1:]),
    ]
    return next((each for each in captions if fits(each, rows, is_tall=bool(public.open_hands))), headline)


def _scene(public: Public) -> BareScene:
    if public.latest and public.latest.fills_a_page and not public.open_hands:
        return scenes.moment(public, public.latest)
    return TableScene(scenes.board(public), scenes.band(public))


def _headline(public: Public, reach: Reach) -> Html:
    words = Words(public.language)
    if public.resting:
        return bold(words("table-resting"))
    if public.paused:
        return bold(words("table-paused"))
    return lines(bold(standing.awaited_line(public)), _advice(words, public, reach))


def _advice(words: Words, public: Public, reach: Reach) -> str:
    unreached = [labels.sign(s) for s in public.seats if s.is_person and s.user in reach.not_in_private]
    if reach.hands_refused:
        return words("table-hands-refused")
    if unreached and public.settings.pace is not Pace.ALL_DAY:
        return words("table-unreachable", signs="".join(unreached))
    return words("table-tap-hand") if public.step == 0 else ""


def _keyboard(public: Public, reach: Reach) -> list[Row]:
    words, address = Words(public.language), Address.of(public)
    vacant = [seat for seat in public.seats if seat.vacant]
    key = "button-take-seat" if len(vacant) == 1 else "button-take-a-seat"
    seats = [
        button(words(key, sign=labels.sign(seat)), buttons.TakeSeat(address, seat.id)) for seat in vacant
    ]
    if public.resting and all(seat.vacant or seat.computer for seat in public.seats):
        return [seats]
    hand = button(words("button-hand"), buttons.MyCards(address), None if reach.hands_refused else "primary")
    private = buttons.PrivateCards(address, True)
    in_private = button(words("button-private-cards"), private, "primary" if reach.hands_refused else None)
    stand_in = button(words("button-stand-in"), buttons.StandIn(address, public.step))
    pause = button(
        words("button-resume" if public.paused else "button-pause"), buttons.Pause(address, not public.paused)
    )
    return keyboard(
        [
            [hand],
            [in_private],
            [stand_in if public.may_stand_in else None],
            seats,
            [pause, button(words("button-leave"), buttons.Leave(address))],
        ]
    )
