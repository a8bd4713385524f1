"""The table before the deal. The pages behind it are in `seat_pages`."""

from collections.abc import Iterator, Sequence

from core import Level, Night, Rule, candles_for
from core.rules import MAX_PLAYERS, MIN_PLAYERS
from tgbot.common.words import Words, languages
from tgbot.screens import buttons, labels, outfits, seat_pages, standing
from tgbot.screens.callback_data import Address
from tgbot.screens.pictures.scenes.play import LobbyScene, Place
from tgbot.screens.pictures.signs import RULES
from tgbot.screens.screen import (
    Button,
    Html,
    Row,
    Screen,
    bold,
    button,
    chosen,
    fits,
    in_rows,
    keyboard,
    lines,
    pictured,
    switch,
)
from tgbot.table import lobby as seating
from tgbot.table import presets
from tgbot.table.characters import MASCOTS
from tgbot.table.model import Adding, Pace, Seat, Table
from tgbot.table.presets import Preset

MOST_BUTTONS = 9
"""The first page may have one more than the others, since three levels or nights are one choice."""


def lobby(table: Table) -> Screen:
    words = Words(table.language)
    screen, caption = seat_pages.page(words, table), None
    if screen is None:
        screen = Screen(_text(words, table), _keyboard(words, table))
        caption = None if fits(screen.text, screen.keyboard) else _brief_text(words, table, screen.keyboard)
    shown = [seat.character for seat in table.seats]
    if seat_pages.offers_mascots(screen):  # Each animal then stands over its button.
        shown = list(MASCOTS)
    elif table.lobby.editing and table.lobby.editing.mascot and table.lobby.editing.mascot not in shown:
        shown.append(table.lobby.editing.mascot)
    scene = outfits.at_table(LobbyScene(tuple(map(Place, shown[:MAX_PLAYERS]))), table.seats)
    return pictured(screen, table.settings, scene, caption)


def _text(words: Words, table: Table) -> Html:
    seats = (_seat_line(words, table, seat) for seat in table.seats)
    rules = standing.house_rules(words, _house_rules(table))
    return lines(bold(_advice(words, table)), *seats, rules, *_ways_of_play(words, table))


def _brief_text(words: Words, table: Table, rows: Sequence[Row]) -> Html:
    """The caption for a full table with many rules, whose whole text would push the picture off a phone."""
    names = " · ".join(labels.seat_name(words, seat) for seat in table.seats)
    signs = " ".join(RULES[rule] for rule in _house_rules(table))
    advice, ways = bold(_advice(words, table)), lines(*_ways_of_play(words, table))
    text = lines(advice, names, signs and words("lobby-rules", signs=signs), ways)
    return text if fits(text, rows) else lines(advice, signs, ways)  # The picture shows who is seated.


def _house_rules(table: Table) -> list[Rule]:
    return [rule for rule in table.settings.rules if rule is not Rule.TOGETHER]


def _ways_of_play(words: Words, table: Table) -> Iterator[str]:
    settings = table.settings
    if settings.pace is Pace.ALL_DAY and table.in_group:
        yield words("lobby-all-day")
    if settings.together:
        yield words("lobby-together", night=settings.night, count=_candles(table, settings.night))
    elif settings.open_hands:
        yield words("lobby-open-hands")


def _candles(table: Table, night: Night) -> int:
    return candles_for(night, max(len(table.seats), MIN_PLAYERS), table.settings.rules)


def _seat_line(words: Words, table: Table, seat: Seat) -> str:
    level = Level.NORMAL if table.settings.together else seat.level  # Teammates all play alike.
    notes = [
        words(f"level-{level}.note") if seat.level else "",
        words("lobby-little") if seat.is_little else "",
        "" if seat.adding is Adding.WATCH else seat_pages.step_name(words, seat.adding),
        words("lobby-secret") if seat.secret_cards and not table.settings.hands_are_open else "",
    ]
    return " · ".join(filter(None, [labels.seat_name(words, seat), *notes]))


def _advice(words: Words, table: Table) -> str:
    if _suggests_little_ones(table):
        return words("lobby-suggest-little-ones")
    if seating.needs_teammate(table):
        return words("lobby-teammate")
    if len(table.seats) < MIN_PLAYERS:
        return words("lobby-wait" if table.in_group else "lobby-add")
    return words("lobby-ready" if any(seat.is_person for seat in table.seats) else "lobby-nobody")


def _offers_little_ones(table: Table) -> bool:
    """A team has no points to count and no computer to beat, so it needs no such offer."""
    is_gentle = table.settings.together or presets.is_on(table.settings, Preset.LITTLE_ONES)
    return any(seat.child for seat in table.seats) and not is_gentle


def _suggests_little_ones(table: Table) -> bool:
    return _offers_little_ones(table) and any(seat.is_little and seat.is_new for seat in table.seats)


def _keyboard(words: Words, table: Table) -> list[Row]:
    """On a crowded page the language gives way first, and then the levels of a new computer."""
    levels, language = _levels(words, table), _language_button(words) if table.lobby.is_first else None
    wishes = [(levels, language), (levels, None), ([], language)]
    pages = (keyboard([row, *_rows(words, table, key)]) for row, key in wishes)
    return next(page for page in pages if sum(map(len, page)) <= MOST_BUTTONS)


def _rows(words: Words, table: Table, language: Button | None) -> list[Sequence[Button | None]]:
    address, extra = Address.of(table), table.lobby.extras_made + 1
    may_join = seating.has_room_for_a_person(table) and (
        table.in_group or not seating.is_seated(table, table.chat)
    )
    join = button(words("button-join"), buttons.Join(address), "primary")
    computer = button(words("button-computer"), buttons.AddComputer(address, extra))
    child = button(words("button-child"), buttons.AddChild(address, extra))
    is_team = table.settings.together
    together = switch(words("rule-together"), is_team, buttons.PlayTogether(address, not is_team))
    suggested = chosen(_suggests_little_ones(table))
    little_ones = button(words("preset-little_ones"), buttons.LittleOnes(address), suggested)
    players = button(words("button-players"), buttons.EditPlayers(address))
    options = [
        together,
        little_ones if _offers_little_ones(table) else None,
        players if table.seats else None,
        language,
    ]
    first, *others = in_rows([each for each in options if each], 2)
    return [
        [join if may_join else None],
        [
            computer if seating.has_room_for_a_computer(table) else None,
            child if seating.has_room(table) else None,
        ],
        first,
        _nights(table, address) if is_team else [],
        *others,
        [button(words("button-deal"), buttons.Deal(address), "success")],
    ]


def _nights(table: Table, address: Address) -> Row:
    return [
        button(
            f"{RULES[Rule.TOGETHER]} {_candles(table, night)}",
            buttons.ChooseNight(address, night),
            chosen(night is table.settings.night),
        )
        for night in Night
    ]


def _levels(words: Words, table: Table) -> Row:
    """The computer that has just sat down can be given its level at once."""
    seat = table.seat(table.lobby.editing.seat) if table.lobby.editing else None
    return seat_pages.levels(words, table, seat) if seat and seat.computer else []


def _language_button(words: Words) -> Button:
    """The button leads to the next language, so that repeated taps go round them all."""
    other = languages()[(languages().index(words.language) + 1) % len(languages())]
    return button(f"🌐 {Words(other)('language-name')}", buttons.SetLanguage(other))
