"""The illustrated pages of the rules. Each is two or three strips, read from left to right like a comic."""

from typing import TypeAlias, assert_never

from core import Rule
from core.queens import CLASSIC_QUEENS
from tgbot.screens.pictures import pieces
from tgbot.screens.pictures.canvas import MARGIN, WIDTH, Box, Layers, Layout, Panel, Sticker, foot
from tgbot.screens.pictures.drawings import Drawing, symbol
from tgbot.screens.pictures.moments import moment
from tgbot.screens.pictures.scenes.play import Face, Moment, RulesScene

Item: TypeAlias = tuple[Drawing | Moment, int]
"""A drawing, or a moment as a game shows it, with its width in pixels."""

_HEIGHT = 500
_COLOURS = ("#fff0c7", "#dff1ff", "#ffe6f0")


def page(scene: RulesScene) -> Layout:
    strips = _strips(scene)
    rows = Box(0, 0, WIDTH, foot(_HEIGHT).y + MARGIN).inset(MARGIN / 2).grid(1, len(strips))
    layers: list[Panel | Sticker] = []
    for strip, row, colour in zip(strips, rows, _COLOURS, strict=False):
        layers += [Panel(colour, row.inset(MARGIN / 2)), *_spread(strip, row.inset(12))]
    return Layout(_HEIGHT, layers, fine=True)


def _spread(strip: list[Item], box: Box) -> Layers:
    gap = min(28, (box.width - sum(width for _, width in strip)) / max(1, len(strip) - 1))
    left = box.x + (box.width + gap - sum(width + gap for _, width in strip)) / 2
    for shown, width in strip:
        cell = Box(left, box.y, width, box.height)
        yield from moment(shown, cell) if isinstance(shown, Moment) else [Sticker(shown, cell)]
        left += width + gap


def _card(name: str, width: int = 140, king: str = "") -> Item:
    return pieces.full_card(Face(name, king)), width


def _queen(name: str, width: int = 140, *, points: bool = False) -> Item:
    return pieces.queen_card(name, points=points), width


def _sign(text: str) -> Item:
    return pieces.numerals(text), 40


def _figure(name: str, width: int) -> Item:
    return symbol(name), width


def _played(card: Item, outcome: Moment) -> list[Item]:
    return [card, (outcome, 620)]


def _strips(scene: RulesScene) -> list[list[Item]]:
    then, trophy = _figure("arrow", 60), _figure("trophy", 110)
    match scene.page:
        case "goal":
            five = [_queen(name, 112) for name in ("cake", "ladybug", "rainbow", "moon", "starfish")]
            if not scene.points:
                return [[(Moment("woke", "fox", queen="cake"), 760)], [*five, then, trophy]]
            fifty = [_queen(name, 124, points=True) for name in ("heart", "cat", "pancake")]
            return [[*five, then, trophy], [*fifty, _sign("="), (pieces.coin(50), 110), then, trophy]]
        case "king":
            beds: list[Item] = [(pieces.long_bed(number), 190) for number in (1, 2, 3)]
            return [
                [_card("king", king="turtle"), *beds],
                [(pieces.long_bed(2), 140), (Moment("woke", "fox", queen="sunflower"), 620)],
            ]
        case "discards":
            away = [_figure("swap-arrows", 84), _figure("deck", 100)]
            return [
                [_card("9", 96), *away],
                [_card("5", 96), _card("5", 96), *away],
                [_card("3", 96), _sign("+"), _card("1", 96), _sign("="), _card("4", 96), *away],
            ]
        case "knight":
            return [
                _played(_card("knight"), Moment("stolen", "fox", "bear", queen="ladybug")),
                _played(_card("dragon"), Moment("defended", "bear", "fox", queen="ladybug", card="knight")),
            ]
        case "potion":
            return [
                _played(_card("potion"), Moment("slept", "fox", "bear", queen="moon", bed=6)),
                _played(_card("wand"), Moment("defended", "bear", "fox", queen="moon", card="potion")),
            ]
        case "jester":
            count = Moment("jester", "fox", "bear", card="2", circle=("fox", "bear", "bunny"))
            return [
                _played(_card("jester"), Moment("jester", "fox", card="dragon")),
                _played(_card("jester"), count),
            ]
        case "queens":
            return [
                [_queen("rose"), _sign("+"), (pieces.long_bed(7), 240), then, _queen("cake")],
                _played(_queen("cat"), Moment("quarrel", "fox", queen="dog", bed=4)),
            ]
        case "house":
            badges = [_figure(f"rule-{rule}", 164) for rule in Rule]
            return [badges[:4], badges[4:]]
        case "together":
            team = [_figure(f"queen-{queen}", 72) for queen in CLASSIC_QUEENS]
            a_sum = [_card("3", 96), _sign("+"), _card("1", 96), _sign("="), _card("4", 96)]
            return [
                team,
                [_card("9", 96), then, _figure("candle-out", 110)],
                [*a_sum, then, _figure("candle-saved", 110)],
            ]
        case _:
            assert_never(scene.page)
