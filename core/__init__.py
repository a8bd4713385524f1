"""Sleeping Queens, the game alone: no I/O, no clock and no words for players.

`deal` gives a state, `apply` gives the next, and `view` gives what one seat may see of it. Every value is
immutable. What happened is told in `core.events`, and why a move was refused in `core.refusals`.
"""

from core import events, refusals
from core.cards import Card
from core.computers.hint import Hint, hint
from core.computers.levels import Level, choose
from core.computers.reasons import Reason
from core.dealing import deal
from core.engine import apply
from core.legal import legal_moves
from core.moves import Allow, Defend, Discard, Move, PlayJester, PlayKing, PlayKnight, PlayPotion, Wake
from core.queens import Queen
from core.refusals import IllegalMove
from core.rules import Rule
from core.state import Attack, State, Waking
from core.together import Night, candles_for
from core.views import PublicView, View, public_view, view

__all__ = [
    "Allow",
    "Attack",
    "Card",
    "Defend",
    "Discard",
    "Hint",
    "IllegalMove",
    "Level",
    "Move",
    "Night",
    "PlayJester",
    "PlayKing",
    "PlayKnight",
    "PlayPotion",
    "PublicView",
    "Queen",
    "Reason",
    "Rule",
    "State",
    "View",
    "Wake",
    "Waking",
    "apply",
    "candles_for",
    "choose",
    "deal",
    "events",
    "hint",
    "legal_moves",
    "public_view",
    "refusals",
    "view",
]
