"""The `sleeping-queens` command. Each subcommand imports what it needs when it runs, so all start quickly."""

import typer

from tgbot.cli.arena import arena
from tgbot.cli.hosting import backup, demo, doctor, restore, run
from tgbot.cli.replay import replay


def main() -> None:
    app = typer.Typer(
        help="Sleeping Queens for Telegram. Settings come from the environment or a .env file.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for command in (run, demo, doctor, backup, restore, replay, arena):
        app.command()(command)
    app(prog_name="sleeping-queens")
