"""The pages of a hand. Each is one thing: a moment, the curtain, a wait or a decision."""

from typing import NamedTuple, get_args

from msgspec.structs import replace

from core import Attack, Card, View, Waking, events
from tgbot.common.words import Words
from tgbot.screens import buttons, hand_keys, labels, scenes, standing, story
from tgbot.screens.callback_data import Address
from tgbot.screens.guide import Guide
from tgbot.screens.pictures.scenes import Scene
from tgbot.screens.pictures.scenes.play import (
    BedsScene,
    CurtainScene,
    HandScene,
    Place,
    RulesScene,
    TableScene,
    TargetsScene,
)
from tgbot.screens.screen import Row, button
from tgbot.table import moments
from tgbot.table.actions import Action
from tgbot.table.model import Adding, Reaction
from tgbot.table.story import SEAT_CHANGES, Happening
from tgbot.table.views import Private


class Page(NamedTuple):
    scene: Scene | None
    """Not worked out for the commonest pages where pictures are off."""
    prompt: str
    rows: list[Row]
    shows: Happening | None = None
    """What the picture tells of."""
    note: str = ""
    """A sentence to go before the prompt, for those who read."""
    cards: tuple[Card, ...] = ()
    """The holder's, where this page may show them."""


def page(private: Private, address: Address, *, is_the_table: bool) -> Page:
    """`is_the_table` where this player has no other view of the game, as in a private chat."""
    public, words = private.public, Words(private.public.language)
    if public.paused:
        resume = button(words("button-resume"), buttons.Pause(address, False), "primary")
        return Page(TableScene(scenes.board(public)), words("table-paused"), [[resume]])
    if private.holder.is_minded:
        back = button(words("button-come-back"), buttons.ComeBack(address), "success")
        return Page(TableScene(scenes.board(public)), words("hand-minded"), [[back]])
    if private.choosing.menu == "goal":
        return Page(RulesScene("goal"), words("lesson-goal"), [_next(private, address, 0)])
    if held := private.held:
        rows = [_next(private, address, held.number)]
        return Page(scenes.whole(public, held), story.sentence(public, held), rows, held)
    if not private.is_awaited:
        return _waiting(private, address, is_the_table)
    if private.view is None:
        return _curtain(private, address)
    return _decision(private, private.view, address, is_the_table)


def _next(private: Private, address: Address, number: int) -> Row:
    public = private.public
    following = labels.sign(public.awaited or private.holder)
    return [button(f"{following} ➡️", buttons.Move(address, public.step, Action.NEXT, str(number)), "success")]


def _curtain(private: Private, address: Address) -> Page:
    words, holder = Words(private.public.language), private.holder
    key = "hand-curtain-little" if holder.is_little else "hand-curtain"
    command = buttons.Move(address, private.public.step, Action.PEEK)
    peek = button(words("button-peek", sign=labels.sign(holder)), command, "primary")
    return Page(CurtainScene(holder.character), words(key, who=labels.seat_name(words, holder)), [[peek]])


def _waiting(private: Private, address: Address, is_the_table: bool) -> Page:
    public, holder, view = private.public, private.holder, private.view
    words, cards = Words(public.language), view.hand if view else ()
    prompt = words(f"lesson-{public.lesson.says}") if public.lesson else standing.awaited_line(public)
    reactions = [
        button(labels.REACTIONS[each], buttons.React(address, each, public.step))
        for each in get_args(Reaction)
    ]
    rows: list[Row] = [] if public.lesson else [reactions]
    if not public.settings.pictures:
        return Page(None, prompt, rows, cards=cards)
    attack = _latest_move(private) if isinstance(public.view.pending, Attack) else None
    if (
        attack and attack.kind == "attack" and attack.who.seat is holder
    ):  # The hand is a card short meanwhile.
        return Page(scenes.whole(public, attack), prompt, rows, attack, "", cards)
    if fresh := _fresh(private, is_the_table):
        return Page(scenes.whole(public, fresh), prompt, rows, fresh, story.sentence(public, fresh), cards)
    loss = _last_loss(private)
    board, band = scenes.board(public), scenes.moment(public, loss)
    if view is None:
        return Page(TableScene(board, band), prompt, rows, loss)
    # Bright cards would look like their turn to a child who cannot read.
    faces = scenes.faces(public, holder, cards, lit=() if holder.is_little else None)
    scene = HandScene(board, holder.character, faces, band)
    return Page(scene, prompt, rows, loss, story.sentence(public, loss) if loss else "", cards)


def _decision(private: Private, view: View, address: Address, is_the_table: bool) -> Page:
    public, holder, guide = private.public, private.holder, Guide(private, view)
    rows, prompt = hand_keys.HandKeys(private, view, guide, address).rows(), _prompt(private, view)
    note = _hint(private, guide)
    if not (public.settings.pictures or isinstance(view.public.pending, Waking)):
        return Page(None, prompt, rows, None, note, view.hand)
    if private.choosing.menu in ("knight", "potion"):
        owners = tuple(
            Place(seat.character, tuple(queens)) for seat, queens in hand_keys.targets(private, view)
        )
        targets = TargetsScene(holder.character, private.choosing.menu, owners, public.points_count)
        return Page(targets, prompt, rows, None, note, view.hand)

    latest = _latest_move(private)
    leads_here = view.public.pending or (latest and latest.kind == "jester_card")
    shows = latest if leads_here else _last_loss(private) or _fresh(private, is_the_table)
    note = note or _news(private, shows, is_the_table)
    if isinstance(view.public.pending, Waking):
        asleep = tuple(bed in view.public.asleep for bed in range(1, view.public.bed_count + 1))
        return Page(
            BedsScene(holder.character, asleep, scenes.moment(public, shows)), prompt, rows, shows, note
        )
    lit = guide.places() | set(private.choosing.ticked) if guide.moves else None
    cards = scenes.faces(public, holder, view.hand, private.choosing.ticked, lit)
    if guide.keeps_sum_secret:  # The rest of the sum is among the others, so none is dimmed.
        cards = tuple(replace(face, light="") if face.light == "dim" else face for face in cards)
    scene = HandScene(scenes.board(public), holder.character, cards, scenes.moment(public, shows))
    return Page(scene, prompt, rows, shows, note, view.hand)


def _news(private: Private, shows: Happening | None, is_the_table: bool) -> str:
    """What the picture shows; or, if the holder did that and has no table to look at, what came after."""
    public, holder = private.public, private.holder
    if shows and public.view.pending:
        is_told = shows.kind in ("king", "attack") or shows.number <= holder.seen
        return "" if is_told else story.sentence(public, shows)
    last = public.story[-1] if is_the_table and public.story else None
    if last and last.who.seat is not holder and (shows is None or shows.who.seat is holder):
        return story.sentence(public, last)
    return story.sentence(public, shows) if shows else ""


def _latest_move(private: Private) -> Happening | None:
    return next((each for each in reversed(private.public.story) if each.kind not in SEAT_CHANGES), None)


def _fresh(private: Private, is_the_table: bool) -> Happening | None:
    """The latest moment for this hand since its holder last moved or tapped Next."""
    holder = private.holder
    unseen = (each for each in reversed(private.public.story) if each.is_moment and each.number > holder.seen)
    return next((each for each in unseen if is_the_table or each.concerns(holder)), None)


def _last_loss(private: Private) -> Happening | None:
    return next(reversed(moments.losses(private.public.story, private.holder)), None)


def _prompt(private: Private, view: View) -> str:
    public, menu = private.public, private.choosing.menu
    words = Words(public.language)
    if public.lesson:
        return words(
            "lesson-target"
            if menu
            else "lesson-hinted"
            if private.choosing.hinted
            else f"lesson-{public.lesson.says}"
        )
    who = labels.seat_name(words, private.holder)
    match view.public.pending:
        case Waking():
            after_rose = any(isinstance(last, events.QueenWoke) for last in view.public.story[-1:])
            return words("ask-rose-bed" if after_rose else "ask-bed", who=who)
        case Attack(card=card, queen=queen):
            return words(
                "ask-dragon" if card is Card.KNIGHT else "ask-wand", who=who, **labels.queen_name(queen)
            )
    if menu:
        return words(f"ask-menu-{menu}")
    return words("ask-own-sums" if private.holder.adding is Adding.ALONE else "ask-turn", who=who)


def _hint(private: Private, guide: Guide) -> str:
    public, hint = private.public, guide.hint
    if hint is None:
        return ""
    words = Words(public.language)
    if guide.keeps_sum_secret:
        return f"💡 {words('hint-find-the-sum')}"
    named: dict[str, str | int] = {"bed": hint.bed or 0}
    named |= labels.queen_name(hint.queen) if hint.queen else {}
    named |= {} if hint.seat is None else {"who": labels.seat_name(words, public.seats[hint.seat])}
    return f"💡 {words(f'hint-{hint.reason}', **named)}"
