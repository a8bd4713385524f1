"""From the messages that a table has and those that it should have, to what the painter does now."""

import pytest
from msgspec.structs import replace

from tests.support.tables import GROUP, NOW, dealt, lobby_of
from tgbot.delivery.gateway.budgets import Share
from tgbot.delivery.painter.priorities import LONGEST_LAG
from tgbot.delivery.painter.reconciling import reconcile
from tgbot.messages import requests
from tgbot.messages.state import (
    TABLE,
    HandRequest,
    LiveMessage,
    Messages,
    Posted,
    StaleMessage,
    group_hand,
    private_hand,
)
from tgbot.screens.game import Wanted
from tgbot.screens.screen import Screen, lines
from tgbot.storage.formats import TableRecord
from tgbot.table.model import TableKey

OLD, NEW = Screen(lines("before the move")), Screen(lines("after the move"))
HAND, PRIVATE = group_hand(1), private_hand(2)
POSTED = {TABLE: Posted(GROUP, 10), HAND: Posted(GROUP, 1, receiver=1), PRIVATE: Posted(2, 30)}
PLACES = {TABLE: TableKey(GROUP), HAND: None, PRIVATE: TableKey(2)}


def showing(screen, *names, **fields):
    table = dealt(lobby_of("Mum", "Dad"))
    live = {name: LiveMessage(POSTED[name], screen.digest(), **fields) for name in names}
    return TableRecord(table, Messages(table.game_id, live))


def want(screen, *names, **fields):
    return {name: Wanted(screen, PLACES[name], receiver=POSTED[name].receiver, **fields) for name in names}


def work(record, wanted, busy=(), now=NOW.now, *, throttled=False):
    return reconcile(record, wanted, busy, NOW._replace(now=now), throttled=throttled)


def shares(record, wanted, now=NOW.now, *, throttled):
    return {job.name: job.terms.share for job in work(record, wanted, now=now, throttled=throttled).jobs}


def jobs(record, wanted, *, busy=(), now=NOW.now):
    """Whether each message that is to be painted is to be a new one."""
    return {job.name: job.anew or not job.live.message for job in work(record, wanted, busy, now).jobs}


def stale(record, wanted, now=NOW.now):
    return [(each.message, each.keep_text) for each in work(record, wanted, (), now).stale]


def test_a_missing_message_is_posted_an_outdated_one_edited_and_a_current_one_left():
    record = showing(OLD, TABLE, HAND)
    assert jobs(record, want(OLD, TABLE) | want(NEW, HAND, PRIVATE)) == {HAND: False, PRIVATE: True}


def test_an_invalidated_message_is_edited_even_if_it_seemed_current():
    record = showing(NEW, TABLE)
    requests.invalidate(record.messages)
    assert jobs(record, want(NEW, TABLE)) == {TABLE: False}


def test_a_new_occasion_brings_a_new_message_even_for_the_same_screen():
    assert jobs(showing(NEW, PRIVATE), want(NEW, PRIVATE, occasion=1)) == {PRIVATE: True}


def test_a_repost_waits_for_its_time():
    record = showing(NEW, TABLE, repost_at=NOW.now + 5)
    assert jobs(record, want(NEW, TABLE)) == {}
    assert record.messages.retry_at == NOW.now + 5
    assert jobs(record, want(NEW, TABLE), now=NOW.now + 5) == {TABLE: True}


def test_a_retry_waits_for_its_time_and_holds_up_no_other_message():
    record = showing(OLD, TABLE, PRIVATE)
    record.messages.live[TABLE].retry_at = NOW.now + 5
    assert jobs(record, want(NEW, TABLE, PRIVATE)) == {PRIVATE: False}
    assert TABLE in jobs(record, want(NEW, TABLE, PRIVATE), now=NOW.now + 5)


@pytest.mark.parametrize(("screen", "blocked"), [(NEW, False), (OLD, True)], ids=["current", "blocked"])
def test_a_message_with_nothing_to_try_does_not_call_the_painter_back(screen, blocked):
    record = showing(screen, TABLE, retry_at=NOW.now - 1, blocked=blocked)
    assert jobs(record, want(NEW, TABLE)) == {}
    assert record.messages.retry_at is None


def test_a_message_has_one_call_at_a_time():
    assert jobs(showing(OLD, TABLE, PRIVATE), want(NEW, TABLE, PRIVATE), busy={TABLE}) == {PRIVATE: False}


def test_a_job_is_not_changed_by_what_happens_to_the_record_afterwards():
    record = showing(OLD, TABLE)
    (job,) = work(record, want(NEW, TABLE)).jobs
    requests.invalidate(record.messages)
    assert job.live.shown == OLD.digest()


def test_an_ephemeral_hand_is_posted_only_in_answer_to_a_tap():
    record = showing(OLD)
    assert jobs(record, want(NEW, HAND)) == {}
    requests.fetch_hand(record.messages, 1, "tap", NOW)
    assert jobs(record, want(NEW, HAND)) == {HAND: True}


@pytest.mark.parametrize(
    ("fields", "prompts", "share"),
    [
        ({}, False, Share.SPARE),
        ({}, True, Share.ALL),
        ({"prompts": True}, False, Share.MOST),
        ({"request": HandRequest("tap", NOW.now)}, False, Share.ALL),
    ],
    ids=["only waits", "its turn comes", "its turn ends", "asked for"],
)
def test_while_throttled_the_awaited_hand_goes_first(fields, prompts, share):
    record, wanted = showing(OLD, HAND, **fields), want(NEW, HAND, prompts=prompts)
    assert shares(record, wanted, throttled=True) == {HAND: share}
    assert shares(record, wanted, throttled=False) == {HAND: Share.ALL}


def test_the_table_gives_way_to_hands_for_only_so_long():
    record, wanted = showing(OLD, TABLE, HAND, waits_since=NOW.now), want(NEW, TABLE) | want(OLD, HAND)
    assert shares(record, wanted, throttled=True) == {TABLE: Share.MOST}
    assert shares(record, wanted, NOW.now + LONGEST_LAG, throttled=True) == {TABLE: Share.ALL}


def test_reactions_alone_are_worth_only_spare_budget_and_none_of_the_groups():
    record, wanted = showing(OLD, *POSTED), want(replace(OLD, reactions="🦊👏"), *POSTED)
    assert shares(record, wanted, throttled=False) == {HAND: Share.SPARE, PRIVATE: Share.SPARE}
    assert shares(record, wanted, throttled=True) == {PRIVATE: Share.SPARE}


def test_a_reaction_that_waits_does_not_hold_up_a_turn():
    record = showing(OLD, PRIVATE, retry_at=NOW.now + 5, yields=True)
    assert jobs(record, want(replace(OLD, reactions="🦊👏"), PRIVATE)) == {}
    assert jobs(record, want(NEW, PRIVATE, prompts=True)) == {PRIVATE: False}


def test_a_private_hand_that_only_watches_keeps_budget_for_its_turn():
    record = showing(OLD, PRIVATE)
    assert shares(record, want(NEW, PRIVATE), throttled=False) == {PRIVATE: Share.MOST}
    assert shares(record, want(NEW, PRIVATE, prompts=True), throttled=False) == {PRIVATE: Share.ALL}


def test_a_hand_that_is_asked_for_does_not_wait_for_an_edits_retry():
    record = showing(OLD, HAND, retry_at=NOW.now + 30, request=HandRequest("tap", NOW.now))
    assert jobs(record, want(NEW, HAND)) == {HAND: True}


def test_a_tap_for_a_hand_that_is_no_longer_wanted_is_answered_once():
    record = showing(OLD, HAND, request=HandRequest("tap", NOW.now))
    assert work(record, {}).unanswered == ["tap"]
    assert work(record, {}).unanswered == []


def test_an_old_message_stays_until_the_new_one_is_posted():
    record = showing(OLD, HAND)
    assert stale(record, want(NEW, TABLE)) == []
    record.messages.live[TABLE] = LiveMessage(POSTED[TABLE], NEW.digest())
    assert stale(record, want(NEW, TABLE)) == [(POSTED[HAND], False)]


@pytest.mark.parametrize(
    ("keep", "left"),
    [("nothing", [(POSTED[TABLE], False)]), ("text", [(POSTED[TABLE], True)]), ("everything", [])],
)
def test_a_message_that_is_no_longer_wanted_is_cleared_as_it_was_last_told(keep, left):
    record = showing(NEW, TABLE)
    jobs(record, want(NEW, TABLE, keep=keep))
    assert stale(record, {}) == left
    assert record.messages.live == {}


def test_a_live_message_that_was_taken_for_a_stray_is_not_deleted():
    record = showing(NEW, TABLE)
    record.messages.discard(POSTED[TABLE])
    assert stale(record, want(NEW, TABLE)) == []
    assert record.messages.stale == []


def test_a_stale_message_waits_for_its_retry():
    record = showing(NEW)
    record.messages.stale = [StaleMessage(POSTED[TABLE], retry_at=NOW.now + 5)]
    assert stale(record, {}) == []
    assert stale(record, {}, now=NOW.now + 5) == [(POSTED[TABLE], False)]


@pytest.mark.parametrize("name", POSTED)
def test_a_move_counts_as_shown_from_when_it_first_reached_any_screen(name):
    record, wanted = showing(OLD, *POSTED), want(NEW, *POSTED)
    jobs(record, wanted)
    assert record.shown_at is None

    record.messages.live[name].shown = NEW.digest()
    jobs(record, wanted, now=NOW.now + 1)
    jobs(record, wanted, now=NOW.now + 2)
    assert record.shown_at == NOW.now + 1

    record.table.step += 1
    assert record.shown_at is None
