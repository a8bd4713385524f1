"""The limits on knocking, and the pages of /guests."""

from tgbot.common.words import Words
from tgbot.screens.knocks import ON_A_PAGE, guests
from tgbot.table import knocks
from tgbot.table.knocks import DAY, MOST_A_DAY, WAITS_FOR
from tgbot.table.model.knocks import Knock, Knocks


def is_asked(record, chat, knocker=None, at=0, is_family=False):
    return knocks.knock(record, Knock(chat, f"Chat {chat}", "en", at), knocker or chat, is_family=is_family)


def test_a_crowd_of_strangers_gets_five_questions_a_day_and_keeps_no_group_of_the_familys_out():
    record = Knocks()
    assert sum(is_asked(record, user) for user in range(1, 50)) == len(record.knocks) == MOST_A_DAY
    assert is_asked(record, -1, 100, is_family=True)
    assert is_asked(record, 49, at=DAY)


def test_one_stranger_with_many_groups_gets_two_questions_a_week():
    record = Knocks()
    assert [is_asked(record, -day, 1, at=day * DAY) for day in range(1, 9)] == [True] * 2 + [False] * 5 + [
        True
    ]


def test_an_unanswered_knock_lapses_and_a_no_stands_for_the_persons_groups_too():
    record = Knocks()
    assert [is_asked(record, 1), is_asked(record, 2), is_asked(record, 1, at=DAY)] == [True, True, False]
    knocks.answer(record, 2, "no")
    later = [is_asked(record, chat, user, at=WAITS_FOR) for chat, user in ((1, 1), (2, 2), (-2, 2))]
    assert later == [True, False, False]


def test_a_guest_who_has_erased_their_data_may_knock_again():
    record = Knocks()
    is_asked(record, 1)
    knocks.answer(record, 1, "in")
    knocks.forget(record, 1)
    assert not record.let_in
    assert is_asked(record, 1)


def test_every_guest_is_on_one_of_the_pages():
    everyone = [Knock(chat, str(chat), "en", 0, "in") for chat in range(1, ON_A_PAGE + 2)]
    data = [
        [key.data for row in guests(Words("en"), everyone, page).keyboard for key in row] for page in (1, 9)
    ]
    assert data[0] == [*(f"knock:no:{chat}:0:1" for chat in range(ON_A_PAGE + 1, 1, -1)), "guests:2"]
    assert data[1] == ["knock:no:1:0:2", "guests:1"]
