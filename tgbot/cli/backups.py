"""The subcommands that save the store to a file and load it again."""

from pathlib import Path
from typing import Annotated

import typer

from tgbot.cli.common import Language, explained


def backup(
    file: Path,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace FILE if it exists.")] = False,
    language: Language = None,
) -> None:
    """Save every game, setting and hall of fame to FILE. The bot may keep running."""
    import asyncio

    from tgbot.backup import save
    from tgbot.config import load_config

    with explained():
        typer.echo(asyncio.run(save(load_config(), file, overwrite=overwrite)))


def restore(
    file: Path,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace records that differ.")] = False,
    language: Language = None,
) -> None:
    """Load a backup into either store. The whole FILE is checked before anything is written."""
    import asyncio

    from tgbot.backup import load
    from tgbot.config import load_config

    with explained():
        typer.echo(asyncio.run(load(load_config(), file, overwrite=overwrite)))
