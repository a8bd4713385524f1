"""The lobby's other pages: seating a child, and what waits behind ✏️. Each asks one thing."""

from collections.abc import Sequence
from typing import assert_never

from core import Level
from tgbot.common.words import Words
from tgbot.screens import buttons, labels
from tgbot.screens.callback_data import Address
from tgbot.screens.pictures.signs import CHARACTERS
from tgbot.screens.screen import Button, Row, Screen, bold, button, chosen, in_rows, keyboard, lines, switch
from tgbot.table.characters import MASCOTS
from tgbot.table.children import MOST_CHILDREN
from tgbot.table.model import Adding, Child, Editing, SavedChild, Seat, Stage, Table

MOST_BUTTONS = 8
_ANIMALS = [CHARACTERS[mascot] for mascot in MASCOTS]


def page(words: Words, table: Table) -> Screen | None:
    """Returns None while the lobby is at its first page."""
    editing = table.lobby.editing
    if editing is None or editing.page == "level":
        return None
    if editing.page == "seats":
        return _seats(words, table)
    if editing.page == "child":
        return _new_child(words, table, editing)
    if (seat := table.seat(editing.seat)) is None:
        return None
    who, back = labels.seat_name(words, seat), _back(words, table, seat.id)
    match editing.page:
        case "name" if any((each.user, each.child) == (seat.user, seat.child) for each in table.questions):
            cancel = button(words("button-cancel"), buttons.EditSeat(Address.of(table), seat.id))
            clear = button(words("button-no-name"), buttons.EditChild(Address.of(table), seat.id, "unname"))
            rows = keyboard([[cancel, clear if seat.name else None]])
            return Screen(bold(words("lobby-ask-name", who=who)), rows)
        case "seat" | "name":
            return _options(words, table, seat)
        case "mascot":
            return Screen(bold(words("lobby-ask-mascot", who=who)), [_mascots(table, seat), [back]])
        case "stage":
            answers = _reading(words, table, seat.id, seat.reads)
            return Screen(bold(words("lobby-ask-reads", who=who)), [*answers, [back]])
        case "adding":
            text = lines(bold(words("lobby-ask-adding", who=who)), words("lobby-about-adding"))
            return Screen(text, [*_steps(words, table, seat), [back]])
        case "forget":
            erase = button(
                words("button-erase"), buttons.EditChild(Address.of(table), seat.id, "erase"), "danger"
            )
            return Screen(bold(words("lobby-ask-forget", who=who)), [[back, erase]])
        case _:
            assert_never(editing.page)


def step_name(words: Words, step: Adding) -> str:
    return labels.unbroken("🧮", words(f"adding-{step}"))


def child_names(words: Words, children: Sequence[Child | SavedChild]) -> dict[int, str]:
    """What to call each child in a list, by id. Those who would read alike are numbered."""
    names = {child.id: labels.player_name(words, child.mascot, child.name) for child in children}
    alike = {child: [other for other in names if names[other] == name] for child, name in names.items()}
    return {
        child: f"{name} {alike[child].index(child) + 1}" if len(alike[child]) > 1 else name
        for child, name in names.items()
    }


def offers_mascots(screen: Screen) -> bool:
    return bool(screen.keyboard) and [each.label for each in screen.keyboard[0]] == _ANIMALS


def levels(words: Words, table: Table, seat: Seat) -> list[Button]:
    """Teammates all play alike, so a game of Together offers no levels."""
    return [
        button(
            words(f"level-{level}"),
            buttons.SetLevel(Address.of(table), seat.id, level),
            chosen(seat.level is level),
        )
        for level in Level
        if not table.settings.together
    ]


def _seats(words: Words, table: Table) -> Screen:
    seats = [button(labels.sign(seat), buttons.EditSeat(Address.of(table), seat.id)) for seat in table.seats]
    names = (labels.seat_name(words, seat) for seat in table.seats)
    return Screen(lines(bold(words("lobby-ask-seat")), *names), keyboard([seats, [_back(words, table)]]))


def _new_child(words: Words, table: Table, editing: Editing) -> Screen:
    address = Address.of(table)
    if editing.mascot:
        who = labels.player_name(words, editing.mascot, "")
        back = button(words("button-back"), buttons.MoreChildren(address, editing.seat, editing.more))
        return Screen(
            bold(words("lobby-ask-reads", who=who)), [*_reading(words, table, editing.seat), [back]]
        )

    saved = [
        button(name, buttons.PickSavedChild(address, editing.seat, child))
        for child, name in child_names(words, editing.saved).items()
    ]
    family_is_full = len(saved) + sum(bool(s.child) for s in table.seats_of(editing.parent)) >= MOST_CHILDREN
    free = [] if family_is_full else MASCOTS
    animals = [button(CHARACTERS[each], buttons.PickMascot(address, editing.seat, each)) for each in free]
    shown, foot = saved + animals, [_back(words, table)]
    if len(shown) >= MOST_BUTTONS:  # Then the saved children get the first pages, and the animals the last.
        pages = [*in_rows(saved, MOST_BUTTONS - 2), *([animals] if animals else [])]
        number = editing.more % len(pages)
        shown = list(pages[number])
        foot.append(
            button(
                words("button-more"), buttons.MoreChildren(address, editing.seat, (number + 1) % len(pages))
            )
        )
    saved, animals = ([each for each in kind if each in shown] for kind in (saved, animals))
    question = "lobby-ask-child-or-mascot" if animals else "lobby-ask-child"
    text = bold(words(question if saved else "lobby-ask-new-mascot"))
    return Screen(text, keyboard([*([each] for each in saved), animals, foot]))


def _options(words: Words, table: Table, seat: Seat) -> Screen:
    address, who = Address.of(table), labels.seat_name(words, seat)
    remove = button(words("button-remove"), buttons.Unseat(address, seat.id))
    foot = [remove, button(words("button-done"), buttons.EditSeat(address, 0))]
    if seat.computer:
        choices = levels(words, table, seat)
        return Screen(bold(words("lobby-ask-level", who=who) if choices else who), keyboard([choices, foot]))
    step = button(
        words("button-adding", step=words(f"adding-{seat.adding}")),
        buttons.EditChild(address, seat.id, "adding"),
    )
    if not seat.child:
        return Screen(bold(words("lobby-ask-mascot", who=who)), [_mascots(table, seat), [step], foot])

    toggle = buttons.SetSecretCards(address, seat.id, not seat.secret_cards)
    secret = (
        None
        if table.settings.hands_are_open
        else switch(words("button-secret-cards"), seat.secret_cards, toggle)
    )
    name = button(words("button-name"), buttons.EditChild(address, seat.id, "name"))
    mascot = button(
        words("button-mascot", sign=labels.sign(seat)), buttons.EditChild(address, seat.id, "mascot")
    )
    reads = button(
        words("button-reads" if seat.reads else "button-reads-not"),
        buttons.EditChild(address, seat.id, "stage"),
    )
    forget = button(words("button-forget"), buttons.EditChild(address, seat.id, "forget"))
    text = lines(bold(who), words("lobby-about-secret") if secret else "")
    return Screen(text, keyboard([[name, mascot], [reads], [step], [secret, forget], foot]))


def _mascots(table: Table, seat: Seat) -> Row:
    return [
        button(
            CHARACTERS[each],
            buttons.PickMascot(Address.of(table), seat.id, each),
            chosen(seat.mascot == each),
        )
        for each in MASCOTS
    ]


def _reading(words: Words, table: Table, seat_id: int, reads: bool | None = None) -> list[Row]:
    answers = {Stage.LITTLE: words("button-reads-not"), Stage.READER: words("button-reads")}
    return [
        [button(label, buttons.SetStage(Address.of(table), seat_id, stage), chosen(stage.reads is reads))]
        for stage, label in answers.items()
    ]


def _steps(words: Words, table: Table, seat: Seat) -> list[Row]:
    return [
        [
            button(
                words("button-step", step=step, name=words(f"adding-{step}")),
                buttons.SetAdding(Address.of(table), seat.id, step),
                chosen(step is seat.adding),
            )
        ]
        for step in Adding
    ]


def _back(words: Words, table: Table, seat_id: int = 0) -> Button:
    return button(words("button-back"), buttons.EditSeat(Address.of(table), seat_id))
