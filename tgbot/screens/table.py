"""The table: a group game's one public message. Built from the public view alone."""

from core import Waking
from tgbot.buttons import Address
from tgbot.screens import labels, staging, standing, story
from tgbot.screens.screen import Button, Html, Row, Screen, bold, chosen, keyboard, lines, mention, with_story
from tgbot.table.views import Public
from tgbot.words import Words


def table(public: Public) -> Screen:
    text = with_story(_headline(public), story.tell(public), standing.standings(public))
    return Screen(text, _keyboard(public), staging.table(public) if public.pictures else None)


def _headline(public: Public) -> Html:
    words, seat = Words(public.language), public.awaited
    assert seat is not None
    awaited = standing.awaited_line(public)
    if public.paused:
        advice = words("table-paused")
    elif not seat.is_person:
        advice = ""
    elif public.may_stand_in:
        advice = words("table-may-stand-in")
    elif isinstance(public.view.pending, Waking):
        advice = words("table-tap-bed")
    else:
        advice = words("table-tap-hand")
    return lines(bold(mention(awaited, seat.user) if public.reminded else awaited), advice, _trouble(public))


def _trouble(public: Public) -> str:
    words = Words(public.language)
    if waiting := [
        labels.MASCOTS[s.mascot] for s in public.seats if s.is_person and s.user in public.unreachable
    ]:
        return words("table-unreachable", mascots="".join(waiting))
    return words("table-hands-refused") if public.hands_refused else ""


def _keyboard(public: Public) -> list[Row]:
    words, address = Words(public.language), Address(public.game_id, public.key.topic)
    return keyboard(
        [
            *(standing.bed_rows(public, address) if staging.is_picking_bed(public) else []),
            [Button(words("button-hand"), address.data("hand"), chosen(not public.hands_refused))],
            [Button(words("button-private-cards"), address.data("dm", True), chosen(public.hands_refused))],
            [
                Button(words("button-stand-in"), address.data("auto", public.step))
                if public.may_stand_in
                else None
            ],
            *(
                [
                    Button(
                        words("button-take-seat", mascot=labels.MASCOTS[s.mascot]), address.data("join", s.id)
                    )
                ]
                for s in public.seats
                if s.vacant
            ),
            [
                Button(
                    words("button-resume" if public.paused else "button-pause"),
                    address.data("pause", not public.paused),
                ),
                Button(words("button-leave"), address.data("leave")),
            ],
        ]
    )
