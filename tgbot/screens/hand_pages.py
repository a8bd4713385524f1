"""The pages of a hand. Each is one thing: a moment, the curtain, a wait or a decision."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from core import Attack, Card, View, Waking
from tgbot.common.words import Words
from tgbot.screens import buttons, hand_keys, labels, scenes, standing, story, sums
from tgbot.screens.callback_data import Address
from tgbot.screens.guide import Guide
from tgbot.screens.page import Page
from tgbot.screens.pictures.scenes import BareScene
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
from tgbot.table.story import Happening
from tgbot.table.views import Private


def page(private: Private, address: Address) -> Page:
    public, words = private.public, Words(private.public.language)
    if public.paused:
        resume = button(words("button-resume"), buttons.Pause(address, False), "primary")
        return _table(private, words("table-paused"), [[resume]])
    if private.holder.is_minded:
        back = button(words("button-come-back"), buttons.ComeBack(address), "success")
        return _table(private, words("hand-minded"), [[back]])
    if private.choosing.menu == "goal":
        return Page(RulesScene("goal"), words("lesson-goal"), [_next(private, address, 0)])
    if private.held:
        return _held(private, private.held, address)
    if not private.is_awaited:
        return _waiting(private, address)
    if private.view is None:
        return _curtain(private, address)
    return sums.question(private, private.view, address) or _decision(private, private.view, address)


def _table(private: Private, prompt: str, rows: list[Row]) -> Page:
    """A page that shows everything but the holder's cards."""
    public, holder = private.public, private.holder
    scene = TableScene(scenes.board(public), scenes.band(public, holder), scenes.cheers(public, holder))
    return Page(scene, prompt, rows, public.latest, _news(private))


def _held(private: Private, held: Happening, address: Address) -> Page:
    """The game may go on behind a moment, so its newest move is told."""
    public, rows = private.public, [_next(private, address, held.number)]
    scene = replace(
        scenes.moment(public, held),
        cheers=scenes.cheers(public, held.who.seat) if held.who.seat.user == private.holder.user else (),
    )
    news = [public.latest] if public.latest and public.latest is not held else []
    return Page(scene, story.sentence(public, held), rows, held, news)


def _next(private: Private, address: Address, number: int) -> Row:
    public = private.public
    following = labels.sign(public.awaited or private.holder)
    return [button(f"{following} ➡️", buttons.Move(address, public.step, Action.NEXT, str(number)), "success")]


def _curtain(private: Private, address: Address) -> Page:
    """Its button is not green, or the child who has just moved would lift it."""
    public, words, holder = private.public, Words(private.public.language), private.holder
    key = "hand-curtain-little" if holder.is_little else "hand-curtain"
    peek = button(
        words("button-peek", sign=labels.sign(holder)),
        buttons.Move(address, public.step, Action.PEEK),
        "primary",
    )
    prompt = words(key, who=labels.seat_name(words, holder))
    return Page(CurtainScene(holder.character), prompt, [[peek]], news=_news(private))


def _waiting(private: Private, address: Address) -> Page:
    public, holder, view, latest = private.public, private.holder, private.view, private.public.latest
    words, cards = Words(public.language), view.hand if view else ()
    prompt = words(f"lesson-{public.lesson.says}") if public.lesson else standing.awaited_line(public)
    rows = [] if public.lesson else [_reactions(private, address)]
    cheers, band = scenes.cheers(public, holder), scenes.band(public, holder)
    is_fresh = latest is not None and all(
        latest.number > seat.seen for seat in public.seats if seat.user == holder.user
    )
    if latest and latest.fills_a_page and is_fresh and band and not band.earlier and not band.candle:
        return Page(replace(band, cheers=cheers), prompt, rows, latest, _news(private), cards=cards)
    if view is None:
        return _table(private, prompt, rows)
    faces = scenes.faces(public, holder, cards)
    scene = HandScene(scenes.board(public), holder.character, faces, band, waiting=True, cheers=cheers)
    return Page(scene, prompt, rows, latest, _news(private), cards=cards)


def _reactions(private: Private, address: Address) -> Row:
    cheered = _to_cheer(private)
    step, seat = private.public.step, cheered.who.seat.id if cheered else 0
    return [
        button(labels.REACTIONS[each], buttons.React(address, each, seat, step))
        for each in get_args(Reaction)
    ]


def _to_cheer(private: Private) -> Happening | None:
    """The last move, if it is a waking, a defence or a sum made on another phone."""
    latest = private.public.latest
    return latest if latest and latest.earns_cheers and latest.who.seat.user != private.holder.user else None


def _decision(private: Private, view: View, address: Address) -> Page:
    public, holder, choosing, guide = private.public, private.holder, private.choosing, Guide(private, view)
    is_first_page = not (view.public.pending or choosing.menu or choosing.is_counting)
    # Whoever moves next would never get to clap otherwise.
    reactions = [_reactions(private, address)] if is_first_page and _to_cheer(private) else []
    rows = hand_keys.HandKeys(private, view, guide, address).rows(spare=len(reactions)) + reactions
    prompt, advice = _prompt(private, view, guide), _hint(private, guide) or sums.advice(private, view)
    cards = scenes.faces(public, holder, view.hand, choosing.ticked, guide.places())
    band, cheers = scenes.band(public, holder), scenes.cheers(public, holder)
    scene: BareScene
    shown: Sequence[Card]
    if choosing.menu in ("knight", "potion"):
        owners = [Place(seat.character, tuple(queens)) for seat, queens in hand_keys.targets(private, view)]
        scene = TargetsScene(holder.character, choosing.menu, tuple(owners), public.points_count)
        return Page(scene, prompt, rows, advice=advice, cards=view.hand)
    if choosing.mismatch:
        return Page(sums.mismatch(private, view, cards), prompt, rows, advice=advice, cards=view.hand)
    if isinstance(view.public.pending, Waking):
        asleep = tuple(bed in view.public.asleep for bed in range(1, view.public.bed_count + 1))
        scene, shown = BedsScene(holder.character, asleep, band, cheers), ()
    else:
        scene = HandScene(scenes.board(public), holder.character, cards, band, cheers=cheers)
        shown = view.hand
    is_in_prompt = public.latest and public.latest.kind == "king" and not public.lesson
    return Page(scene, prompt, rows, public.latest, [] if is_in_prompt else _news(private), advice, shown)


def _news(private: Private) -> list[Happening]:
    """On their turn a player is told all that has happened since their last. A watcher is told the latest."""
    public, holder = private.public, private.holder
    news = (
        moments.missed(public.story, holder) if private.is_awaited else moments.losses(public.story, holder)
    )
    newest = [each for each in (public.latest, *public.story[-1:]) if each]
    return sorted({each.number: each for each in (*news, *newest)}.values(), key=lambda each: each.number)


def _prompt(private: Private, view: View, guide: Guide) -> str:
    public, choosing, latest = private.public, private.choosing, private.public.latest
    words = Words(public.language)
    if public.lesson and choosing.menu != "give_up":
        if public.lesson.says == "sum" and private.holder.adding is Adding.TOTAL:
            return words("lesson-sum-asked")
        return words("lesson-hinted" if choosing.hinted else f"lesson-{public.lesson.says}")
    who = labels.seat_name(words, private.holder)
    match view.public.pending:
        case Waking() if latest and latest.kind == "king":
            return words("ask-king-bed", who=who, king=latest.king or "any")
        case Waking():
            return words("ask-rose-bed" if latest and latest.kind == "woke" else "ask-bed", who=who)
        case Attack(card=card, queen=queen) if choosing.menu == "give_up":
            return words(f"ask-give-up-{card}", **labels.queen_name(queen))
        case Attack() if latest and private.holder.is_little:
            return story.sentence(public, latest)
        case Attack(card=card):
            return words(f"ask-answer-{card}", who=who)
    if choosing.menu:
        return words(f"ask-menu-{choosing.menu}")
    if choosing.mismatch:
        return words("ask-try-again")
    if private.holder.adding is Adding.ALONE:
        return words("ask-find-the-sum" if guide.offers_a_search else "ask-own-sums", who=who)
    return words("ask-turn", who=who)


def _hint(private: Private, guide: Guide) -> str:
    public, hint = private.public, guide.hint
    if hint is None:
        return ""
    words = Words(public.language)
    if guide.sum_to_find:
        return f"💡 {words(guide.nudge)}"
    named: dict[str, str | int] = {"bed": hint.bed or 0}
    named |= labels.queen_name(hint.queen) if hint.queen else {}
    named |= {} if hint.seat is None else {"who": labels.seat_name(words, public.seats[hint.seat])}
    return f"💡 {words(f'hint-{hint.reason}', **named)}"
