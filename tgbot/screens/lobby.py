"""The table before the deal. The pages behind it are in `seat_pages`."""

from core.rules import MAX_PLAYERS
from tgbot.common.words import Words, languages
from tgbot.screens import buttons, labels, seat_pages, standing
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
    keyboard,
    lines,
    pictured,
)
from tgbot.screens.seat_pages import MOST_BUTTONS
from tgbot.table import lobby as seating
from tgbot.table import presets
from tgbot.table.characters import MASCOTS
from tgbot.table.model import Adding, Seat, Table
from tgbot.table.presets import Preset


def lobby(table: Table) -> Screen:
    words = Words(table.language)
    screen, caption = seat_pages.page(words, table), None
    if screen is None:
        screen = Screen(_text(words, table), _keyboard(words, table))
        caption = None if fits(screen.text, screen.keyboard) else _brief_text(words, table)
    shown = [seat.character for seat in table.seats]
    if seat_pages.offers_mascots(screen):  # Each then stands over its button.
        shown = list(MASCOTS)
    elif table.lobby.editing and table.lobby.editing.mascot and table.lobby.editing.mascot not in shown:
        shown.append(table.lobby.editing.mascot)
    return pictured(screen, table.settings, LobbyScene(tuple(map(Place, shown[:MAX_PLAYERS]))), caption)


def _text(words: Words, table: Table) -> Html:
    seats = (_seat_line(words, table, seat) for seat in table.seats)
    return lines(
        bold(_advice(words, table)),
        *seats,
        standing.house_rules(words, table.settings.rules),
        _open_hands(words, table),
    )


def _brief_text(words: Words, table: Table) -> Html:
    """For a full table with many rules, which would push the picture off a phone."""
    names = " · ".join(labels.seat_name(words, seat) for seat in table.seats)
    signs = " ".join(RULES[rule] for rule in table.settings.rules)
    return lines(
        bold(_advice(words, table)),
        names,
        signs and words("lobby-rules", signs=signs),
        _open_hands(words, table),
    )


def _open_hands(words: Words, table: Table) -> str:
    return words("lobby-open-hands") if table.settings.hands_are_open else ""


def _seat_line(words: Words, table: Table, seat: Seat) -> str:
    notes = [
        words(f"level-{seat.level}.note") if seat.level else "",
        words(f"stage-{seat_pages.stage_of(seat)}.note") if seat.child or seat.adding is Adding.ALONE else "",
        words("lobby-secret") if seat.secret_cards and not table.settings.hands_are_open else "",
    ]
    return " · ".join(filter(None, [labels.seat_name(words, seat), *notes]))


def _advice(words: Words, table: Table) -> str:
    if _suggests_little_ones(table):
        return words("lobby-suggest-little-ones")
    if len(table.seats) < 2:
        return words("lobby-wait" if table.in_group else "lobby-add")
    return words("lobby-ready" if any(seat.is_person for seat in table.seats) else "lobby-nobody")


def _offers_little_ones(table: Table) -> bool:
    return any(seat.child for seat in table.seats) and not presets.is_on(table.settings, Preset.LITTLE_ONES)


def _suggests_little_ones(table: Table) -> bool:
    return _offers_little_ones(table) and any(seat.is_little and seat.is_new for seat in table.seats)


def _keyboard(words: Words, table: Table) -> list[Row]:
    address, extra = Address(table.game_id, table.topic), table.lobby.extras_made + 1
    may_join = seating.has_room_for_a_person(table) and (
        table.in_group or not seating.is_seated(table, table.chat)
    )
    join = button(words("button-join"), buttons.Join(address), "primary")
    computer = button(words("button-computer"), buttons.AddComputer(address, extra))
    child = button(words("button-child"), buttons.AddChild(address, extra))
    suggested = chosen(_suggests_little_ones(table))
    little_ones = button(words("preset-little_ones"), buttons.LittleOnes(address), suggested)
    players = button(words("button-players"), buttons.EditPlayers(address))
    rows = keyboard(
        [
            [join if may_join else None],
            [
                computer if seating.has_room_for_a_computer(table) else None,
                child if seating.has_room(table) else None,
            ],
            [little_ones if _offers_little_ones(table) else None],
            [players if table.seats else None, _language_button(words)],
            [button(words("button-deal"), buttons.Deal(address), "success")],
        ]
    )
    return _with_levels(words, table, rows)


def _with_levels(words: Words, table: Table, rows: list[Row]) -> list[Row]:
    """The computer that has just sat down can be given its level at once, if the page has room."""
    seat = table.seat(table.lobby.editing.seat) if table.lobby.editing else None
    levels = seat_pages.levels(words, table, seat) if seat and seat.computer else []
    spare = MOST_BUTTONS - len(levels) - sum(map(len, rows))
    if not levels or spare < -1:
        return rows
    language = _language_button(words)
    return [levels, *keyboard([each for each in row if spare >= 0 or each != language] for row in rows)]


def _language_button(words: Words) -> Button:
    """Leads to the next language, and so round them all."""
    other = languages()[(languages().index(words.language) + 1) % len(languages())]
    return button(f"🌐 {Words(other)('language-name')}", buttons.SetLanguage(other))
