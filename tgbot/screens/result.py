"""How a game ends: the winning moment, the winner's joy, and the result."""

from msgspec.structs import replace

from tgbot.common.words import Words
from tgbot.screens import buttons, hand, labels, scenes, standing, story
from tgbot.screens.callback_data import Address
from tgbot.screens.pictures.scenes.album import Medal, ResultScene, Standing, WinScene
from tgbot.screens.pictures.scenes.play import LobbyScene
from tgbot.screens.pictures.signs import MEDALS, QUEENS
from tgbot.screens.screen import Html, Row, Screen, bold, button, joined, lines, mention, pictured, with_story
from tgbot.screens.welcome import play_button
from tgbot.table import deeds
from tgbot.table.model import Pace, Phase, Table
from tgbot.table.views import Public


def finale(public: Public, *, cheering: bool) -> Screen:
    """What the table and every hand show until the result comes."""
    winning = next((each for each in reversed(public.story) if each.is_moment), None)
    told = story.sentence(public, winning) if winning else ""
    if winning and not cheering:
        return pictured(Screen(bold(told)), public.settings, scenes.moment(public, winning))
    winner = public.seats[public.view.winners[0]].character
    return pictured(
        Screen(lines(told, _headline(public))), public.settings, WinScene(winner), _headline(public)
    )


def result(public: Public, *, in_private: int = 0) -> Screen:
    """`in_private` is the user who gets a group's result in their own chat, which offers no rematch."""
    words = Words(public.language)
    if public.key.is_lesson:
        text = lines(_headline(public), words("lesson-won"))
        return pictured(Screen(text, [[play_button(words)]]), public.settings, _scene(public))
    head = lines(
        hand.group_heading(words, public.title) if in_private else "", _headline(public), _why(public)
    )
    foot = lines(*_medals(public, mentions=not in_private), _new_queens(public), _score(public))
    held = [standing.seat_line(public, index, _points(public, index)) for index in _order(public)]
    text = with_story(lines(head, *held), [story.line(public, each) for each in public.story[-1:]], foot)
    return pictured(
        Screen(text, _keyboard(public, in_private)), public.settings, _scene(public), lines(head, foot)
    )


def ended(table: Table) -> Screen:
    """Stopped or deserted."""
    words = Words(table.language)
    ending = "ended-deserted" if table.phase is Phase.DESERTED else "ended-stopped"
    text = lines(words("lesson-stopped" if table.is_lesson else ending))
    return pictured(Screen(text, [[play_button(words)]]), table.settings, LobbyScene())


def lesson_left(table: Table) -> Screen:
    words, address = Words(table.language), Address(table.game_id, table.topic)
    rows = [[button(words("button-continue-lesson"), buttons.Pause(address, False))], [play_button(words)]]
    return pictured(Screen(lines(words("lesson-left")), rows), table.settings, LobbyScene())


def _headline(public: Public) -> Html:
    words, winners = Words(public.language), public.view.winners
    names = ", ".join(labels.seat_name(words, public.seats[index]) for index in winners)
    return bold(words("result-winners", count=len(winners), who=names))


def _why(public: Public) -> str:
    words, view = Words(public.language), public.view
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


def _medal_kinds(public: Public) -> list[Medal]:
    return [deed or "company" for deed in deeds.medals(public.seats)]


def _medals(public: Public, *, mentions: bool) -> list[Html]:
    """In a game played all day nobody is watching, so each player's line calls them."""
    words, kinds, found = Words(public.language), _medal_kinds(public), []
    mentions = mentions and public.key.in_group and public.settings.pace is Pace.ALL_DAY
    for index in _order(public):
        seat, kind = public.seats[index], kinds[index]
        name = labels.seat_name(words, seat)
        medal = labels.unbroken(MEDALS[kind], words(f"medal-{kind}"))
        found.append(joined(mention(name, seat.user) if mentions and seat.user else name, f" — {medal}"))
    return found


def _new_queens(public: Public) -> str:
    new = [
        labels.unbroken(labels.sign(seat), "".join(QUEENS[queen] for queen in seat.new_queens))
        for seat in public.seats
        if seat.new_queens
    ]
    return Words(public.language)("result-new-queens", queens=" · ".join(new)) if new else ""


def _score(public: Public) -> str:
    players = sorted(
        (seat for seat in public.seats if seat.user and not seat.is_minded), key=lambda s: -s.wins
    )
    if not any(seat.wins for seat in players):
        return ""
    score = " · ".join(labels.unbroken(labels.sign(seat), str(seat.wins)) for seat in players)
    return Words(public.language)("result-score", score=score)


def _keyboard(public: Public, in_private: int) -> list[Row]:
    words = Words(public.language)
    owners = [seat for seat in public.seats if seat.user and in_private in (0, seat.user)]
    owner = max(owners, key=lambda seat: (bool(seat.new_queens), bool(seat.child)), default=None)
    album = [button(words("button-album"), buttons.Album(owner.user, owner.child))] if owner else []
    if in_private:
        return [album] if album else []
    again = [
        button(words("button-again"), buttons.Rematch(Address(public.game_id, public.key.topic)), "primary")
    ]
    if public.key.in_group:
        return [again + album]
    return [again + album, [button(words("button-other-players"), buttons.NewGame("me"))]]


def _scene(public: Public) -> ResultScene:
    kinds = _medal_kinds(public)

    def standing_of(index: int) -> Standing:
        place = replace(scenes.place(public, index), open_hand=())
        return Standing(
            place, kinds[index], index in public.view.winners, tuple(public.seats[index].new_queens)
        )

    return ResultScene(tuple(map(standing_of, _order(public))), public.points_count)
