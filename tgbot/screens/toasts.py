"""Short private answers to a tap: why not, well done, and the hint."""

import core
from core import IllegalMove, events, refusals
from core.discards import pattern
from tgbot.model import Table
from tgbot.screens import labels, standing
from tgbot.screens.screen import Toast
from tgbot.table import play, views
from tgbot.table.refusals import Refused, Why
from tgbot.words import Words

_WORTH_A_PAUSE = (Why.NO_ONE_TO_ROB, Why.NO_ONE_TO_LULL, Why.DRAGON_WAITS, Why.WAND_WAITS)


def refusal(table: Table, error: Refused | IllegalMove) -> Toast:
    words = Words(table.language)
    if isinstance(error, IllegalMove):
        return _illegal(words, error)
    if error.why is Why.NOT_YOUR_TURN:
        return Toast(words("refused-not_your_turn", awaited=standing.awaited_line(views.public(table))))
    return Toast(words(f"refused-{error.why}"), alert=error.why in _WORTH_A_PAUSE)


def cheer(table: Table, happened: list[events.Event]) -> Toast | None:
    """For a sum that the player found alone."""
    for event in happened:
        if (
            isinstance(event, events.Discarded)
            and table.seats[event.seat].own_sums
            and play.is_sum(event, table.state)
        ):
            found = labels.equation(pattern(event.cards, table.state.rules))
            return Toast(Words(table.language)("toast-right-sum", sum=found))
    return None


def hint(table: Table, view: core.View) -> Toast:
    words, advice = Words(table.language), core.hint(view)
    named: dict[str, str | int] = {"bed": advice.bed or 0}
    if advice.queen:
        named |= labels.queen_name(advice.queen)
    if advice.seat is not None:
        named["who"] = labels.seat_name(words, table.seats[advice.seat])
    return Toast(
        f"💡 {_advice(words, view, advice.move)}\n{words(f'hint-{advice.reason}', **named)}", alert=True
    )


def _advice(words: Words, view: core.View, move: core.Move) -> str:
    match move:
        case core.PlayKing():
            return words("advice-king")
        case core.PlayJester():
            return words("advice-jester")
        case core.Wake(bed=bed):
            return words("advice-bed", bed=bed)
        case core.PlayKnight(queen=queen):
            return words("advice-knight", queen=labels.QUEENS[queen])
        case core.PlayPotion(queen=queen):
            return words("advice-potion", queen=labels.QUEENS[queen])
        case core.Discard(cards=cards):
            key = "advice-discard" if cards[0].number else "advice-trash"
            return words(key, cards=labels.equation(pattern(cards, view.public.rules)))
        case core.Defend():
            return words("advice-defend")
        case core.Allow():
            return words("advice-allow")


def _illegal(words: Words, error: IllegalMove) -> Toast:
    match error:
        case refusals.WrongSum(addends=addends):
            total, adding = sum(addends), " + ".join(map(str, addends))
            return Toast(
                words("illegal-sum" if total <= 10 else "illegal-big-sum", sum=adding, total=total),
                alert=True,
            )
        case refusals.NotAPair(cards=(first, second)) if first.number and second.number:
            total = first.number + second.number
            key = "illegal-two-numbers" if total <= 10 else "illegal-not-a-pair"
            return Toast(words(key, sum=f"{first} + {second}", total=total), alert=True)
        case refusals.NeedsRule(rule=rule, pattern=found):
            named = {"sum": labels.equation(found), "rule": labels.rule_name(words, rule)}
            return Toast(words("illegal-needs-rule", **named), alert=True)
        case refusals.EmptyBed():
            return Toast(words("illegal-empty-bed"))
    # No button leads to the other illegal moves, unless it is out of date.
    return Toast(words("refused-stale"))
