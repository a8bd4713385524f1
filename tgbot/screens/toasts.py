"""Short private answers to a tap: why it changed nothing."""

from core import IllegalMove, refusals
from tgbot.common.words import Words
from tgbot.screens import standing
from tgbot.screens.screen import Toast
from tgbot.table import views
from tgbot.table.model import Phase, Table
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


def _refused(words: Words, table: Table, why: Why) -> Toast:
    if why is Why.NOT_YOUR_TURN and table.awaited:
        return Toast(words("refused-not_your_turn", awaited=standing.awaited_line(views.public(table))))
    is_group_game = table.in_group and table.phase is Phase.PLAYING
    text = words(f"refused-{why}", awaited="", place="group" if is_group_game else "other")
    return Toast(text, alert=why in _WORTH_A_PAUSE)


def _illegal(words: Words, error: IllegalMove) -> Toast:
    match error:
        case refusals.EmptyBed():
            return Toast(words("illegal-empty-bed"))
        case refusals.RivalQueens():
            return Toast(words(f"refused-{Why.RIVALS}"), alert=True)
        case refusals.ProtectedQueen():
            return Toast(words(f"refused-{Why.PROTECTED}"), alert=True)
    # No button leads to the other illegal moves, unless it is out of date.
    return Toast(words(f"refused-{Why.STALE}", place="other"))
