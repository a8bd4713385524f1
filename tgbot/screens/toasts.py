"""Short private answers to a tap: why not, and well done."""

from core import IllegalMove, Rule, events, refusals
from core.discards import pattern
from tgbot.common.words import Words
from tgbot.screens import labels, standing
from tgbot.screens.screen import Toast
from tgbot.table import views
from tgbot.table.model import Adding, Phase, Table
from tgbot.table.refusals import Refused, Why

_WORTH_A_PAUSE = (
    Why.NO_ONE_TO_ROB,
    Why.NO_ONE_TO_LULL,
    Why.RIVALS,
    Why.PROTECTED,
    Why.RIVALS_AND_PROTECTED,
    Why.DRAGON_WAITS,
    Why.WAND_WAITS,
)


def refusal(table: Table, user: int, error: Refused | IllegalMove) -> Toast:
    """A child who cannot read never gets a dialog: they could not tell how to close it."""
    words, phone = Words(table.language), table.phone(user)
    toast = _illegal(words, error) if isinstance(error, IllegalMove) else _refused(words, table, error.why)
    is_little = phone and table.phase is Phase.PLAYING and views.holder_of(table, phone).is_little
    return Toast(toast.text) if is_little else toast


def cheer(table: Table, happened: list[events.Event]) -> Toast | None:
    """For a sum that the player found alone."""
    words = Words(table.language)
    for event in happened:
        if isinstance(event, events.Discarded) and table.seats[event.seat].adding is Adding.ALONE:
            found = pattern(event.cards, table.state.rules)
            if found.right:
                return Toast(words("toast-right-sum", sum=labels.equation(words, found)))
    return None


def _refused(words: Words, table: Table, why: Why) -> Toast:
    if why is Why.NOT_YOUR_TURN and table.awaited:
        return Toast(words("refused-not_your_turn", awaited=standing.awaited_line(views.public(table))))
    is_group_game = table.in_group and table.phase is Phase.PLAYING
    text = words(f"refused-{why}", awaited="", place="group" if is_group_game else "other")
    return Toast(text, alert=why in _WORTH_A_PAUSE)


def _illegal(words: Words, error: IllegalMove) -> Toast:
    match error:
        case refusals.WrongSum(addends=addends, total=total):
            return _wrong_sum(words, *addends, total)
        case refusals.NeedsRule(rule=Rule.PRODUCTS | Rule.RUNS, pattern=found):
            # The child was adding, and 2, 3, 6 is no triumph of multiplication.
            return _wrong_sum(words, *(card.number for card in found.left + found.right))
        case refusals.NeedsRule(rule=rule, pattern=found):
            named = {"sum": labels.equation(words, found), "rule": labels.rule_name(words, rule)}
            return Toast(words("illegal-needs-rule", **named), alert=True)
        case refusals.NotAPair(cards=(first, second)) if first.number and second.number:
            total = first.number + second.number
            key = "illegal-two-numbers" if total <= 10 else "illegal-not-a-pair"
            return Toast(words(key, sum=f"{first} + {second}", total=total), alert=True)
        case refusals.EmptyBed():
            return Toast(words("illegal-empty-bed"))
        case refusals.RivalQueens():
            return Toast(words(f"refused-{Why.RIVALS}"), alert=True)
        case refusals.ProtectedQueen():
            return Toast(words(f"refused-{Why.PROTECTED}"), alert=True)
    # No button leads to the other illegal moves, unless it is out of date.
    return Toast(words(f"refused-{Why.STALE}", place="other"))


def _wrong_sum(words: Words, *numbers: int) -> Toast:
    *addends, largest = sorted(numbers)
    named: dict[str, str | int] = {
        "sum": " + ".join(map(str, addends)),
        "total": sum(addends),
        "card": largest,
    }
    return Toast(words("illegal-sum" if sum(addends) <= 10 else "illegal-big-sum", **named), alert=True)
