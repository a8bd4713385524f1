"""What came of a call goes into a record that taps may have changed while the call was under way."""

import pytest
from msgspec.structs import replace

from tests.support.tables import GROUP, NOW, dealt, lobby_of
from tgbot.delivery.painter.merging import Cleared, Painted, merge
from tgbot.messages import requests
from tgbot.messages.state import TABLE, LiveMessage, Messages, Posted, StaleMessage, group_hand
from tgbot.storage.formats import TableRecord
from tgbot.table.model import Phase

HAND = group_hand(1)
OLD_TABLE, NEW_TABLE = Posted(GROUP, 10), Posted(GROUP, 11)
OLD_HAND, NEW_HAND, STRAY_HAND = (Posted(GROUP, number, receiver=1) for number in (1, 2, 3))


@pytest.fixture
def record():
    table = dealt(lobby_of("Mum", "Dad"))
    live = {TABLE: LiveMessage(OLD_TABLE, "old"), HAND: LiveMessage(OLD_HAND, "old")}
    return TableRecord(table, Messages(table.game_id, live))


def call(record, name, new=None, **changes):
    """A call that starts now, and will end in these changes or in a `new` message."""
    before = replace(record.messages.live[name])
    after = replace(before, **{"message": new or before.message, "shown": "new", "request": None} | changes)
    return Painted(record.table.game_id, record.stamp, name, before, after, new)


def stale(record):
    return [each.message for each in record.messages.stale]


def test_an_edit_is_noted_even_if_the_game_has_moved_on(record):
    edit = call(record, TABLE)
    record.table.version += 1
    merge(record, edit, NOW)
    assert (record.messages.live[TABLE], stale(record)) == (LiveMessage(OLD_TABLE, "new"), [])
    assert not record.is_painted


def test_an_edit_that_adds_a_picture_is_the_same_message(record):
    merge(record, call(record, TABLE, message=replace(OLD_TABLE, photo=True)), NOW)
    assert (record.messages.live[TABLE].message.photo, stale(record)) == (True, [])


def test_a_new_message_makes_the_old_one_stale(record):
    merge(record, call(record, TABLE, NEW_TABLE), NOW)
    assert (record.messages.live[TABLE].message, stale(record)) == (NEW_TABLE, [OLD_TABLE])


def test_a_message_posted_before_a_failure_is_not_lost(record):
    post = call(record, TABLE, NEW_TABLE)
    post.failure = OSError()
    merge(record, post, NOW)
    assert record.messages.name_of(NEW_TABLE) == TABLE


def test_a_repost_asked_for_during_an_edit_stands(record):
    edit = call(record, TABLE)
    requests.repost(record.messages, TABLE, NOW)
    asked_for = record.messages.live[TABLE].repost_at
    merge(record, edit, NOW)
    assert asked_for
    assert (record.messages.live[TABLE].repost_at, record.messages.live[TABLE].shown) == (asked_for, "new")


def test_a_hand_asked_for_during_an_edit_is_still_to_come(record):
    edit = call(record, HAND)
    requests.fetch_hand(record.messages, 1, "tap", NOW)
    merge(record, edit, NOW)
    assert record.messages.live[HAND].request.tap_id == "tap"


def test_a_request_that_the_call_answered_is_done(record):
    requests.fetch_hand(record.messages, 1, "tap", NOW)
    merge(record, call(record, HAND, NEW_HAND), NOW)
    assert (record.messages.live[HAND], stale(record)) == (LiveMessage(NEW_HAND, "new"), [OLD_HAND])


def test_a_cover_that_could_not_be_turned_into_a_hand_is_cleared_away(record):
    merge(record, call(record, HAND, NEW_HAND, message=None), NOW)
    assert (record.messages.live[HAND].message, stale(record)) == (None, [OLD_HAND, NEW_HAND])


def test_an_invalidation_during_an_edit_stands(record):
    edit = call(record, TABLE)
    requests.invalidate(record.messages)
    merge(record, edit, NOW)
    assert record.messages.live[TABLE].shown == ""


def test_a_refusal_blocks_the_message(record):
    merge(record, call(record, TABLE, blocked=True), NOW)
    assert record.messages.is_blocked(TABLE)


def a_move(record):
    record.table.version += 1


def the_bot_is_unmuted(record):
    requests.unblock_group(record.messages)


@pytest.mark.parametrize("meanwhile", [a_move, the_bot_is_unmuted])
def test_a_refusal_from_before_a_change_blocks_nothing(record, meanwhile):
    refused = call(record, TABLE, blocked=True)
    meanwhile(record)
    merge(record, refused, NOW)
    assert not record.messages.is_blocked(TABLE)


@pytest.mark.parametrize("changes", [{}, {"message": None}], ids=["edited", "gone"])
def test_a_hand_that_a_tap_brought_to_light_during_an_edit_is_kept_and_painted_anew(record, changes):
    edit = call(record, HAND, **changes)
    requests.note_tapped(record.messages, STRAY_HAND, granted=True)
    merge(record, edit, NOW)
    assert (record.messages.live[HAND], stale(record)) == (LiveMessage(STRAY_HAND, ""), [OLD_HAND])


def test_a_stray_hand_is_painted_anew_even_if_nothing_was_known_of_the_old_one(record):
    requests.invalidate(record.messages)
    edit = call(record, HAND)
    requests.note_tapped(record.messages, STRAY_HAND, granted=True)
    merge(record, edit, NOW)
    assert record.messages.live[HAND] == LiveMessage(STRAY_HAND, "")


def test_a_hand_just_posted_wins_over_one_that_a_tap_brought_to_light(record):
    post = call(record, HAND, NEW_HAND)
    requests.note_tapped(record.messages, STRAY_HAND, granted=True)
    merge(record, post, NOW)
    assert (record.messages.live[HAND].message, set(stale(record))) == (NEW_HAND, {OLD_HAND, STRAY_HAND})


def test_a_hand_that_is_tapped_before_it_is_noted_stays(record):
    post = call(record, HAND, NEW_HAND)
    requests.note_tapped(record.messages, NEW_HAND, granted=True)
    merge(record, post, NOW)
    assert (record.messages.live[HAND].message, stale(record)) == (NEW_HAND, [OLD_HAND])


def test_a_new_hand_with_the_id_of_the_one_that_it_replaces_is_not_deleted(record):
    merge(record, call(record, HAND, OLD_HAND), NOW)
    assert (record.messages.live[HAND], stale(record)) == (LiveMessage(OLD_HAND, "new"), [])


def test_a_new_hand_with_the_id_of_a_stale_one_is_not_deleted(record):
    record.messages.discard(NEW_HAND)
    merge(record, call(record, HAND, NEW_HAND), NOW)
    assert (record.messages.live[HAND].message, stale(record)) == (NEW_HAND, [OLD_HAND])


def test_a_hand_posted_for_someone_who_has_left_is_cleared_away(record):
    post = call(record, HAND, NEW_HAND)
    record.messages.retire(HAND)
    merge(record, post, NOW)
    assert (HAND in record.messages.live, stale(record)) == (False, [OLD_HAND, NEW_HAND])


@pytest.mark.parametrize(
    ("keep", "left"),
    [("nothing", [StaleMessage(NEW_TABLE)]), ("text", [StaleMessage(NEW_TABLE, True)]), ("everything", [])],
)
def test_a_message_posted_for_the_last_game_never_becomes_the_next_ones(record, keep, left):
    post = call(record, TABLE, NEW_TABLE, keep=keep)
    post.hands_refused = True
    record.messages.follow("NextId")
    record.messages.live[TABLE], record.messages.stale = LiveMessage(), []
    merge(record, post, NOW)
    assert (record.messages.live, record.messages.stale) == ({TABLE: LiveMessage()}, left)
    assert not record.messages.hands_refused


def test_a_429_throttles_the_chat_whichever_game_met_it(record):
    edit = call(record, TABLE)
    edit.throttled = True
    record.messages.follow("NextId")
    merge(record, edit, NOW)
    assert record.messages.throttled_until > NOW.now


@pytest.mark.parametrize(("found", "refused"), [(None, True), (False, False)], ids=["not tried", "sent"])
def test_hands_count_as_refused_until_one_is_sent(record, found, refused):
    record.messages.hands_refused = True
    outcome = call(record, HAND)
    outcome.hands_refused = found
    merge(record, outcome, NOW)
    assert record.messages.hands_refused is refused


@pytest.mark.parametrize("again", [[], [StaleMessage(NEW_TABLE, failures=1)]], ids=["deleted", "failed"])
def test_clearing_one_stale_message_leaves_those_added_meanwhile(record, again):
    record.messages.discard(NEW_TABLE)
    cleared = Cleared(*record.messages.stale, *again)
    record.messages.discard(STRAY_HAND)
    merge(record, cleared, NOW)
    assert record.messages.stale == [*again, StaleMessage(STRAY_HAND)]


def test_a_failed_delete_is_not_tried_again_once_its_id_belongs_to_a_new_hand(record):
    record.messages.discard(NEW_HAND)
    failed = Cleared(StaleMessage(NEW_HAND), StaleMessage(NEW_HAND, failures=1))
    merge(record, call(record, HAND, NEW_HAND), NOW)
    merge(record, failed, NOW)
    assert NEW_HAND not in stale(record)


def test_a_result_that_is_being_posted_during_forget_is_deleted(record):
    post = call(record, TABLE, NEW_TABLE, keep="text")
    record.messages.follow("")
    record.table.phase = Phase.ERASED
    merge(record, post, NOW)
    assert StaleMessage(NEW_TABLE, keep_text=False) in record.messages.stale
