import pytest

from tests.chaos.run import Plan, Run


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_games_come_through_faults_and_kills(store, tmp_path):
    plan = Plan(
        store, games=7, kills=3, chats=6, taps_a_kill=50, time_scale=0.01, slowest_call=1, patience=60
    )

    evidence = await Run(plan, tmp_path).play()

    assert not evidence.failures
    assert evidence.figures["games"] >= plan.games
    for figure in ("moves", "hands checked", "tables compared", "mishaps in chats", "429s and 5xx"):
        assert evidence.figures[figure], figure
