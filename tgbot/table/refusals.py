"""Why a table says no. Illegal moves are refused by `core` itself."""

from enum import StrEnum, auto


class Why(StrEnum):
    STALE = auto()
    ALREADY_PLAYING = auto()
    GAME_OVER = auto()
    FULL = auto()
    ALREADY_SEATED = auto()
    JOIN_FIRST = auto()
    TOO_FEW = auto()
    NOT_YOUR_SEAT = auto()
    MASCOT_TAKEN = auto()
    UNNAMED_TWIN = auto()
    TOO_MANY_CHILDREN = auto()
    NOT_PLAYING = auto()
    LEFT_THE_GAME = auto()
    TAKE_A_SEAT = auto()
    SEAT_IS_KEPT = auto()
    NOT_YOUR_QUESTION = auto()
    PAUSED = auto()
    NOT_YOUR_TURN = auto()
    YOUR_OWN_TURN = auto()
    NO_ONE_TO_ROB = auto()
    NO_ONE_TO_LULL = auto()
    RIVALS = auto()
    PROTECTED = auto()
    RIVALS_AND_PROTECTED = auto()
    DRAGON_WAITS = auto()
    WAND_WAITS = auto()
    NEEDS_DRAGON = auto()
    NEEDS_WAND = auto()
    FOLLOW_THE_LESSON = auto()


class Refused(Exception):
    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why
