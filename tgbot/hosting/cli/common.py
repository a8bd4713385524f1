"""What the subcommands for hosts share: `--language`, and how a failure is told."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer


def _choose(code: str | None) -> None:
    if code is None:
        return
    from tgbot.common.host import choose_language
    from tgbot.common.words import language_of, languages

    if not code.lower().startswith(chosen := language_of(code)):
        raise typer.BadParameter(f"choose from {', '.join(languages())}")
    choose_language(chosen)


Language = Annotated[
    str | None,
    typer.Option("--language", callback=_choose, metavar="en|ru", help="Default: the system's language."),
]
"""Declaring a parameter of this type is enough: the choice is made before the command runs."""


@contextmanager
def explained() -> Iterator[None]:
    """End a failure with one line of advice, or with a trace that quotes no values."""
    import logging

    from tgbot.common.host import Phrase, SetupError
    from tgbot.common.logs import set_up_logs

    set_up_logs("WARNING", "window")
    try:
        yield
    except typer.Exit:
        raise
    except SetupError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    except Exception:
        logging.getLogger(__name__).critical(Phrase("host-error-fatal"), exc_info=True)
        raise typer.Exit(1) from None
