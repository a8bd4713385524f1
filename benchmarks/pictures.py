"""Time, size and memory of pictures: python -m benchmarks.pictures

The screens are random and never repeat, which is harder on the caches than real games are.
"""

import random
import statistics
import sys
import time
from collections import defaultdict

import psutil

from tests.screens.pictures.gallery import SCENES, random_screen
from tgbot.screens.pictures import render
from tgbot.screens.pictures.scenes import Scene

WARM_UP = 1000
MEASURED = 1500
MEDIAN_MS = 20
MEDIAN_KB = 35
LARGEST_KB = 50


def cost(scene: Scene) -> tuple[float, float]:
    """Milliseconds of processor time, which other work on the machine does not inflate, and kilobytes."""
    start = time.process_time()
    jpeg = render(scene)
    return (time.process_time() - start) * 1000, len(jpeg) / 1000


def main() -> int:
    chance = random.Random(1)
    memory = psutil.Process().memory_info().rss
    print(f"First picture, a hand: {cost(SCENES['hand-2-seats'])[0]:.0f} ms")
    for _ in range(WARM_UP):
        render(random_screen(chance))
    costs = defaultdict(list)
    for _ in range(MEASURED):
        scene = random_screen(chance)
        costs[type(scene).__name__].append(cost(scene))

    within_limits = True
    print(f"{'':13}{'median ms':>10}{'p99 ms':>8}{'median KB':>11}{'largest KB':>12}")
    for kind, samples in sorted(costs.items()):
        times, sizes = zip(*samples, strict=True)
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"{kind:13}{median:10.1f}{p99:8.1f}{statistics.median(sizes):11.0f}{max(sizes):12.0f}")
        within_limits &= (
            median <= MEDIAN_MS and statistics.median(sizes) <= MEDIAN_KB and max(sizes) <= LARGEST_KB
        )
    print(f"Memory grew by {(psutil.Process().memory_info().rss - memory) / 1e6:.0f} MB")
    return 0 if within_limits else 1


if __name__ == "__main__":
    sys.exit(main())
