"""The subcommands that save the store to a file, load it again, and hand it to another bot."""

from pathlib import Path
from typing import Annotated

import typer

from tgbot.hosting.cli.common import Language, explained


def backup(
    file: Path,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace FILE if it exists.")] = False,
    language: Language = None,
) -> None:
    """Save every game, setting and hall of fame to FILE. The bot may keep running."""
    import asyncio

    from tgbot.common.config import load_config
    from tgbot.hosting.backup import save

    with explained():
        typer.echo(" ".join(map(str, asyncio.run(save(load_config(), file, overwrite=overwrite)))))


def restore(
    file: Path,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace records that differ.")] = False,
    missing: Annotated[bool, typer.Option("--missing", help="Load only what the store has lost.")] = False,
    language: Language = None,
) -> None:
    """Load a backup into either store. The whole FILE is checked before anything is written."""
    import asyncio

    from tgbot.common.config import load_config
    from tgbot.common.host import Phrase, SetupError
    from tgbot.hosting.backup import Conflicts, load

    with explained():
        if overwrite and missing:
            raise SetupError(Phrase("host-restore-one-option"))
        conflicts = Conflicts.OVERWRITE if overwrite else Conflicts.KEEP if missing else Conflicts.REFUSE
        typer.echo(" ".join(map(str, asyncio.run(load(load_config(), file, conflicts)))))


def take_over(language: Language = None) -> None:
    """Give the Redis database, with its albums and games, to the bot of BOT_TOKEN. Stop the old bot first."""
    import asyncio

    from tgbot.common.config import load_config
    from tgbot.hosting.store import owner

    with explained():
        typer.echo(asyncio.run(owner.take_over(load_config())))
