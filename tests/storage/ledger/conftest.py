import pytest

from tests.support.ledgers import still_ledger


@pytest.fixture
async def ledger(tmp_path):
    async with still_ledger(tmp_path) as opened:
        yield opened
