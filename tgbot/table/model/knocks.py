"""With ALLOWED_CHATS: the chats that have asked to be let in, and the answers. One record holds them all."""

from typing import Literal, TypeAlias

from msgspec import Struct

Answer: TypeAlias = Literal["in", "no"]


class Knock(Struct):
    chat: int
    name: str
    """A person's first name, or a group's title."""
    language: str
    at: float
    answer: Answer | None = None


class Asked(Struct, frozen=True):
    """A question that was sent. It outlasts /forget, so it holds checksums too short to tell an id."""

    at: float
    chat: int
    knocker: int


class Knocks(Struct):
    knocks: list[Knock] = []
    asked: list[Asked] = []
    languages: dict[int, str] = {}
    """The phone's language of each person who is listed by their own id, and so gets the questions."""

    @property
    def key(self) -> str:
        return "knocks"

    @property
    def let_in(self) -> set[int]:
        return {knock.chat for knock in self.knocks if knock.answer == "in"}

    def of(self, chat: int) -> Knock | None:
        return next((knock for knock in self.knocks if knock.chat == chat), None)
