"""The painter shows only what was committed."""

from types import SimpleNamespace

from tests.support.tables import NOW, dealt, lobby_of
from tgbot.formats import TableRecord
from tgbot.painter import Painter


def test_the_screens_of_a_draft_that_lost_its_commit_are_not_reused():
    gateway, facts = SimpleNamespace(bot=SimpleNamespace(id=1)), SimpleNamespace(ephemerals_count_until=0)
    painter = Painter(gateway, facts, None)
    lost, won = (TableRecord(dealt(lobby_of(name, "Dad"))) for name in ("Mum", "Gran"))
    assert lost.stamp == won.stamp

    painter.plan(lost, NOW)
    (job,) = painter.plan(won, NOW).jobs

    assert "Gran" in job.wanted.screen.text
