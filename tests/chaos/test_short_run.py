import asyncio

from tests.chaos.run import STORES, Plan, Run

SHORT = {"games": 6, "kills": 1, "chats": 6, "taps_a_kill": 70, "time_scale": 0.01, "slowest_call": 1}
FIGURES = (
    "kills",
    "moves known to be accepted",
    "hands checked",
    "tables compared",
    "chats that play together",
    "429s and 5xx",
)


async def test_games_come_through_faults_and_kills_on_both_stores(tmp_path_factory):
    """Side by side, since most of a run is spent waiting for workers to start and leases to run out."""
    runs = [Run(Plan(store, patience=60, **SHORT), tmp_path_factory.mktemp(store)) for store in STORES]

    await asyncio.gather(*(run.play() for run in runs))

    for run in runs:
        assert not run.evidence.failures, run.plan.store
        assert run.evidence.figures["games"] >= run.plan.games
        assert [name for name in (*FIGURES, "faults in chats") if not run.evidence.figures[name]] == []
