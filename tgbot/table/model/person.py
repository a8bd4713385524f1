"""What follows a person from chat to chat. Kept until erased."""

from msgspec import Struct, field

from core import Level, Queen
from tgbot.table.characters import Mascot
from tgbot.table.model.houses import Houses
from tgbot.table.model.keepsakes import Keepsakes
from tgbot.table.model.stages import Adding


class Profile(Struct, kw_only=True):
    """What a grown-up and a child both have."""

    name: str = ""
    mascot: Mascot = "fox"
    reads: bool = True
    adding: Adding = Adding.WATCH
    album: list[Queen] = []
    wakings: dict[str, int] = {}
    """In how many games they have woken each queen."""
    kings: list[str] = []
    houses: Houses = field(default_factory=Houses)
    keepsakes: Keepsakes = field(default_factory=Keepsakes)


class Child(Profile):
    id: int
    secret_cards: bool = False
    chats: list[int] = []
    """The chats in which the child has had a seat, and which may therefore see their name."""


class Person(Profile):
    user: int
    private_cards: bool = False
    children: list[Child] = []
    children_added: int = 0
    """The last child's id, so that a removed child's is never given again."""
    opponents: list[Level] = []
    """The computer players of their last solo game."""
    has_played: bool = False
    chats: list[int] = []
    """Where they have sat down, so that /forget can find everything."""
    left: list[int] = []
    """The groups that the bot saw them leave, which no longer admit them to the private chat."""
    member_of: int = 0
    member_until: float = 0
    """These two are the allowed group that admits them to the private chat, and when to check again."""

    @property
    def key(self) -> str:
        return f"person:{self.user}"

    def child(self, child_id: int) -> Child | None:
        return next((child for child in self.children if child.id == child_id), None)

    def profile(self, child_id: int) -> Profile | None:
        """The profile of that child, or of the person themselves if the id is 0."""
        return self.child(child_id) if child_id else self
