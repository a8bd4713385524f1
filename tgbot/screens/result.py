"""How a game ended."""

from msgspec.structs import replace

from tgbot import buttons
from tgbot.callback_data import Address
from tgbot.model import Phase, Table
from tgbot.pictures.scenes import LobbyScene, ResultScene
from tgbot.screens import hand, labels, scenes, standing, story
from tgbot.screens.screen import Html, Row, Screen, bold, button, lines, with_story
from tgbot.screens.welcome import play_button
from tgbot.table.views import Public
from tgbot.words import Words

GOOD_WORDS = 5


def result(public: Public) -> Screen:
    return Screen(_text(public), _keyboard(public), _scene(public))


def result_away(public: Public, title: str) -> Screen:
    """For those who took their cards in private. The rematch is offered in the group."""
    return Screen(_text(public, hand.group_heading(Words(public.language), title)), (), _scene(public))


def ended(table: Table) -> Screen:
    """Stopped or deserted."""
    words = Words(table.language)
    ending = "ended-deserted" if table.phase is Phase.DESERTED else "ended-stopped"
    text = lines(words("lesson-left" if table.is_lesson else ending))
    return Screen(text, [[play_button(words)]], LobbyScene() if table.settings.pictures else None)


def _text(public: Public, heading: str = "") -> Html:
    words, winners = Words(public.language), public.view.winners
    names = ", ".join(labels.seat_name(words, public.seats[index]) for index in winners)
    headline = bold(words("result-winners", count=len(winners), who=names))
    if public.key.is_lesson:
        return lines(headline, words("lesson-won"))
    seats = []
    for index in sorted(range(public.view.players), key=lambda index: index not in winners):
        seats += [standing.final_line(public, index), _good_word(words, public, index)]
    return with_story(lines(heading, headline), story.tell(public, 1), lines(*seats))


def _good_word(words: Words, public: Public, index: int) -> str:
    seat = public.seats[index]
    if index in public.view.winners:
        return words("praise-winner")
    if len(seat.woken) > 1:
        return words("praise-woken", count=len(seat.woken))
    if seat.sums:
        return words("praise-sums", count=seat.sums)
    return words("praise-anyone", variant=(public.step + index) % GOOD_WORDS)


def _keyboard(public: Public) -> list[Row]:
    words = Words(public.language)
    if public.key.is_lesson:
        return [[play_button(words)]]
    again = [
        button(words("button-again"), buttons.Rematch(Address(public.game_id, public.key.topic)), "primary")
    ]
    if public.key.in_group:
        return [again]
    return [again, [button(words("button-other-players"), buttons.NewGame("me"))]]


def _scene(public: Public) -> ResultScene | None:
    if not public.pictures:
        return None
    places = [replace(scenes.place(public, index), open_hand=()) for index in range(public.view.players)]
    winners = tuple(places[index] for index in public.view.winners)
    return ResultScene(winners, tuple(place for place in places if place not in winners))
