"""`make chaos`: the long run, on the two stores side by side."""

import argparse
import asyncio
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.chaos.evidence import CHECKS
from tests.chaos.run import STORES, Plan, Run
from tests.chaos.sabotage import SABOTAGES

REPORT_EVERY = 60


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--store", choices=STORES, help="default: both")
    parser.add_argument("--sabotage", choices=SABOTAGES, help="break the bot, to see a check fail")
    for name in ("seed", "games", "kills", "minutes", "chats", "pictures", "patience"):
        parser.add_argument(f"--{name}", type=int, default=getattr(Plan, name), help="default: %(default)s")
    options = parser.parse_args()
    if options.store is None:
        command = [sys.executable, "-m", "tests.chaos", *sys.argv[1:], "--store"]
        runs = [subprocess.Popen([*command, store]) for store in STORES]
        return max([abs(run.wait()) for run in runs])
    with tempfile.TemporaryDirectory(prefix="chaos-") as directory:
        evidence = asyncio.run(_watch(Run(Plan(**vars(options)), Path(directory))))
    report = [f"{options.store}, seed {options.seed}: {_figures(evidence)}"]
    for check in CHECKS:
        failures = evidence.failures.get(check, [])
        report.append(f"  FAILED {len(failures)} times: {check}" if failures else f"  ok: {check}")
    print("\n".join(report))
    return int(bool(evidence.failures))


async def _watch(run):
    playing = asyncio.create_task(run.play())
    while not (await asyncio.wait([playing], timeout=REPORT_EVERY))[0]:
        print(f"{run.plan.store} so far: {_figures(run.evidence)}", flush=True)
    return playing.result()


def _figures(evidence):
    return ", ".join(f"{count:,} {name}" for name, count in sorted(evidence.figures.items()))


if __name__ == "__main__":
    sys.exit(main())
