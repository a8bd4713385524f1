"""Reactions, as their receiver sees them: the sender's animal, and what it sends."""

from tgbot.screens.pictures.canvas import Box, Layers, Panel
from tgbot.screens.pictures.pieces import figure
from tgbot.screens.pictures.scenes.play import Cheer


def cheers(sent: tuple[Cheer, ...], strip: Box) -> Layers:
    for cheer, cell in zip(sent, strip.centred(len(sent), 2.3 * strip.height), strict=True):
        bubble = cell.middle(cell.width - 8, min(cell.height - 4, cell.width / 2))
        sender, reaction = bubble.part(6, 2, 94, 98).grid(2)
        yield Panel("#fff", bubble, int(bubble.height // 2))
        yield figure(f"{cheer.sender}-joy", sender)
        yield figure(f"reaction-{cheer.reaction}", reaction)
