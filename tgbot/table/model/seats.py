"""Who sits at a table, and on whose phone."""

from typing import Literal, TypeAlias

from msgspec import Struct

from core import Level, Queen
from core.rules import HAND_SIZE
from tgbot.table.characters import Character, Computer, Mascot
from tgbot.table.model.events import Role
from tgbot.table.model.keepsakes import Deed, Gift
from tgbot.table.model.person import Profile
from tgbot.table.model.stages import Adding

Reaction: TypeAlias = Literal["heart", "clap", "wow", "laugh"]
Finale: TypeAlias = Literal["", "moment", "cheer"]
"""A page between the last move and the result, or none."""


class Seat(Struct, omit_defaults=True):
    id: int
    """The id stays the same while other seats come and go."""
    mascot: Mascot
    user: int = 0
    """On whose phone the seat is played."""
    child: int = 0
    name: str = ""
    reads: bool = True
    adding: Adding = Adding.WATCH
    gift: Gift | None = None
    """What the seat's animal wears."""
    secret_cards: bool = False
    is_new: bool = False
    """Whether this is a child who has not played before."""

    computer: Computer | None = None
    """The face of a computer player. A seat that the computer only minds for someone has none."""
    level: Level | None = None
    """A seat has a level while the computer plays it, for itself or for someone."""
    vacant: bool = False
    """Whether the seat's person has left."""
    left_at: float = 0

    seen: int = 0
    """The number of the last event that this seat has seen."""
    moved: int = 0
    """The number of the last event before its person's latest move."""
    since: int = 0
    """The events up to this number were an earlier occupant's."""
    old_cards: int = HAND_SIZE
    """How many of its cards, from the left, it held before its latest move. The rest are new."""
    reaction: Reaction | None = None
    cheers: dict[int, Reaction] = {}
    """The reactions to its latest move, by the id of the seat that sent each."""

    kings: int = 0
    """How many Kings it has played, which picks the face of the next one."""
    deeds: dict[Deed, int] = {}
    """What its player has done in this game. A stand-in's moves are not among them, nor in the next three."""
    woken: list[Queen] = []
    brought: list[Queen] = []
    kings_met: list[str] = []

    # These are filled in when the game is counted.
    new_queens: list[Queen] = []
    new_silver: list[Queen] = []
    new_gold: list[Queen] = []
    new_gift: Gift | None = None
    """What a grown-up has collected. A child's gift is still in its box."""
    has_surprise: bool = False
    """Whether a box or news of the album waits for the player."""
    wins: int = 0
    """All the player's wins in this chat, or after a game of Together all their wins with a team."""

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def is_minded(self) -> bool:
        """The computer plays for a person, who has left or is away."""
        return self.role is Role.STAND_IN

    @property
    def is_little(self) -> bool:
        return not self.reads

    @property
    def role(self) -> Role:
        return Role.COMPUTER if self.computer else Role.STAND_IN if self.level else Role.PERSON

    @property
    def character(self) -> Character:
        return self.computer or self.mascot

    def take_after(self, profile: Profile) -> None:
        """Give the seat its player's name, choices and gift as they are today."""
        self.name, self.gift = profile.name, profile.keepsakes.worn
        self.reads, self.adding = profile.reads, profile.adding


class Phone(Struct, omit_defaults=True):
    """One user's window on a game. It may serve several seats."""

    user: int
    tapped_at: float
    private_cards: bool = False
    private_turns: bool | None = None
    """Whether it gets a private hand beside the one in the group. With None, the pace decides."""
    holder: int = 0
    """The seat that moved last on this phone."""
    call: int = 0
    """The number of the table's call that last told this phone of its turn."""
    finale: Finale = ""
    """The page that waits for the Next of a child who cannot read."""
