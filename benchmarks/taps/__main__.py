"""python -m benchmarks.taps [--only PART ...]"""

import argparse
import asyncio

from benchmarks.taps.plan import Plan
from benchmarks.taps.report import PARTS, report


async def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.taps",
        description="Prints the table of docs/speed.md, in about half an hour.",
    )
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--stretch", type=seconds, default=Plan.stretch, help="seconds for each measurement")
    parser.add_argument("--long-run", type=seconds, default=Plan.long_run, help="seconds for the memory's")
    options = parser.parse_args()
    async for line in report(Plan(stretch=options.stretch, long_run=options.long_run), options.only):
        print(line, flush=True)


def seconds(text: str) -> float:
    if not 1 <= float(text) < float("inf"):
        raise argparse.ArgumentTypeError("must be at least 1 second")
    return float(text)


if __name__ == "__main__":
    asyncio.run(main())
