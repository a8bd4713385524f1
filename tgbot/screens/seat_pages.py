"""The lobby's other pages: seating a child, and what waits behind ✏️. Each asks one thing."""

from core import Level
from tgbot.common.words import Words
from tgbot.screens import buttons, labels
from tgbot.screens.callback_data import Address
from tgbot.screens.pictures.signs import CHARACTERS
from tgbot.screens.screen import Button, Row, Screen, bold, button, chosen, in_rows, keyboard, lines, switch
from tgbot.table.characters import MASCOTS
from tgbot.table.children import MOST_CHILDREN
from tgbot.table.model import Adding, Editing, Seat, Stage, Table

MOST_BUTTONS = 8
_ANIMALS = [CHARACTERS[mascot] for mascot in MASCOTS]


def page(words: Words, table: Table) -> Screen | None:
    """None while the lobby is at its first page."""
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
        case "mascot":
            return Screen(bold(words("lobby-ask-mascot", who=who)), [_mascots(table, seat), [back]])
        case "stage":
            return Screen(
                bold(words("lobby-ask-stage", who=who)),
                [*_stages(words, table, seat.id, stage_of(seat)), [back]],
            )
        case "forget":
            erase = button(
                words("button-erase"), buttons.EditChild(_address(table), seat.id, "erase"), "danger"
            )
            return Screen(bold(words("lobby-ask-forget", who=who)), [[back, erase]])
    return _options(words, table, seat)


def stage_of(seat: Seat) -> Stage:
    return Stage.SUMS if seat.adding is Adding.ALONE else Stage.READER if seat.reads else Stage.LITTLE


def offers_mascots(screen: Screen) -> bool:
    return bool(screen.keyboard) and [each.label for each in screen.keyboard[0]] == _ANIMALS


def levels(words: Words, table: Table, seat: Seat) -> list[Button]:
    return [
        button(
            words(f"level-{level}"),
            buttons.SetLevel(_address(table), seat.id, level),
            chosen(seat.level is level),
        )
        for level in Level
    ]


def _seats(words: Words, table: Table) -> Screen:
    seats = [button(labels.sign(seat), buttons.EditSeat(_address(table), seat.id)) for seat in table.seats]
    names = (labels.seat_name(words, seat) for seat in table.seats)
    return Screen(lines(bold(words("lobby-ask-seat")), *names), keyboard([seats, [_back(words, table)]]))


def _new_child(words: Words, table: Table, editing: Editing) -> Screen:
    address = _address(table)
    if editing.mascot:
        who = labels.player_name(words, editing.mascot, "")
        back = button(words("button-back"), buttons.MoreChildren(address, editing.seat, editing.more))
        return Screen(bold(words("lobby-ask-stage", who=who)), [*_stages(words, table, editing.seat), [back]])

    saved = [
        button(
            labels.player_name(words, each.mascot, each.name),
            buttons.PickSavedChild(address, editing.seat, each.id),
        )
        for each in editing.saved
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
    question = (
        "lobby-ask-child-or-mascot"
        if saved and animals
        else "lobby-ask-child"
        if saved
        else "lobby-ask-new-mascot"
    )
    return Screen(bold(words(question)), keyboard([*([each] for each in saved), animals, foot]))


def _options(words: Words, table: Table, seat: Seat) -> Screen:
    address, who = _address(table), labels.seat_name(words, seat)
    remove = button(words("button-remove"), buttons.Unseat(address, seat.id))
    foot = [remove, button(words("button-done"), buttons.EditSeat(address, 0))]
    if seat.computer:
        return Screen(bold(words("lobby-ask-level", who=who)), [levels(words, table, seat), foot])
    if not seat.child:
        is_on = seat.adding is Adding.ALONE
        sums = switch(words("button-own-sums"), is_on, buttons.SetOwnSums(address, seat.id, not is_on))
        text = lines(bold(words("lobby-ask-mascot", who=who)), words("lobby-about-sums"))
        return Screen(text, [_mascots(table, seat), [sums], foot])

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
    stage = button(words(f"stage-{stage_of(seat)}"), buttons.EditChild(address, seat.id, "stage"))
    forget = button(words("button-forget"), buttons.EditChild(address, seat.id, "forget"))
    text = lines(bold(who), words("lobby-about-secret") if secret else "")
    return Screen(text, keyboard([[name, mascot], [stage], [secret, forget], foot]))


def _mascots(table: Table, seat: Seat) -> Row:
    return [
        button(
            CHARACTERS[each], buttons.PickMascot(_address(table), seat.id, each), chosen(seat.mascot == each)
        )
        for each in MASCOTS
    ]


def _stages(words: Words, table: Table, seat_id: int, now: Stage | None = None) -> list[Row]:
    return [
        [
            button(
                words(f"stage-{stage}"),
                buttons.SetStage(_address(table), seat_id, stage),
                chosen(stage is now),
            )
        ]
        for stage in Stage
    ]


def _back(words: Words, table: Table, seat_id: int = 0) -> Button:
    return button(words("button-back"), buttons.EditSeat(_address(table), seat_id))


def _address(table: Table) -> Address:
    return Address(table.game_id, table.topic)
