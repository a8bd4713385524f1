"""A sum to work out, in words and as a scene: on a hand, and in a queen's riddle."""

from collections.abc import Sequence

from core import IllegalMove, Rule, View, refusals
from core.discards import pattern
from tgbot.common.words import Words
from tgbot.screens import buttons, labels
from tgbot.screens.callback_data import Address
from tgbot.screens.page import Page
from tgbot.screens.pictures.scenes.play import Face
from tgbot.screens.pictures.scenes.sums import Amount, SumScene
from tgbot.screens.screen import button, keyboard
from tgbot.table import sums
from tgbot.table.actions import Action
from tgbot.table.characters import Character
from tgbot.table.sums import Problem
from tgbot.table.views import Private


def written(problem: Problem) -> str:
    *addends, total = ("?" if number is None else str(number) for number in problem.shown)
    return f"{' + '.join(addends)} = {total}"


def scene(
    holder: Character, problem: Problem, tried: Sequence[int], cards: Sequence[Face], queen: str = ""
) -> SumScene:
    """A wrong answer, `tried`, is drawn beside the amount that it should have come to."""
    *addends, total = problem.shown
    known = tuple(number for number in addends if number)
    amounts: tuple[Amount, ...]
    if not tried:
        amounts = (Amount(known, wanted=total or 0),)
    elif total is None:
        amounts = (Amount(known), Amount(tuple(tried), named=True))
    else:
        amounts = (Amount((*known, *tried), named=True), Amount((total,), named=True))
    return SumScene(holder, problem.shown, amounts, tuple(cards), queen)


def prompt(words: Words, who: str, problem: Problem, tried: Sequence[int]) -> str:
    """The sum is written out, since pictures may be off."""
    if tried:
        return words("sum-again", sum=written(problem))
    if len(problem.hidden) > 1:
        return words("sum-which-two", who=who, total=problem.total)
    return words(
        "sum-how-many" if problem.shown[-1] is None else "sum-missing", who=who, sum=written(problem)
    )


def question(private: Private, view: View, address: Address) -> Page | None:
    """The page of the sum that the holder has chosen, if they are to work it out. Every answer is green."""
    public, holder, tried = private.public, private.holder, private.choosing.wrong[-1:]
    if (problem := sums.asked(view, private.choosing, holder.adding)) is None:
        return None
    words = Words(public.language)
    answers = [
        button(str(number), buttons.Move(address, public.step, Action.ANSWER, str(number)), "success")
        for number in problem.answers
    ]
    back = button(words("button-back"), buttons.Move(address, public.step, Action.BACK))
    return Page(
        scene(holder.character, problem, tried, [Face(str(number)) for number in problem.answers]),
        prompt(words, labels.seat_name(words, holder), problem, tried),
        keyboard([answers, [None if public.lesson else back]]),
        advice="" if public.settings.pictures else counters(problem),
    )


def counters(problem: Problem) -> str:
    """The things to count, where pictures are off."""
    *addends, total = problem.shown
    known = [number for number in addends if number]
    dots = [colour * number for colour, number in zip("🔴🔵🟡🟣", known, strict=False)]
    return " ".join([*dots, "⚪" * ((total or 0) - sum(known))]).strip()


def mismatch(private: Private, view: View, cards: Sequence[Face]) -> SumScene:
    """What the smaller of the ticked numbers come to, beside the largest."""
    largest, *addends = _falling(view, private.choosing.mismatch)
    return scene(private.holder.character, Problem(tuple(addends), (len(addends),)), [largest], cards)


def advice(private: Private, view: View) -> str:
    """Why the ticked numbers cannot be swapped, where there is something to say."""
    words, choosing = Words(private.public.language), private.choosing
    if choosing.mismatch:
        largest, *addends = _falling(view, choosing.mismatch)
        if len(addends) == 1:
            return words("sum-not-a-pair")
        return words("sum-mismatch", sum=" + ".join(map(str, addends)), total=sum(addends), card=largest)
    try:
        pattern(sums.cards_at(view, choosing.ticked), view.public.rules)
    except IllegalMove as refusal:
        if isinstance(refusal, refusals.NeedsRule) and refusal.rule is Rule.BOTH_SIDES:
            rule = labels.rule_name(words, refusal.rule)
            return words("sum-needs-rule", sum=labels.equation(words, refusal.pattern), rule=rule)
    return ""


def _falling(view: View, places: Sequence[int]) -> list[int]:
    return sorted((card.number for card in sums.cards_at(view, places)), reverse=True)
