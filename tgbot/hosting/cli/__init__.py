"""The `sleeping-queens` command. Each subcommand imports what it needs when it runs, so all start quickly."""

import os

import typer

from tgbot.common.streams import tolerate_any_text
from tgbot.hosting.cli.arena import arena
from tgbot.hosting.cli.backups import backup, restore, take_over
from tgbot.hosting.cli.common import Language
from tgbot.hosting.cli.hosting import demo, doctor, run
from tgbot.hosting.cli.replay import replay
from tgbot.hosting.cli.setup import setup


def _options(language: Language = None) -> None:
    """This callback lets `--language` come before the subcommand as well as after it."""


def main() -> None:
    # An antivirus may set this to a file that cannot be opened. Its keys would also give the token away.
    os.environ.pop("SSLKEYLOGFILE", None)
    tolerate_any_text()
    app = typer.Typer(
        help="Sleeping Queens for Telegram. Settings come from the environment or a .env file.",
        callback=_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for command in (setup, run, demo, doctor, backup, restore, take_over, replay, arena):
        app.command()(command)
    app(prog_name="sleeping-queens")
