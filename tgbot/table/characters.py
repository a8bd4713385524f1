"""Who can sit at a table: a person's animal, or a computer player's own face."""

from typing import Literal, TypeAlias, get_args

Mascot: TypeAlias = Literal["fox", "bear", "bunny", "frog", "owl"]
MASCOTS: tuple[Mascot, ...] = get_args(Mascot)

Computer: TypeAlias = Literal["chick", "robot", "wizard", "unicorn"]
COMPUTERS: tuple[Computer, ...] = get_args(Computer)

Character: TypeAlias = Mascot | Computer
