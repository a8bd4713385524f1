"""A link, with a QR code for the phone's camera."""

import segno
from rich.console import Console

from tgbot.common.streams import can_show

_QUIET_ZONE = 2
_HALVES = {(True, True): "█", (True, False): "▀", (False, True): "▄", (False, False): " "}


def show_link(link: str) -> None:
    console = Console(highlight=False, markup=False, soft_wrap=True)
    console.print()
    for row in drawn(link, blocks=can_show("".join(_HALVES.values()))):
        # A camera wants dark on light, whatever the terminal's own colours.
        console.print(row, style="bright_white on black")
    console.print(link)


def drawn(link: str, *, blocks: bool) -> list[str]:
    """Rows of text whose ink is the code's light part."""
    code = segno.make(link, error="L", micro=False)
    light = [[not dark for dark in row] for row in code.matrix_iter(border=_QUIET_ZONE)]
    if not blocks:
        return ["".join("##" if each else "  " for each in row) for row in light]
    light.append(light[-1])  # A code is an odd number of rows high, and a character holds two.
    pairs = zip(light[::2], light[1::2], strict=True)
    return ["".join(_HALVES[halves] for halves in zip(*pair, strict=True)) for pair in pairs]
