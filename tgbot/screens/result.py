"""How a game ends: the winning moment, the winners' joy, the result, and good night."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from core import Queen
from tgbot.common.words import Words
from tgbot.screens import buttons, hand, labels, outfits, scenes, standing, story
from tgbot.screens.callback_data import Address
from tgbot.screens.gift_buttons import GIFT_SIGNS, MySurprise
from tgbot.screens.pictures.scenes import BareScene
from tgbot.screens.pictures.scenes.album import (
    BallScene,
    GoodNightScene,
    NightOverScene,
    ResultScene,
    Standing,
    WinScene,
)
from tgbot.screens.pictures.scenes.play import LobbyScene, Place
from tgbot.screens.pictures.signs import MEDALS, QUEENS
from tgbot.screens.screen import (
    Button,
    Html,
    Row,
    Screen,
    bold,
    button,
    fits,
    joined,
    keyboard,
    lines,
    mention,
    pictured,
    with_story,
)
from tgbot.screens.welcome import play_button
from tgbot.table import deeds, ending
from tgbot.table.actions import Action
from tgbot.table.model import Pace, Phase, Seat, Table
from tgbot.table.model.keepsakes import Medal
from tgbot.table.model.seats import Finale
from tgbot.table.views import Public


class GoodNight(buttons.GameCommand, frozen=True):
    verb = "bedtime"


def finale(public: Public, page: Finale, *, waits: bool = False, in_private: bool = False) -> Screen:
    """The page that the table or a hand shows until the result comes. One that `waits` has a Next."""
    view, rows = public.view, [[_next(public, page, in_private)]] if waits else []
    if not view.winners:
        night = NightOverScene(tuple(seat.character for seat in public.seats))
        return _pictured(public, Screen(bold(Words(public.language)("result-night-over")), rows), night)
    winning = next((each for each in reversed(public.story) if each.is_moment), None)
    told = story.sentence(public, winning) if winning else ""
    if winning and page == "moment":
        return _pictured(public, Screen(bold(told), rows), scenes.moment(public, winning))
    podium = WinScene(tuple(replace(_place(public, index), queens=()) for index in view.winners))
    return _pictured(public, Screen(lines(told, _headline(public)), rows), podium, _headline(public))


def result(public: Public, *, in_private: int = 0) -> Screen:
    """`in_private` is the user who gets a group's result in their own chat, which offers no rematch."""
    words = Words(public.language)
    if public.key.is_lesson:
        text = lines(_headline(public), words("lesson-won"))
        return _pictured(public, Screen(text, [[play_button(words, "success")]]), _scene(public))
    head = lines(
        hand.group_heading(words, public.title) if in_private else "", _headline(public), _why(public)
    )
    calls = "" if in_private else _calls(public)
    medals, news, score = _medal_lines(public), _album_lines(public), _score(public)
    held = [standing.seat_line(public, index, _points(public, index)) for index in _order(public)]
    last_move = [story.line(public, each) for each in public.story[-1:]]
    told = last_move if public.view.winners else [words("result-night-over")]
    text = with_story(lines(head, *held), told, lines(*medals, *news, score, calls))
    rows = _keyboard(public, in_private)
    # A caption that is too long for a phone gives up what a picture shows anyway.
    captions = [lines(head, *parts, score, calls) for parts in ([*medals, *news], medals, news, [])]
    taken = rows if len(public.seats) == 2 else [*rows, ()]  # A square picture takes one more row's room.
    caption = next((each for each in captions if fits(each, taken, is_tall=True)), captions[-1])
    return _pictured(public, Screen(text, rows), _scene(public), caption)


def good_night(public: Public) -> Screen:
    """The children wave, or the grown-ups if no child has played. The page has nothing to tap."""
    words, people = Words(public.language), _people(public)
    wavers = [seat for seat in people if seat.child] or people or list(public.seats)
    names = _listed(words, [labels.seat_name(words, seat) for seat in wavers])
    text = lines(bold(words("night-wish", who=names)), words("night-queens"))
    scene = GoodNightScene(tuple(seat.character for seat in wavers), public.view.book.queens)
    return _pictured(public, Screen(text), scene)


def ended(table: Table) -> Screen:
    """The last page of a game that was stopped or deserted."""
    words = Words(table.language)
    ending = "ended-deserted" if table.phase is Phase.DESERTED else "ended-stopped"
    text = lines(words("lesson-stopped" if table.is_lesson else ending))
    return pictured(Screen(text, [[play_button(words)]]), table.settings, LobbyScene())


def lesson_left(table: Table) -> Screen:
    words, address = Words(table.language), Address.of(table)
    rows = [[button(words("button-continue-lesson"), buttons.Pause(address, False))], [play_button(words)]]
    return pictured(Screen(lines(words("lesson-left")), rows), table.settings, LobbyScene())


def again_button(words: Words, game: Address) -> Button:
    return button(words("button-again"), buttons.Rematch(game), "success")


def night_button(words: Words, game: Address) -> Button:
    return button(words("button-night"), GoodNight(game))


def _pictured(public: Public, screen: Screen, scene: BareScene, caption: Html | None = None) -> Screen:
    return pictured(screen, public.settings, outfits.at_table(scene, public.seats), caption)


def _next(public: Public, page: Finale, in_private: bool) -> Button:
    game = Address.of(public, elsewhere=in_private)
    command = buttons.Move(game, public.step, Action.NEXT, str(ending.PAGES.index(page)))
    return button(Words(public.language)("button-next"), command, "success")


def _people(public: Public) -> list[Seat]:
    return [seat for seat in public.seats if seat.user and not seat.vacant]


def _has_left(seat: Seat) -> bool:
    """Whether its person left before the end. Someone who leaves afterwards still played the game."""
    return seat.vacant and seat.is_minded


def _name(words: Words, seat: Seat) -> str:
    return labels.mover_name(words, seat) if _has_left(seat) else labels.seat_name(words, seat)


def _listed(words: Words, names: Sequence[str]) -> str:
    *first, last = names
    return words("result-and", first=", ".join(first), last=last) if first else last


def _headline(public: Public) -> Html:
    words, winners = Words(public.language), public.view.winners
    if public.view.book.team:
        return bold(words("result-ball" if winners else "result-thanks"))
    names = _listed(words, [_name(words, public.seats[index]) for index in winners])
    return bold(words("result-winners", count=len(winners), who=names))


def _why(public: Public) -> str:
    words, view = Words(public.language), public.view
    if view.book.team:
        awake = sum(map(len, view.awake))
        return words("result-all-awake") if view.winners else words("result-until-tomorrow", count=awake)
    queens, points = len(view.awake[view.winners[0]]), view.points[view.winners[0]]
    if queens >= view.goal.queens:
        return words("result-by-queens", count=queens)
    if view.goal.points is None:
        return words("result-most-queens", count=queens)
    return words("result-by-points" if points >= view.goal.points else "result-most-points", count=points)


def _points(public: Public, index: int) -> str:
    points = public.view.points[index]
    return Words(public.language)("result-points", count=points) if public.points_count and points else ""


def _order(public: Public) -> list[int]:
    return sorted(range(public.view.players), key=lambda index: index not in public.view.winners)


def _medals(public: Public) -> list[Medal]:
    return deeds.medals(public.seats, together=public.view.book.team)


def _medal_lines(public: Public) -> list[str]:
    words, medals = Words(public.language), _medals(public)
    titles = [labels.unbroken(MEDALS[medal], words(f"medal-{medal}")) for medal in medals]
    return [f"{_name(words, public.seats[index])} — {titles[index]}" for index in _order(public)]


def _calls(public: Public) -> Html:
    """In a game played all day nobody is watching the group, so each player's animal is a mention."""
    if not public.key.in_group or public.settings.pace is not Pace.ALL_DAY:
        return Html("")
    return joined(*(mention(labels.sign(seat), seat.user) for seat in _people(public)))


def _album_lines(public: Public) -> list[str]:
    def line(key: str, signs_of: Callable[[Seat], Iterable[str]]) -> str:
        signs = [(labels.sign(seat), "".join(signs_of(seat))) for seat in public.seats]
        found = " · ".join(labels.unbroken(who, what) for who, what in signs if what)
        return found and Words(public.language)(key, signs=found)

    return [
        line("result-new-queens", lambda seat: (QUEENS[queen] for queen in seat.new_queens)),
        line("result-new-silver", lambda seat: (QUEENS[queen] for queen in seat.new_silver)),
        line("result-new-gold", lambda seat: (QUEENS[queen] for queen in seat.new_gold)),
        line("result-new-gift", lambda seat: GIFT_SIGNS[seat.new_gift] if seat.new_gift else ""),
    ]


def _score(public: Public) -> str:
    words = Words(public.language)
    winners = sorted((seat for seat in _people(public) if seat.wins), key=lambda seat: -seat.wins)
    if not winners:
        return ""
    if public.view.book.team:
        return words("result-team-score", count=winners[0].wins) if public.view.winners else ""
    score = " · ".join(labels.unbroken(labels.sign(seat), str(seat.wins)) for seat in winners)
    return words("result-score", score=score)


def _keyboard(public: Public, in_private: int) -> list[Row]:
    words, game = Words(public.language), Address.of(public)
    owners = [seat for seat in _people(public) if in_private in (0, seat.user)]
    owner = max(owners, key=lambda seat: bool(seat.child), default=None)
    album = button(words("button-album"), buttons.Album(owner.user, owner.child)) if owner else None
    surprise = _surprise_button(words, [seat for seat in owners if seat.has_surprise])
    if in_private:
        return keyboard([[surprise, album]])
    others = None if public.key.in_group else button(words("button-other-players"), buttons.NewGame("me"))
    return keyboard([[surprise, again_button(words, game)], [album, night_button(words, game)], [others]])


def _surprise_button(words: Words, waiting: Sequence[Seat]) -> Button | None:
    if any(seat.child for seat in waiting):
        return button(words("button-surprise"), MySurprise(), "success")
    return button(words("button-news"), MySurprise()) if waiting else None


def _place(public: Public, index: int) -> Place:
    return replace(scenes.place(public, index), open_hand=(), minded=_has_left(public.seats[index]))


def _still_asleep(public: Public) -> tuple[Queen, ...]:
    awake = {queen for queens in public.view.awake for queen in queens}
    return tuple(queen for queen in public.view.book.queens if queen not in awake)


def _scene(public: Public) -> ResultScene | BallScene:
    view, medals = public.view, _medals(public)
    standings = tuple(
        Standing(
            _place(public, index), medals[index], index in view.winners, tuple(public.seats[index].new_queens)
        )
        for index in _order(public)
    )
    if view.book.team:
        return BallScene(standings, _still_asleep(public))
    return ResultScene(standings, public.points_count)
