"""`sleeping-queens replay`: play game records and print where each one ends."""

import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from core import records

LONGEST_RECORD = 1_000_000
"""In characters. A whole game takes about a thousand."""

_BOM = "\ufeff"


def replay(
    file: Annotated[str, typer.Argument(help="One JSON record a line; - reads standard input.")],
) -> None:
    """Replay game records, printing one line of JSON for each. Exits with 1 if any is bad."""
    failed = False
    with _open(file) as source:
        for number, line in _lines(source):
            if line is None:
                outcome = {"error": f"a record may have at most {LONGEST_RECORD:,} characters"}
            else:
                outcome = records.replay(line)
            typer.echo(json.dumps(outcome))
            if "error" in outcome:
                typer.echo(f"line {number}: {outcome['error']}", err=True)
                failed = True
    raise typer.Exit(int(failed))


def _open(file: str) -> io.BufferedReader:
    try:
        return open(sys.stdin.fileno(), "rb", closefd=False) if file == "-" else Path(file).open("rb")
    except OSError as error:
        typer.echo(f"Cannot read {file}: {error.strerror}.", err=True)
        raise typer.Exit(2) from None


def _lines(source: io.BufferedReader) -> Iterator[tuple[int, str | None]]:
    """The numbered lines that are not blank, however an editor saved them; None for one that is too long."""
    encoding = json.detect_encoding(source.peek(4)[:4])
    # No record holds free text, so a replaced byte spoils its own line and no other.
    text = io.TextIOWrapper(source, encoding=encoding, errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_RECORD + 1), ""), start=1):
        if len(line.removesuffix("\n")) > LONGEST_RECORD:
            yield number, None
            while (rest := text.readline(LONGEST_RECORD)) and not rest.endswith("\n"):
                pass
        # Files joined end to end each bring their own mark.
        elif record := line.lstrip(_BOM).strip():
            yield number, record
