"""`sleeping-queens replay`: play game records and print where each one ends."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from core import records
from tgbot.common.textfile import read_lines

LONGEST_RECORD = 1_000_000
"""In characters. A whole game takes about a thousand."""


def replay(
    file: Annotated[str, typer.Argument(help="One JSON record a line; - reads standard input.")],
) -> None:
    """Replay game records, printing one line of JSON for each. Exits with 1 if any is bad."""
    failed = False
    with _open(file) as source:
        for line in read_lines(source, LONGEST_RECORD):
            if line.too_long:
                outcome = {"error": f"a record may have at most {LONGEST_RECORD:,} characters"}
            else:
                outcome = records.replay(line.text)
            typer.echo(json.dumps(outcome))
            if "error" in outcome:
                typer.echo(f"line {line.number}: {outcome['error']}", err=True)
                failed = True
    raise typer.Exit(int(failed))


def _open(file: str) -> io.BufferedReader:
    try:
        return open(sys.stdin.fileno(), "rb", closefd=False) if file == "-" else Path(file).open("rb")
    except OSError as error:
        typer.echo(f"Cannot read {file}: {error.strerror}.", err=True)
        raise typer.Exit(2) from None
