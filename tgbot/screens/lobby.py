"""The table before the deal."""

from core import Level
from tgbot import buttons
from tgbot.buttons import Address
from tgbot.pictures.scenes import LobbyScene, Place
from tgbot.records import MASCOTS, Seat, Table
from tgbot.screens import labels, standing
from tgbot.screens.screen import (
    Button,
    Row,
    Screen,
    bold,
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
from tgbot.words import Words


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
    return Button(
        words("button-other-language"), buttons.data("lang", "en" if words.language == "ru" else "ru")
    )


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
    seats = [Button(f"{labels.MASCOTS[seat.mascot]}✏️", address.data("seat", seat.id)) for seat in table.seats]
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
            [Button(words("button-join"), address.data("join"), "primary") if may_join else None],
            [
                Button(words("button-computer"), address.data("bot", extra)) if room else None,
                Button(words("button-child"), address.data("child", extra)) if room else None,
            ],
            [
                Button(words("button-little-ones"), address.data("little")) if for_little_ones else None,
                language_button(words),
            ],
            [Button(words("button-deal"), address.data("deal"), "success")],
        ]
    )


def _computer_options(words: Words, seat: Seat, address: Address) -> list[Row]:
    def level_button(level: Level) -> Button:
        label = f"{labels.LEVELS[level]} {words(f'level-{level}')}"
        return Button(label, address.data("level", seat.id, level), chosen(seat.level is level))

    remove = Button(words("button-remove"), address.data("unseat", seat.id))
    gentle, normal, strong = map(level_button, Level)
    return [[gentle, normal], [strong, remove]]


def _person_options(words: Words, table: Table, seat: Seat, address: Address) -> list[Row]:
    if table.editing and table.editing.asking == "forget":
        erase = Button(words("button-forget-child-yes"), address.data("kid", seat.id, "erase"), "danger")
        return [[erase, Button(words("button-back"), address.data("seat", seat.id))]]
    mascots = [
        Button(labels.MASCOTS[mascot], address.data("mascot", seat.id, mascot), chosen(seat.mascot == mascot))
        for mascot in MASCOTS
    ]
    sums = switch(words("button-own-sums"), seat.own_sums, address.data("sums", seat.id, not seat.own_sums))
    rows = [mascots, [sums]]
    if seat.child:
        toggle = address.data("secret", seat.id, not seat.secret_cards)
        rows[-1].append(switch(words("button-secret-cards"), seat.secret_cards, toggle))
        rows.append(
            [
                Button(words("button-kid-name"), address.data("kid", seat.id, "name")),
                Button(words("button-kid-swap"), address.data("kid", seat.id, "swap")),
                Button(words("button-kid-forget"), address.data("kid", seat.id, "forget")),
            ]
        )
    remove = Button(words("button-free-seat"), address.data("unseat", seat.id))
    return [*rows, [remove, Button(words("button-done"), address.data("seat", 0))]]
