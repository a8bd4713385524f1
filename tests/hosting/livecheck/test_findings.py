"""Each unknown, set both ways."""

import time

import pytest

from tests.hosting.livecheck.host import TIME_SCALE, Host
from tgbot.common.host import choose_language
from tgbot.hosting.livecheck.report import Question

BEST = dict.fromkeys(Question, True) | {Question.COUNTED: False}
del BEST[Question.EXPIRY]


def text(report):
    return "\n".join(map(str, report.lines()))


def without(*questions):
    return {question: answer for question, answer in BEST.items() if question not in questions}


async def test_a_kind_server_passes_and_nothing_is_left_or_disclosed(playground, host):
    report = await host.check()

    assert (report.answers, report.passed) == (BEST, True)
    assert "When do they expire? Untested (that takes days)" in text(report)
    assert (host.left_behind(), dict(playground.updates.pending)) == ([], {})
    personal = ("Zelda", "zelda_z", "Agatha", "Quibbles", host.mum.id, -host.group.id, playground.bot.id)
    assert not [each for each in personal if str(each) in text(report)]


async def test_a_harsh_server_is_found_out_in_its_own_words(playground, host):
    playground.hide_members = playground.count_ephemerals = playground.raw_errors = playground.slow_floods = (
        True
    )
    playground.ephemeral_after_answer = playground.ephemeral_uploads = False
    playground.ephemeral_edit_window = 50
    playground.animations = "shrunk"
    host.granny.drops_ephemerals, host.old_button_works = True, False

    report = await host.check()

    refused = (
        Question.MEMBERS,
        Question.AFTER_ANSWER,
        Question.UPLOAD,
        Question.EDITABLE,
        Question.OLD_PHONE,
        Question.ANIMATION,
        Question.OLD_BUTTON,
    )
    assert report.answers == without(Question.FILE_ID) | dict.fromkeys(refused, False) | {
        Question.COUNTED: True
    }
    for words in ("CHAT_ADMIN_REQUIRED", "MESSAGE_EDIT_TIME_EXPIRED", "Cards in private chat", "320 px"):
        assert words in text(report)
    assert (report.passed, host.left_behind()) == (True, [])


@pytest.mark.usefixtures("no_waiting")
class TestOneDifference:
    async def test_text_that_cannot_become_a_picture_leaves_uploads_untested(self, playground, host):
        playground.ephemeral_text_to_picture = False
        assert (await host.check()).answers == without(Question.UPLOAD, Question.FILE_ID) | {
            Question.PICTURE: False
        }

    async def test_an_edit_that_never_reaches_the_phone(self, playground, host):
        playground.faults.once("lost_edit", times=3)
        assert (await host.check()).answers == without(Question.FILE_ID, Question.OLD_BUTTON) | {
            Question.SHOWN: False
        }

    async def test_refused_pictures_and_a_phone_that_catches_up(self, playground, host):
        async def follow():
            await host.wait_for("begin")
            playground.faults.once("refusal", "sendPhoto", description="FILE_REFERENCE_EXPIRED")
            await host.follow()

        playground.animations, host.locks_phone = "refused", False
        report = await host.check(follow)
        assert report.answers == without(Question.OLD_BUTTON) | {
            Question.FILE_ID: False,
            Question.ANIMATION: False,
        }
        assert "did not keep the old button" in text(report)

    async def test_a_leak_fails_the_check(self, playground, host):
        playground.ephemerals = "leaked"
        report = await host.check()
        assert (report.answers[Question.SECRET], report.finished, report.passed) == (False, True, False)
        assert "others in a group can see" in text(report)

    @pytest.mark.parametrize(("way", "said"), [("refused", "not available"), ("ignored", "for everyone")])
    async def test_a_server_without_ephemerals(self, playground, host, way, said):
        playground.ephemerals = way
        report = await host.check()
        assert report.answers == {Question.MEMBERS: True, Question.SENT: False}
        assert said in text(report)
        assert (report.passed, host.left_behind()) == (True, [])

    async def test_that_they_count_is_stored_until_a_check_finds_otherwise(
        self, playground, host, monkeypatch
    ):
        # A 429 asks for most of a minute.
        monkeypatch.setattr("tgbot.hosting.startup.pause_after", lambda *_: 1)
        playground.count_ephemerals = True
        assert "Saved" in text(await host.check())
        in_a_day = time.time() + 24 * 3600 * TIME_SCALE
        assert (await host.facts()).ephemerals_count_until == pytest.approx(in_a_day, abs=60)
        playground.rate_limits = False
        await host.check()
        assert (await host.facts()).ephemerals_count_until == 0

    async def test_a_limit_of_their_own_is_not_the_groups(self, playground, host):
        async def follow():
            await host.follow()
            playground.faults.once("flood", "editEphemeralMessageText", retry_after=1)

        playground.rate_limits = False
        report = await host.check(follow)
        assert report.answers == BEST
        assert "a limit of their own" in text(report)

    async def test_slow_calls_prove_nothing_about_the_limit(self, playground, host, monkeypatch):
        monkeypatch.setattr("tgbot.hosting.livecheck.trials.GROUP_WINDOW", 1)
        assert (await host.check()).answers == without(Question.COUNTED)

    async def test_an_admin_bot_cannot_speak_for_one_that_is_not(self, playground, host):
        host.group.set_bot_role("administrator")
        playground.updates.confirm(*playground.updates.pending)
        report = await host.check()
        assert report.answers == without(Question.MEMBERS, Question.AFTER_ANSWER, Question.EDITABLE)
        assert text(report).count("the bot is an admin") == 3

    async def test_one_phone_of_an_anonymous_admin_in_a_topic_in_russian(self, playground, tmp_path):
        host = Host(playground, tmp_path, "forum")
        host.group.promote(host.mum, anonymous=True)
        host.second_phone = False
        choose_language("ru")
        try:
            report = await host.check()
            assert "Скрыто ли оно от второго телефона? Не проверено" in text(report)
        finally:
            choose_language(None)
        assert report.answers == without(Question.SECRET, Question.OLD_PHONE)
