"""What one phone sees: a hand in the group, the whole solo screen, or the curtain."""

from core import Attack, Card, Queen, View, Waking, events
from tgbot import buttons
from tgbot.callback_data import Address
from tgbot.pictures.scenes import CurtainScene, HandScene, Scene, SoloScene, TableScene
from tgbot.screens import labels, scenes, standing, story
from tgbot.screens.hand_keys import HandKeys
from tgbot.screens.screen import Html, Row, Screen, bold, button, lines, with_story
from tgbot.table import lesson
from tgbot.table.actions import Action
from tgbot.table.views import Private
from tgbot.words import Words

STORY_LINES = 2
MOST_SEATS_WITH_A_STAGE = 3
"""With more, the latest moment gives way on a hand to the buttons of a turn."""


def hand(private: Private) -> Screen:
    """The ephemeral hand, which stands under the table."""
    public = private.public
    address = Address(public.game_id, public.key.topic)
    text = with_story(_standings(private), _latest(private), _prompt(private))
    has_turn = private.is_awaited and public.view.pending is None
    whole = public.view.players <= MOST_SEATS_WITH_A_STAGE or not has_turn
    return Screen(text, _keyboard(private, address), _scene(private, whole=whole))


def solo(private: Private) -> Screen:
    """Table and hand in one."""
    public = private.public
    words, address = Words(public.language), Address(public.game_id, public.key.topic)
    rows = _keyboard(private, address)
    if public.key.is_lesson:
        says = words(f"lesson-{lesson.SCRIPT[public.step].says}")
        if private.choosing.menu:
            says = words("lesson-target")
        text = with_story(
            _standings(private), story.tell(public, 1), lines(_cards(private), bold(f"🎓 {says}"))
        )
        rows = [*rows, [button(words("button-leave-lesson"), buttons.Stop(address, True))]]
    else:
        text = with_story(_standings(private), _latest(private), _prompt(private))
    return Screen(text, rows, _scene(private, whole=True))


def away(private: Private, title: str) -> Screen:
    """A group game's solo screen in the private chat. It names its group, and its buttons lead there."""
    public = private.public
    words, address = Words(public.language), Address(public.game_id, public.key.topic, public.key.chat)
    heading = lines(group_heading(words, title), _standings(private))
    rows = [
        *_keyboard(private, address),
        [button(words("button-group-cards"), buttons.PrivateCards(address, False))],
    ]
    return Screen(
        with_story(heading, story.tell(public), _prompt(private)), rows, _scene(private, whole=True)
    )


def group_heading(words: Words, title: str) -> Html:
    return bold(words("hand-group", title=labels.isolated(title)))


def _standings(private: Private) -> Html:
    return standing.standings(private.public, brief=private.public.pictures)


def _latest(private: Private) -> list[str]:
    """As much of the story as leaves the picture and the buttons on one phone screen."""
    public = private.public
    if not public.pictures:
        return story.tell(public)
    return story.tell(public, 1 if public.view.pending else STORY_LINES)


def _keyboard(private: Private, address: Address) -> list[Row]:
    if private.view:
        return HandKeys(private, private.view, address).rows()
    if not private.is_awaited:
        return []
    label = Words(private.public.language)("button-peek", mascot=labels.MASCOTS[private.holder.mascot])
    return [[button(label, buttons.Move(address, private.public.step, Action.PEEK), "primary")]]


def _scene(private: Private, *, whole: bool) -> Scene | None:
    public, holder = private.public, private.holder
    if not public.pictures:
        return None
    if private.view is None:
        if private.is_awaited:
            return CurtainScene(scenes.moment(public), holder.mascot)
        return TableScene(scenes.board(public), scenes.moment(public))
    if private.is_awaited and scenes.is_picking_bed(public):
        return scenes.table(public)
    cards = scenes.faces(public, holder, private.view.hand, private.choosing.ticked)
    if whole:
        return SoloScene(scenes.board(public), scenes.moment(public), holder.mascot, cards)
    return HandScene(scenes.board(public), holder.mascot, cards)


def _prompt(private: Private) -> Html:
    """Comes last in the caption, right above the buttons that it speaks of."""
    public, holder = private.public, private.holder
    words = Words(public.language)
    if not private.is_awaited:
        return lines(_cards(private), bold(standing.awaited_line(public)))
    if private.view is None:
        curtain = words("hand-curtain", mascot=holder.mascot, sign=labels.MASCOTS[holder.mascot])
        return lines(standing.awaited_line(public), bold(curtain))
    return lines(_cards(private), bold(_question(words, private, private.view)))


def _cards(private: Private) -> str:
    if private.view is None or (private.is_awaited and scenes.is_picking_bed(private.public)):
        return ""
    words = Words(private.public.language)
    cards = ", ".join(labels.card_name(words, card) for card in private.view.hand)
    return words("hand-cards", mascot=labels.MASCOTS[private.holder.mascot], cards=cards)


def _question(words: Words, private: Private, view: View) -> str:
    who = labels.seat_name(words, private.holder)
    match view.public.pending, view.public.story[-1:]:
        case Waking(), [events.QueenWoke(queen=Queen.ROSE)]:
            return words("ask-rose-bed", who=who)
        case Waking(), _:
            return words("ask-bed", who=who)
        case Attack(card=card, queen=queen), _:
            key = "ask-dragon" if card is Card.KNIGHT else "ask-wand"
            return words(key, who=who, **labels.queen_name(queen))
    if private.choosing.menu:
        return words(f"ask-menu-{private.choosing.menu}")
    return words("ask-own-sums" if private.holder.own_sums else "ask-turn", who=who)
