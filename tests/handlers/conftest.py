import pytest

from tests.games.conftest import no_errors_logged, unhurried  # noqa: F401 (fixtures)
from tests.support.offline import DAD, GRAN, Offline
from tests.support.positions import position


@pytest.fixture
def bot():
    return Offline()


@pytest.fixture
async def dealt(bot):
    """Dad and Gran in the group, Dad to move. Every card is a number."""
    await bot.deal(DAD, GRAN)
    await bot.arrange(position("", ""))
    return bot
