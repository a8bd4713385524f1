"""A link, with a QR code for the phone's camera."""

import io

import segno
from rich.console import Console

from tgbot.common.streams import can_show


def show_link(link: str) -> None:
    code = io.StringIO()
    segno.make_qr(link, error="L").terminal(code, border=2, compact=True)
    console = Console(highlight=False, markup=False, soft_wrap=True)
    console.print()
    if can_show(code.getvalue()):
        # A camera wants dark on light, whatever the terminal's own colours.
        console.print(code.getvalue(), style="bright_white on black", end="")
    console.print(link)
