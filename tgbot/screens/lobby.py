"""The table before the deal."""

from core import Level
from tgbot import buttons
from tgbot.buttons import Address
from tgbot.pictures.scenes import LobbyScene, Place
from tgbot.records import MASCOTS, Seat, Table
from tgbot.screens import labels, standing
from tgbot.screens.screen import Button, Row, Screen, bold, chosen, keyboard, lines, mention, paragraphs
from tgbot.screens.words import Words
from tgbot.table import presets
from tgbot.table.lobby import has_room, is_seated
from tgbot.table.presets import Preset


def lobby(table: Table) -> Screen:
    words, settings = Words(table.language), table.settings
    unfolded = table.seat(table.editing.seat) if table.editing else None
    text = paragraphs(
        bold(words("lobby-title")),
        lines(*(_seat_line(words, seat) for seat in table.seats)),
        lines(
            standing.house_rules(words, settings.rules),
            words("lobby-open-hands") if settings.open_hands else "",
        ),
        lines(_advice(words, table), _about(words, table, unfolded) if unfolded else ""),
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
    return words("lobby-ready")


def _about(words: Words, table: Table, seat: Seat) -> str:
    who = labels.seat_name(words, seat)
    if table.editing and table.editing.asking == "forget":
        return bold(words("lobby-forget-question", who=who))
    return words("lobby-about-person" if seat.is_person else "lobby-about-computer", who=who)


def _keyboard(words: Words, table: Table, unfolded: Seat | None) -> list[Row]:
    address, extra, room = Address(table.game_id, table.topic), table.extras_made + 1, has_room(table)
    seats = [Button(f"{labels.MASCOTS[seat.mascot]}✏️", address.data("seat", seat.id)) for seat in table.seats]
    if unfolded is None:
        top: list[Row] = [seats]
    elif unfolded.is_person:
        top = _person_options(words, table, unfolded, address)
    else:
        top = [seats, *_computer_options(words, unfolded, address)]
    may_join = room and (table.in_group or not is_seated(table, table.chat))
    for_little_ones = any(s.child for s in table.seats) and not presets.is_on(
        table.settings, Preset.LITTLE_ONES
    )
    return keyboard(
        [
            *top,
            [Button(words("button-join"), address.data("join"), "primary") if may_join else None],
            [Button(words("button-computer"), address.data("bot", extra)) if room else None],
            [
                Button(words("button-child"), address.data("child", extra)) if room else None,
                language_button(words),
            ],
            [Button(words("button-little-ones"), address.data("little")) if for_little_ones else None],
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
    sums = words("button-own-sums" if seat.own_sums else "button-ready-sums")
    rows = [mascots, [Button(sums, address.data("sums", seat.id, not seat.own_sums))]]
    if seat.child:
        secret = words("button-secret-cards" if seat.secret_cards else "button-together")
        rows += [
            [Button(secret, address.data("secret", seat.id, not seat.secret_cards))],
            [
                Button(words(f"button-kid-{what}"), address.data("kid", seat.id, what))
                for what in ("name", "swap")
            ],
            [Button(words("button-kid-forget"), address.data("kid", seat.id, "forget"))],
        ]
    remove = Button(words("button-free-seat"), address.data("unseat", seat.id))
    return [*rows, [remove, Button(words("button-done"), address.data("seat", 0))]]
