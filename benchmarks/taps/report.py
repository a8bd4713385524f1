"""Runs the chosen parts, one after another, as the lines of a Markdown table."""

from collections.abc import AsyncIterator, Container

from benchmarks.taps.household import household
from benchmarks.taps.limits import limits, throttled
from benchmarks.taps.memory import memory
from benchmarks.taps.plan import Plan
from benchmarks.taps.stored import stored
from benchmarks.taps.tables import size
from benchmarks.taps.throughput import throughput

PARTS = {part.__name__: part for part in (household, throughput, throttled, limits, stored, size, memory)}


async def report(plan: Plan, only: Container[str] = PARTS) -> AsyncIterator[str]:
    yield "| What | Measured | Target |"
    yield "|---|---|---|"
    for name, part in PARTS.items():
        if name in only:
            async for row in part(plan):
                yield str(row)
