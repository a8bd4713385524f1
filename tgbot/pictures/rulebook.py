"""The illustrated pages of the rules. Each is a strip or two, read from left to right like a comic."""

from typing import TypeAlias

from core import Rule
from tgbot.pictures import pieces
from tgbot.pictures.canvas import MARGIN, WIDTH, Box, Layers, Panel, Picture, Sticker
from tgbot.pictures.drawings import Drawing, symbol
from tgbot.pictures.pieces import bed, numerals, queen_card
from tgbot.pictures.scenes import Face, RulesScene

Strip: TypeAlias = list[tuple[Drawing, int]]
"""Drawings, each with its width in pixels."""

_HEIGHT = 540
_COLOURS = ("#fff0c7", "#dff1ff", "#ffe6f0")


def page(scene: RulesScene) -> Picture:
    strips = _strips(scene)
    rows = Box(0, 0, WIDTH, _HEIGHT).inset(MARGIN / 2).grid(1, len(strips))
    layers: list[Panel | Sticker] = []
    for strip, row, colour in zip(strips, rows, _COLOURS, strict=False):
        layers += [Panel(colour, row.inset(MARGIN / 2)), *_spread(strip, row.inset(14))]
    return Picture(_HEIGHT, layers)


def _spread(strip: Strip, box: Box) -> Layers:
    gap = min(28, (box.width - sum(width for _, width in strip)) / (len(strip) - 1))
    left = box.x + (box.width + gap - sum(width + gap for _, width in strip)) / 2
    for drawing, width in strip:
        yield Sticker(drawing, Box(left, box.y, width, box.height))
        left += width + gap


def _strips(scene: RulesScene) -> list[Strip]:
    def card(name: str, width: int = 160, king: str = "") -> tuple[Drawing, int]:
        return pieces.full_card(Face(name, king)), width

    def queen(name: str, width: int = 160) -> tuple[Drawing, int]:
        return queen_card(name), width

    def sign(text: str, width: int = 40) -> tuple[Drawing, int]:
        return numerals(text), width

    def figure(name: str, width: int = 130) -> tuple[Drawing, int]:
        return symbol(name), width

    then = figure("arrow", 60)
    match scene.page:
        case "goal":
            five = ("cake", "ladybug", "rainbow", "moon", "starfish")
            fifty = [
                queen("heart", 124),
                queen("cat", 124),
                queen("pancake", 124),
                sign("="),
                sign("50", 100),
            ]
            return [
                [*(queen(name, 112) for name in five), then, figure("trophy", 100)],
                [*fifty, then, figure("trophy", 100)],
            ]
        case "king":
            return [
                [card("king", 160, "turtle"), then, (bed(3), 180), then, queen("sunflower")],
                [card("king", 160, "fire"), then, (bed(8), 180), then, queen("peacock")],
            ]
        case "discards":
            away = [then, figure("bin", 100)]
            return [
                [card("9", 108), *away],
                [card("5", 108), card("5", 108), *away],
                [card("3", 108), sign("+"), card("1", 108), sign("="), card("4", 108), *away],
            ]
        case "knight":
            return [
                [card("knight"), then, queen("ladybug"), then, figure("fox", 160)],
                [card("knight"), figure("stop", 70), card("dragon"), queen("ladybug")],
            ]
        case "potion":
            return [
                [card("potion"), then, queen("moon"), then, (bed(6), 180)],
                [card("potion"), figure("stop", 70), card("wand"), queen("moon")],
            ]
        case "jester":
            count = [sign("1", 30), figure("fox", 90), sign("2", 30), figure("bear", 90)]
            return [
                [card("jester", 130), then, card("dragon", 130), then, figure("again")],
                [card("jester", 130), card("2", 130), *count, figure("arrow", 44), (bed(5), 130)],
            ]
        case "queens":
            return [
                [queen("rose"), sign("+"), (bed(7), 180), then, queen("cake")],
                [queen("cat"), figure("spark", 110), queen("dog")],
            ]
        case "house":
            badges = [figure(f"rule-{rule}", 164) for rule in Rule]
            return [badges[:4], badges[4:]]
