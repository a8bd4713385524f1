"""`sleeping-queens setup`."""

from typing import Annotated

import typer

from tgbot.hosting.cli.common import Language, explained

INTERRUPTED = 130


def setup(
    and_run: Annotated[bool, typer.Option("--and-run", help="Run the bot afterwards.")] = False,
    undo_autostart: Annotated[
        bool, typer.Option("--undo-autostart", help="Only stop the bot from starting with the computer.")
    ] = False,
    language: Language = None,
) -> None:
    """Set the bot up by answering a few questions. It can be run again."""
    import asyncio

    from tgbot.common.config import load_config
    from tgbot.common.host import Phrase
    from tgbot.hosting.cli.running import run_bot
    from tgbot.hosting.setup import conversation, instance

    with explained():
        if undo_autostart:
            typer.echo(asyncio.run(conversation.undo_autostart()))
            return
        try:
            seen_through = asyncio.run(conversation.Conversation().hold(runs_next=and_run))
        except KeyboardInterrupt:
            typer.echo(f"\n{Phrase('host-setup-interrupted')}", err=True)
            raise typer.Exit(INTERRUPTED) from None
        if and_run and seen_through and not instance.running_pid():
            run_bot(load_config(), for_a_parent=True)
