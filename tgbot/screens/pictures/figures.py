"""Queens, kings and characters at full length, put together from their parts in a pose."""

from typing import Literal, NamedTuple, TypeAlias

from tgbot.screens.pictures.drawings import Drawing, symbol, use
from tgbot.table.characters import Character

Mood: TypeAlias = Literal["calm", "joy", "surprise", "pout"]

PLAIN_KING = "cookie"
_ARMS_BY_MOOD: dict[Mood, float] = {"calm": 35, "joy": 118, "surprise": 80, "pout": 20}


class Pose(NamedTuple):
    """A queen's eyes and mouth from parts.svg, and how far each arm is raised, in degrees from hanging."""

    eyes: str
    mouth: str
    left: float
    right: float


STRETCHING = Pose("eyes-merry", "laugh", 132, 132)
WAVING = Pose("eyes-lashes", "laugh", 38, 128)
CHEERING = Pose("eyes-merry", "laugh", 112, 128)
STARTLED = Pose("eyes-wide", "gasp", 100, 100)
CROSS = Pose("eyes-cross", "frown", 22, 22)
YAWNING = Pose("eyes-shut", "yawn", 130, 130)
ASLEEP = Pose("eyes-shut", "smile", 0, 0)


def queen(name: str, pose: Pose) -> Drawing:
    """She wears her emblem on her skirt, to match her card and her button."""
    emblem = '<circle cx="50" cy="116" r="15" fill="#fff" stroke-width="1.2"/>' + use(name, 38, 104, 24, 24)
    return Drawing(f'<g transform="translate(2 1)">{_posed(name, pose)}{emblem}</g>', 104, 140)


def queen_in_bed(name: str, pose: Pose) -> Drawing:
    sitter = f'<g transform="translate(12 -17) scale(.76)" stroke-width="1.9">{_posed(name, pose)}</g>'
    bed = f'<use href="#bed-head"/>{sitter}<use href="#quilt"/>'
    return Drawing(f'<g transform="translate(0 18)" stroke-width="1.4">{bed}</g>', 100, 118)


def king(name: str) -> Drawing:
    """A King at full length, who rings a bell."""
    portrait = use(f"king-{name or PLAIN_KING}", 0, 0, 100, 140)
    markup = f'<use href="#royal-feet"/><use href="#ringing-arm"/>{portrait}'
    return Drawing(f'<g transform="translate(1 3)">{markup}</g>', 160, 154)


def character(name: Character, mood: Mood, arms: float | None = None) -> Drawing:
    raised = _ARMS_BY_MOOD[mood] if arms is None else arms
    return _standing(name, mood, raised, raised)


def waving(name: Character) -> Drawing:
    return _standing(name, "joy", 25, 112)


def _standing(name: Character, mood: Mood, left: float, right: float) -> Drawing:
    face = use(name if mood == "calm" else f"{name}-{mood}", 0, 0, 100, 100)
    markup = f'{_arms(f"{name}-arm", 35, 104, left, right)}<use href="#{name}-body"/>{face}'
    return Drawing(f'<g transform="translate(2 1)" stroke-width="2.6">{markup}</g>', 104, 149)


def mirrored(drawing: Drawing) -> Drawing:
    return drawing._replace(markup=f'<g transform="matrix(-1 0 0 1 {drawing.width} 0)">{drawing.markup}</g>')


def coloured(name: str, colour: str) -> Drawing:
    """A symbol that takes its colour from where it is used."""
    drawing = symbol(name)
    return drawing._replace(markup=f'<g color="{colour}">{drawing.markup}</g>')


def _posed(name: str, pose: Pose) -> str:
    parts = (f"{name}-body", pose.eyes, pose.mouth, f"{name}-hair")
    arms = _arms("arm", 33, 83, pose.left, pose.right)
    return "".join(f'<use href="#{part}"/>' for part in parts) + f'<g fill="url(#{name}-skin)">{arms}</g>'


def _arms(part: str, x: float, y: float, left: float, right: float) -> str:
    """The left shoulder is at (x, y), and the right one mirrors it."""
    return (
        f'<use href="#{part}" transform="translate({x} {y}) rotate({left})"/>'
        f'<use href="#{part}" transform="translate({100 - x} {y}) scale(-1 1) rotate({right})"/>'
    )
