"""The table: a group game's one public message. Built from the public view alone."""

from core import Waking
from tgbot import buttons
from tgbot.callback_data import Address
from tgbot.messages.reach import Reach
from tgbot.screens import labels, scenes, standing, story
from tgbot.screens.screen import (
    Html,
    Row,
    Screen,
    bold,
    button,
    chosen,
    keyboard,
    lines,
    mention,
    with_story,
)
from tgbot.table.views import Public
from tgbot.words import Words


def table(public: Public, reach: Reach) -> Screen:
    text = with_story(_headline(public, reach), story.tell(public), standing.standings(public))
    return Screen(text, _keyboard(public, reach), scenes.table(public) if public.pictures else None)


def _headline(public: Public, reach: Reach) -> Html:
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
    return lines(
        bold(mention(awaited, seat.user) if public.reminded else awaited), advice, _trouble(public, reach)
    )


def _trouble(public: Public, reach: Reach) -> str:
    words = Words(public.language)
    if waiting := [
        labels.MASCOTS[s.mascot] for s in public.seats if s.is_person and s.user in reach.not_in_private
    ]:
        return words("table-unreachable", mascots="".join(waiting))
    return words("table-hands-refused") if reach.hands_refused else ""


def _keyboard(public: Public, reach: Reach) -> list[Row]:
    words, address = Words(public.language), Address(public.game_id, public.key.topic)
    return keyboard(
        [
            *(standing.bed_rows(public, address) if scenes.is_picking_bed(public) else []),
            [button(words("button-hand"), buttons.MyCards(address), chosen(not reach.hands_refused))],
            [
                button(
                    words("button-private-cards"),
                    buttons.PrivateCards(address, True),
                    chosen(reach.hands_refused),
                )
            ],
            [
                button(words("button-stand-in"), buttons.StandIn(address, public.step))
                if public.may_stand_in
                else None
            ],
            *(
                [
                    button(
                        words("button-take-seat", mascot=labels.MASCOTS[s.mascot]),
                        buttons.TakeSeat(address, s.id),
                    )
                ]
                for s in public.seats
                if s.vacant
            ),
            [
                button(
                    words("button-resume" if public.paused else "button-pause"),
                    buttons.Pause(address, not public.paused),
                ),
                button(words("button-leave"), buttons.Leave(address)),
            ],
        ]
    )
