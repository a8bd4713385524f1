"""A child's progress in adding. It holds only counts, and no log."""

from msgspec import Struct

from tgbot.table.model.stages import Adding


class Tally(Struct, omit_defaults=True):
    """The latest answers at one step, up to ten of them."""

    step: Adding = Adding.WATCH
    answers: int = 0
    first_tries: int = 0
    misses_in_a_row: int = 0


class Houses(Struct, omit_defaults=True):
    lit: dict[str, int] = {}
    """How many times each sum, such as `4+2`, was right at the first try."""
    missed: dict[str, int] = {}
    """How many times each was not, since it last was."""
    celebrated: list[int] = []
    """The finished houses that the child has been cheered for."""
    tally: Tally | None = None
    offer: Adding | None = None
    """The step that the parent is being offered."""
    outgrown: list[Adding] = []
    """The steps after which the next one has been offered already."""
