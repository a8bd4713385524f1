"""The painter shows only what was committed, and what it has yet to show stays due."""

from types import SimpleNamespace

import pytest

from tests.support.tables import NOW, dealt, lobby_of
from tgbot.delivery.gateway.facts import Facts
from tgbot.delivery.painter import Painter
from tgbot.storage.formats import TableRecord


@pytest.fixture
def painter():
    return Painter(SimpleNamespace(bot=SimpleNamespace(id=1), facts=Facts(1, None)), None)


def test_work_that_follows_a_retry_is_due_whatever_becomes_of_this_worker(painter):
    record = TableRecord(dealt(lobby_of("Mum", "Dad")))
    record.table.version = 7
    record.messages.painted = record.stamp

    assert painter.plan(record, NOW).jobs
    assert record.due(NOW) == NOW.now


def test_the_screens_of_a_transaction_that_lost_its_commit_are_not_reused(painter):
    lost, won = (TableRecord(dealt(lobby_of(name, "Dad"))) for name in ("Mum", "Gran"))
    assert lost.stamp == won.stamp

    painter.plan(lost, NOW)
    (job,) = painter.plan(won, NOW).jobs

    assert "Gran" in job.wanted.screen.text
