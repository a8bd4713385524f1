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
"""A record's limit, in characters. A whole game takes about a thousand."""


def replay(
    file: Annotated[str, typer.Argument(help="One JSON record a line; - reads standard input.")],
) -> None:
    """Replay game records, printing one line of JSON for each. Exits with 1 if any is bad."""
    failed = False
    with _open(file) as text:
        for number, line in enumerate(_lines(text), start=1):
            if len(line) > LONGEST_RECORD:
                outcome = {"error": f"a record may have at most {LONGEST_RECORD:,} characters"}
            elif "\ufffd" in line:
                outcome = {"error": f"{file} has bytes that are not text; save it as UTF-8"}
            elif record := line.strip().strip("\ufeff\x1a"):  # Files joined end to end leave these marks.
                outcome = records.replay(record)
            else:
                continue
            typer.echo(json.dumps(outcome))
            if "error" in outcome:
                typer.echo(f"line {number}: {outcome['error']}", err=True)
                failed = True
    raise typer.Exit(int(failed))


def _open(file: str) -> io.TextIOWrapper:
    try:
        source = open(sys.stdin.fileno(), "rb", closefd=False) if file == "-" else Path(file).open("rb")  # noqa: SIM115
        return io.TextIOWrapper(source, json.detect_encoding(source.peek(4)[:4]), errors="replace")
    except OSError as error:
        typer.echo(f"Cannot read {file}: {error.strerror}.", err=True)
        raise typer.Exit(2) from None


def _lines(text: io.TextIOWrapper) -> Iterator[str]:
    """Of a line that is too long, only enough is kept to show that it is."""
    while line := text.readline(LONGEST_RECORD + 1):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(LONGEST_RECORD)
