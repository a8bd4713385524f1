"""The table before the deal."""

from core import Level
from tgbot import buttons
from tgbot.callback_data import Address
from tgbot.characters import MASCOTS
from tgbot.model import Seat, Table
from tgbot.pictures.scenes import LobbyScene, Place
from tgbot.screens import labels, standing
from tgbot.screens.screen import (
    Button,
    Row,
    Screen,
    bold,
    button,
    chosen,
    keyboard,
    lines,
    mention,
    paragraphs,
    switch,
)
from tgbot.table import presets
from tgbot.table.lobby import has_room, has_room_for_a_person, is_seated
from tgbot.table.presets import Preset
from tgbot.words import Words, languages


def lobby(table: Table) -> Screen:
    words, settings = Words(table.language), table.settings
    unfolded = table.seat(table.editing.seat) if table.editing else None
    text = paragraphs(
        lines(bold(words("lobby-title")), *(_seat_line(words, seat) for seat in table.seats)),
        lines(
            standing.house_rules(words, settings.rules),
            words("lobby-open-hands") if settings.open_hands else "",
        ),
        _about(words, table, unfolded) if unfolded and unfolded.is_person else _advice(words, table),
    )
    scene = LobbyScene(tuple(Place(seat.mascot, level=seat.level or "") for seat in table.seats))
    return Screen(text, _keyboard(words, table, unfolded), scene if settings.pictures else None)


def name_question(table: Table, seat: Seat) -> Screen:
    """The mention makes Telegram open the reply field for this parent alone."""
    words = Words(table.language)
    question = words("lobby-name-question", mascot=labels.MASCOTS[seat.mascot])
    return Screen(mention(question, seat.user), asks_for=words("lobby-name-placeholder"))


def language_button(words: Words) -> Button:
    """Leads to the next language, and so round them all."""
    other = languages()[(languages().index(words.language) + 1) % len(languages())]
    return button(f"🌐 {Words(other)('language-name')}", buttons.SetLanguage(other))


def _seat_line(words: Words, seat: Seat) -> str:
    notes = [
        words(f"level-{seat.level}.note") if seat.level else "",
        words("lobby-child") if seat.child else "",
        words("lobby-secret") if seat.secret_cards else "",
        words("lobby-own-sums") if seat.own_sums else "",
    ]
    return " · ".join(filter(None, [labels.seat_name(words, seat), *notes]))


def _advice(words: Words, table: Table) -> str:
    if len(table.seats) < 2:
        return words("lobby-wait" if table.in_group else "lobby-add")
    if table.editing and (computer := table.seat(table.editing.seat)):
        return words("lobby-about-computer", who=labels.seat_name(words, computer))
    return words("lobby-ready")


def _about(words: Words, table: Table, seat: Seat) -> str:
    who = labels.seat_name(words, seat)
    if table.editing and table.editing.asking == "forget":
        return bold(words("lobby-forget-question", who=who))
    return lines(
        bold(words("lobby-about-person", who=who)),
        words("lobby-about-sums"),
        words("lobby-about-secret") if seat.child else "",
    )


def _keyboard(words: Words, table: Table, unfolded: Seat | None) -> list[Row]:
    address, extra, room = Address(table.game_id, table.topic), table.extras_made + 1, has_room(table)
    seats = [
        button(f"{labels.MASCOTS[seat.mascot]}✏️", buttons.EditSeat(address, seat.id)) for seat in table.seats
    ]
    if unfolded is None:
        top: list[Row] = [seats]
    elif unfolded.is_person:
        top = _person_options(words, table, unfolded, address)
    else:
        top = [seats, *_computer_options(words, unfolded, address)]
    may_join = has_room_for_a_person(table) and (table.in_group or not is_seated(table, table.chat))
    for_little_ones = any(s.child for s in table.seats) and not presets.is_on(
        table.settings, Preset.LITTLE_ONES
    )
    return keyboard(
        [
            *top,
            [button(words("button-join"), buttons.Join(address), "primary") if may_join else None],
            [
                button(words("button-computer"), buttons.AddComputer(address, extra)) if room else None,
                button(words("button-child"), buttons.AddChild(address, extra)) if room else None,
            ],
            [
                button(words("button-little-ones"), buttons.LittleOnes(address)) if for_little_ones else None,
                language_button(words),
            ],
            [button(words("button-deal"), buttons.Deal(address), "success")],
        ]
    )


def _computer_options(words: Words, seat: Seat, address: Address) -> list[Row]:
    def level_button(level: Level) -> Button:
        label = f"{labels.LEVELS[level]} {words(f'level-{level}')}"
        return button(label, buttons.SetLevel(address, seat.id, level), chosen(seat.level is level))

    remove = button(words("button-remove"), buttons.Unseat(address, seat.id))
    gentle, normal, strong = map(level_button, Level)
    return [[gentle, normal], [strong, remove]]


def _person_options(words: Words, table: Table, seat: Seat, address: Address) -> list[Row]:
    if table.editing and table.editing.asking == "forget":
        erase = button(
            words("button-forget-child-yes"), buttons.EditChild(address, seat.id, "erase"), "danger"
        )
        return [[erase, button(words("button-back"), buttons.EditSeat(address, seat.id))]]
    mascots = [
        button(
            labels.MASCOTS[mascot],
            buttons.PickMascot(address, seat.id, mascot),
            chosen(seat.mascot == mascot),
        )
        for mascot in MASCOTS
    ]
    sums = switch(
        words("button-own-sums"), seat.own_sums, buttons.SetOwnSums(address, seat.id, not seat.own_sums)
    )
    rows = [mascots, [sums]]
    if seat.child:
        toggle = buttons.SetSecretCards(address, seat.id, not seat.secret_cards)
        rows[-1].append(switch(words("button-secret-cards"), seat.secret_cards, toggle))
        rows.append(
            [
                button(words("button-kid-name"), buttons.EditChild(address, seat.id, "name")),
                button(words("button-kid-swap"), buttons.EditChild(address, seat.id, "swap")),
                button(words("button-kid-forget"), buttons.EditChild(address, seat.id, "forget")),
            ]
        )
    remove = button(words("button-free-seat"), buttons.Unseat(address, seat.id))
    return [*rows, [remove, button(words("button-done"), buttons.EditSeat(address, 0))]]
