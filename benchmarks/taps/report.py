"""Runs the chosen parts, one after another, as the lines of a Markdown table."""

from collections.abc import AsyncIterator, Container
from functools import partial

from benchmarks.taps.flood import flood
from benchmarks.taps.household import household
from benchmarks.taps.limits import limits, throttled
from benchmarks.taps.memory import memory
from benchmarks.taps.plan import Plan
from benchmarks.taps.stored import stored
from benchmarks.taps.tables import size
from benchmarks.taps.throughput import Throughput

PARTS = (
    "household",
    "baseline",
    "text",
    "webhook",
    "pictures",
    "stored",
    "size",
    "memory",
    "flood",
    "limits",
    "throttled",
)


async def report(plan: Plan, only: Container[str] = PARTS) -> AsyncIterator[str]:
    speed = Throughput(plan)
    parts = (
        partial(household, plan),
        speed.baseline,
        speed.text,
        speed.webhook,
        speed.pictures,
        *(partial(each, plan) for each in (stored, size, memory, flood, limits, throttled)),
    )
    yield "| What | Measured | Target |"
    yield "|---|---|---|"
    for name, part in zip(PARTS, parts, strict=True):
        if name in only:
            async for row in part():
                yield str(row)
