"""The subcommands for whoever hosts the bot."""

from pathlib import Path
from typing import Annotated

import typer

from tgbot.hosting.cli.common import Language, explained
from tgbot.hosting.cli.setup import setup


def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="Without BOT_TOKEN, open the playground.")
    ] = False,
    or_setup: Annotated[bool, typer.Option("--or-setup", help="Without BOT_TOKEN, run setup first.")] = False,
    log_file: Annotated[
        Path | None, typer.Option(help="Write everything here, and not to the screen.")
    ] = None,
    language: Language = None,
) -> None:
    """Run the bot until it is stopped."""
    from tgbot.common.config import parse_config, read_settings
    from tgbot.common.host import Phrase
    from tgbot.common.logfile import send_output_to
    from tgbot.hosting.setup import autostart

    if log_file:
        with explained():
            send_output_to(log_file)
    with explained():
        autostart.for_this_system(Path.cwd()).bring_up_to_date()
        from tgbot.hosting.cli.running import run_bot  # Its libraries may have been installed only just now.

        given = read_settings()
        if or_setup and "BOT_TOKEN" not in given.values:
            return setup(and_run=True)
        for warning in given.warnings:
            typer.echo(warning, err=True)
        if or_demo and "BOT_TOKEN" not in given.values:
            typer.echo(Phrase("host-no-token-playground"))
            return demo()
        return run_bot(parse_config(given.values), for_a_parent=or_demo or or_setup or bool(log_file))


def demo(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default: PORT, or 8765, or any free one.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    language: Language = None,
) -> None:
    """Play in a browser, on a pretend Telegram. Needs no token and keeps nothing."""
    from tgbot.common.logs import set_up_logs
    from tgbot.hosting.cli.demo import demo_config, demonstrating
    from tgbot.hosting.cli.lifetime import keep_running

    with explained():
        config = demo_config()
        set_up_logs(config.log_level, config.log_format)
        keep_running(demonstrating(config, config.port if port is None else port, browser=browser))


def doctor(
    live: Annotated[
        bool, typer.Option("--live", help="Instead, try Telegram itself with your phone. Stop the bot first.")
    ] = False,
    language: Language = None,
) -> None:
    """Check the settings, the token, the webhook and the store, and say how to mend each."""
    import asyncio

    from tgbot.hosting.cli.doctor import examine, examine_live

    with explained():
        if not asyncio.run((examine_live if live else examine)(typer.echo)):
            raise typer.Exit(1)
