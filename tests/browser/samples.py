"""Screens at their largest: five long names, Deluxe, each page of the lobby, and games tapped at random."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from core import IllegalMove, Level, Queen, Rule
from tests.browser import keepsake_samples
from tests.support.positions import position
from tests.support.screens import main_screen
from tests.support.tables import GROUP, NOW, dealt, later, lobby_of
from tgbot.common.words import Words
from tgbot.messages.reach import Reach
from tgbot.screens import buttons, callback_data, game, knocks, notices, questions, rules, settings, welcome
from tgbot.screens.houses import Riddle, Street
from tgbot.screens.screen import Screen
from tgbot.table import actions, children, computers, lesson, lobby, play, seats
from tgbot.table.houses import FLOORS
from tgbot.table.model import (
    LESSON,
    Adding,
    Child,
    Editing,
    Pace,
    Person,
    Phase,
    Question,
    Settings,
    Stage,
)
from tgbot.table.model.houses import Tally
from tgbot.table.model.knocks import Knock
from tgbot.table.refusals import Refused

LONG_NAMES = {
    "en": (
        "Wilhelmina-Maude",
        "Maximilian-James",
        "Grandma Margaret",
        "Christopher Owen",
        "Great Uncle Will",
    ),
    "ru": ("Александра-Мария", "Максим Шаповалов", "Бабушка Людмила", "Машенька Младшая", "Дедушка Фёдор Ж."),
}
SUMS = (Rule.BOTH_SIDES, Rule.PRODUCTS, Rule.RUNS, Rule.DELUXE)


class Sample(NamedTuple):
    name: str
    screen: Screen
    place: str
    """`group`, `ephemeral` or `private`."""


def of_play(language):
    """The lobby, the table and hands."""
    yield from _lobbies(language)
    yield from _game(_crowd(language, rules=SUMS, always_ask=True), seed=1)
    if language == "ru":  # It has the longest words.
        yield from _game(_crowd(language, rules=(Rule.DELUXE,), open_hands=True, pace=Pace.ALL_DAY), seed=2)
    yield from _game(_family(language), seed=3)
    yield from _game(_family(language, GROUP, rules=(Rule.TOGETHER,)), seed=4)
    yield from _attacks(language)
    yield from _lesson(language)
    yield from _houses(language)
    surprises = keepsake_samples.surprises(Words(language), _parent(language))
    yield from (Sample("surprise", screen, "group") for screen in surprises)


def of_pages(language):
    """Everything else, which may be as long as it needs."""
    words, parent = Words(language), _parent(language)
    table, link = dealt(_crowd(language)), "https://t.me/bot"
    guest = Knock(1, parent.name, language, 0, "in")
    screens = [
        welcome.greeting(words, True),
        welcome.start(words, Person(1), link, True),
        welcome.start(words, parent, link, True),
        welcome.running(words, table, table, link),
        welcome.who_learns(words, parent),
        welcome.language_page(words),
        *(settings.main_page(words, Settings(pace=pace)) for pace in Pace),
        settings.rules_page(words, Settings()),
        *(rules.rules(words, Settings(), page + 1) for page in range(len(rules.PAGES))),
        *keepsake_samples.albums(words, parent),
        *(questions.screen(table, Question("stop", 1, 0, then)) for then in ("", "me")),
        *(
            questions.screen(replace(table, paused=True), Question(kind, 1, 0))
            for kind in ("stop", "leave", "seat")
        ),
        settings.main_page(words, Settings(rules=tuple(Rule))),
        settings.pace_page(words, Settings()),
        questions.forget(words, parent.name, 1, 0, in_group=True),
        notices.stopped(table, table.seats),
        knocks.question(words, guest, parent.name, None),
        knocks.answered(words, guest),
        knocks.guests(words, [guest], 1),
    ]
    return [Sample("page", screen, "group") for screen in screens]


def _parent(language, count=children.MOST_CHILDREN - 1):
    names, stages = LONG_NAMES[language], list(Stage)
    kids = [
        Child(
            n,
            name=names[n % 5],
            reads=stages[n % 3].reads,
            adding=list(Adding)[n % 4],
            album=[Queen.CAT][: n - 1],
        )
        for n in range(1, count + 1)
    ]
    return Person(1, name=names[0], children=kids, children_added=count)


def _crowd(language, **settings):
    table = lobby_of(*LONG_NAMES[language], language=language, **settings)
    table.title = LONG_NAMES[language][0] * 2
    table.seats[1].reads = False
    for seat, step in zip(table.seats[1:], (Adding.TOTAL, Adding.ALONE, Adding.MISSING), strict=False):
        seat.adding = step
    return table


def _family(language, chat=1, **settings):
    """A parent and three children on one phone, and the computer."""
    table, parent = (
        lobby_of(LONG_NAMES[language][0], chat=chat, language=language, **settings),
        _parent(language),
    )
    for child in parent.children[:3]:
        lobby.seat_child(table, parent, child).secret_cards = True
    lobby.seat_computer(table, Level.STRONG)
    return table


def _lobbies(language):
    for chosen in ({"rules": tuple(Rule), "open_hands": True}, {"rules": (Rule.PEACEFUL, Rule.DELUXE)}):
        table = _family(language, GROUP, **chosen)
        pages = [
            Editing(page, seat.id)
            for seat in table.seats
            for page in ("seat", "stage", "adding", "forget", "level")
        ]
        for table.lobby.editing in (None, Editing("seats"), *pages):
            yield Sample("lobby", main_screen(table), "group")
        lobby.unseat(table, table.seats[1])
        yield Sample("lobby", main_screen(table), "group")
        table.questions = [children.ask_name(table, Person(1), table.seats[1].id, NOW)]
        yield Sample("lobby", main_screen(table), "group")
    for count in (0, 2, 7):
        table, parent = lobby_of(language=language), _parent(language, count)
        yield Sample("lobby", main_screen(table), "group")
        children.add(table, parent, 1)
        yield Sample("lobby", main_screen(table), "group")
        children.pick_mascot(table, parent, table.lobby.editing.seat, "frog")
        yield Sample("lobby", main_screen(table), "group")


def _attacks(language):
    """Random games seldom reach the pages that ask again, before a queen or the last candle is given up."""
    rules = (Rule.TOGETHER,)
    table = dealt(_crowd(language, rules=rules), position("9 king", "", "", "", "", rules=rules, candles=1))
    actions.take(table, 1, table.step, actions.Choice(actions.Action.CARD, "0"), NOW)
    yield from _messages(table, Random(0))
    for card in ("knight", "potion"):
        state = position(card, "dragon wand", "", "", "", awake=["", "sunflower"])
        table = dealt(_crowd(language), state)
        for user, action, argument in ((1, actions.Action.CARD, "0"), (2, actions.Action.ALLOW, "")):
            actions.take(table, user, table.step, actions.Choice(action, argument), NOW)
            yield from _messages(table, Random(0))


def _lesson(language):
    table = lobby_of(chat=1, language=language)
    table.topic = LESSON
    lesson.begin(table, _parent(language), 0, NOW)
    table.paused = True
    yield Sample("solo", main_screen(table), "private")
    table.paused = False
    yield from _tapped(table, Random(0))


def _houses(language):
    for child in _parent(language).children[:4]:
        street = Street(Words(language), Settings(), 1, child)
        riddle = Riddle(1, child.id).asking(FLOORS[-5:])
        screens = [street.page(), street.celebration((9, 10), riddle), street.goodbye()]
        screens += [street.riddle(riddle), street.riddle(riddle, [9]), street.solved(riddle)]
        child.houses.tally = Tally(child.adding)
        child.houses.offer = Adding.MISSING if child.adding is Adding.TOTAL else Adding.TOTAL
        yield from (Sample("houses", screen, "group") for screen in (*screens, street.page()))


def _game(table, seed):
    return _tapped(dealt(table, seed=seed), Random(seed))


def _tapped(table, luck):
    while table.phase is Phase.PLAYING:
        yield from _messages(table, luck)
        if len(table.phones) == len(table.seats) and luck.random() < 0.1:
            yield from _interruptions(table, luck)
        if table.awaited.is_person:
            _tap(table, luck)
        else:
            computers.move(table, NOW)
    for table.ending.finale in ("moment", "cheer"):
        yield Sample("finale", main_screen(table), "group")
    table.ending.finale = ""
    yield Sample("result", main_screen(table), "group")
    yield from (Sample("result", screen, "group") for screen in keepsake_samples.endings(table))


def _messages(table, luck):
    if not table.in_group:
        yield Sample("solo", main_screen(table), "private")
        return
    reach = luck.choice([Reach(), Reach(hands_refused=True), Reach(not_in_private=frozenset({1, 2}))])
    yield Sample("table", main_screen(table, reach), "group")
    for phone in filter(None, (table.phone(table.awaited.user), table.phones and luck.choice(table.phones))):
        yield Sample("hand", game.phone_screen(table, phone, in_private=False), "ephemeral")
        yield Sample("hand in private", game.phone_screen(table, phone, in_private=True), "private")


def _interruptions(table, luck):
    """Everyone reacts, the awaited player is away, others leave, the game is paused; then all come back."""
    away, (first, *others) = table.awaited, [seat for seat in table.seats if seat is not table.awaited]
    for seat in table.seats:
        play.react(table, seat.user, "heart")
    for seat in others[: luck.choice((1, 3))]:
        seats.leave(table, seat.user, NOW)
    table.waiting.may_stand_in = True
    yield from _messages(table, luck)
    seats.mind(table, first.user, table.step, NOW)
    yield from _messages(table, luck)
    play.set_paused(table, first.user, True, NOW)
    yield from _messages(table, luck)
    play.set_paused(table, first.user, False, NOW)
    seats.come_back(table, away.user, NOW)
    for seat in (each for each in others if each.vacant):
        seats.take_seat(table, Person(seat.user, name=seat.name), seat.id, later(1))


def _tap(table, luck):
    user = table.awaited.user
    screen = (
        game.phone_screen(table, table.phone(user), in_private=False)
        if table.in_group
        else main_screen(table)
    )
    keys = [key for row in screen.keyboard for key in row if key.data.startswith(("move", "hint"))]
    green = [key for key in keys if key.style == "success"]
    command = callback_data.parse(luck.choice(green if green and luck.random() < 0.7 else keys).data)
    with suppress(Refused, IllegalMove):
        if isinstance(command, buttons.Hint) or (not table.is_lesson and not green and luck.random() < 0.5):
            actions.ask_for_hint(table, user, table.step)
        else:
            actions.take(table, user, table.step, actions.Choice(command.action, command.argument), NOW)
