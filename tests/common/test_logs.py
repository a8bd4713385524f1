import asyncio
import json
import logging
import re
import warnings

import pytest

from tests.support.processes import eventually
from tgbot.common.host import Phrase
from tgbot.common.logs import set_up_logs
from tgbot.common.metrics import Metrics

TOKEN = "123456789:AAE-abcdefghijklmnopqrstuvwxyz_01234"
NAME = "Mashenka"
log = logging.getLogger("tgbot.example")


@pytest.fixture(autouse=True)
def logging_put_back():
    handlers, level = logging.root.handlers[:], logging.root.level
    yield
    logging.root.handlers[:] = handlers
    logging.root.setLevel(level)
    logging.getLogger("tgbot").setLevel(logging.NOTSET)
    logging.captureWarnings(False)


@pytest.mark.parametrize(("style", "shown"), [("window", "Русский\n"), ("text", "WARNING English\n")])
def test_a_phrase_is_in_the_hosts_language_only_in_their_window(capsys, monkeypatch, style, shown):
    monkeypatch.setattr("tgbot.common.host.preference._chosen", "ru")
    set_up_logs("WARNING", style)
    log.warning("For engineers")
    log.warning(Phrase("host-language-name"))
    written = capsys.readouterr().err
    assert written.endswith(shown)
    assert ("For engineers" in written) is (style == "text")


def test_an_error_in_a_window_is_one_line_in_the_hosts_language(capsys, monkeypatch):
    monkeypatch.setattr("tgbot.common.host.preference._chosen", "ru")
    set_up_logs("WARNING", "window")
    try:
        int(NAME)
    except ValueError:
        log.exception("A handler failed")
    logging.getLogger("aiohttp.server").error(f"Bad request from {NAME}")
    told = r"Что-то пошло не так[^A-Za-z]+"
    expected = rf"{told}ValueError test_logs.py:\d+\n{told}ERROR test_logs.py:\d+\n"
    assert re.fullmatch(expected, capsys.readouterr().err)


@pytest.mark.parametrize("style", ["text", "json"])
def test_libraries_and_exceptions_are_logged_by_place_and_type_only(capsys, style):
    set_up_logs("DEBUG", style)
    logging.getLogger("telegram.ext.ExtBot").debug("Calling with %s", NAME)
    logging.getLogger("aiohttp.server").error(f"Bad request from {NAME}")
    warnings.warn(NAME, stacklevel=1)
    try:
        try:
            int(NAME)
        except ValueError as error:
            raise ExceptionGroup(NAME, [KeyError(NAME)]) from error
    except ExceptionGroup:
        log.debug("A handler failed", exc_info=True)
    output = capsys.readouterr().err
    assert NAME not in output
    for told in ("aiohttp.server", "py.warnings", "A handler failed", "ValueError", "KeyError", __file__):
        assert told in output


def test_a_token_or_password_in_our_own_message_is_blanked(capsys):
    set_up_logs("INFO", "text")
    log.info("%s, http://host/bot1:short/getMe, redis://user:p@ss@host", TOKEN)
    assert capsys.readouterr().err.endswith(
        " INFO [secret], http://host/bot[secret]/getMe, redis://[secret]@host\n"
    )


async def test_the_report_gives_counts_and_paint_times_and_starts_afresh(capsys):
    set_up_logs("INFO", "json")
    metrics = Metrics()
    for milliseconds in range(1, 101):
        metrics.count("taps")
        metrics.painted(milliseconds / 1000)
    metrics.count("games_started")
    reporting = asyncio.create_task(metrics.report(every=0.001))
    report = json.loads((await eventually(lambda: capsys.readouterr().err)).splitlines()[0])
    await asyncio.sleep(0.02)
    reporting.cancel()
    assert not capsys.readouterr().err, "nothing is said of an idle minute"
    assert (report["taps"], report["games_started"], report["api_errors"]) == (100, 1, 0)
    assert (report["paint_p50_ms"], report["paint_p99_ms"]) == (50, 99)
    assert set(metrics.take().values()) == {0}
