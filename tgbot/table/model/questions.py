"""What the bot asks before it ends a game, changes who sits at it, or names a child."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tgbot.table.characters import Mascot

QuestionKind: TypeAlias = Literal["stop", "leave", "seat", "name"]


class Question(Struct, omit_defaults=True):
    """Something that the bot has asked one person. Only they can answer."""

    kind: QuestionKind
    user: int
    """It is 0 for an admin who speaks as the group."""
    at: float
    then: str = ""
    """For whom a new game opens, once this one is stopped."""
    in_private: bool = False
    """Whether it is about a group's game, and is asked in the person's private chat."""
    seat: int = 0
    """The id of the seat that would be taken."""
    child: int = 0
    """The id of the child who is being named."""
    mascot: Mascot | None = None
    """The animal of that seat or child."""
    answered: bool = False
    """Whether a name has been given, which a second reply may still correct."""

    @property
    def message_name(self) -> str:
        """The name of the live message that shows it. A person has one question of a kind in each chat."""
        return f"{self.kind}:{self.user}:{self.child}" + (":private" if self.in_private else "")
