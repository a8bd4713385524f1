"""`run` and `demo` as an operator meets them: real processes, signals and messages."""

import asyncio
import json
import os
import re
import socket
import sys
from pathlib import Path

import pytest
from telegram.error import InvalidToken, TimedOut

from tests.hosting.signs_of_life import open_a_lobby, open_the_page, status_of
from tests.support.processes import ROOT, Process, eventually, free_port, listening
from tests.support.redis_server import RedisServer
from tgbot.common.config import Config
from tgbot.common.host import SetupError
from tgbot.delivery.transport import TIMEOUT
from tgbot.hosting.serve import serving
from tgbot.hosting.startup import ATTEMPTS, EndlessPatience, TokenRejected, insist
from tgbot.playground import Playground


def config_for(playground, tmp_path, **changes):
    usual = {"bot_token": playground.token, "bot_api_url": playground.url, "data_dir": tmp_path / "data"}
    return Config(**usual | {"listen_host": "127.0.0.1", "time_scale": 0.01} | changes)


async def refusal(config):
    with pytest.raises(SetupError) as error:
        async with serving(config):
            pass
    assert "\n" not in str(error.value)
    return str(error.value)


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


async def test_what_stops_start_up_is_told_with_its_remedy(playground, tmp_path, taken_port):
    (tmp_path / "file").touch()
    for change, advice in [
        ({"bot_token": "1:wrong"}, "rejected BOT_TOKEN"),
        ({"redis_url": "redis://127.0.0.1:1"}, "Check the server and REDIS_URL"),
        ({"data_dir": tmp_path / "file" / "data"}, "Set DATA_DIR"),
        ({"port": taken_port}, "change PORT"),
        ({"webhook_url": "https://bot.invalid/hook", "port": free_port()}, "WEBHOOK_URL must be"),
        ({"bot_api_url": "http://127.0.0.1:1"}, "set BOT_PROXY"),
    ]:
        assert advice in await refusal(config_for(playground, tmp_path, **change))


async def test_start_up_rides_out_a_passing_failure(playground, tmp_path):
    for method in ("getMe", "deleteWebhook"):
        playground.faults.once("outage", method)
    async with serving(config_for(playground, tmp_path)):
        await open_a_lobby(playground)


async def test_with_no_network_run_says_so_once_and_starts_when_it_comes(tmp_path):
    telegram = Playground(port=free_port(), time_scale=0.01)
    telegram.faults.once("outage", "deleteWebhook")
    settings = {"BOT_TOKEN": telegram.token, "BOT_API_URL": telegram.url, "LANGUAGE": "ru"}
    with Process.bot("run", cwd=tmp_path, **settings) as bot:
        await bot.says("соединение отклонено")
        async with telegram:
            await bot.says(f"Бот работает: https://t.me/{telegram.bot_username}")
            await open_a_lobby(telegram)
    assert bot.output.count("нет связи") == 1


async def test_waiting_for_telegram_outlasts_any_outage_but_not_a_rejected_token(monkeypatch):
    pauses, told = [], []

    async def pause(seconds):
        pauses.append(seconds)

    async def call():
        raise TimedOut if len(pauses) < 200 else InvalidToken

    monkeypatch.setattr("tgbot.hosting.startup.asyncio.sleep", pause)
    with pytest.raises(TokenRejected):
        await insist(call, patience=EndlessPatience(told.append))
    assert len(told) == 1
    assert max(pauses) + TIMEOUT <= 15


async def test_a_worker_waits_its_turn_to_register_the_webhook(playground, tmp_path):
    playground.faults.once("flood", "setWebhook", times=ATTEMPTS, retry_after=1)
    port = free_port()
    async with serving(config_for(playground, tmp_path, webhook_url=f"http://127.0.0.1:{port}/", port=port)):
        await open_a_lobby(playground)


@pytest.mark.parametrize(
    ("change", "advice"),
    [({"BOT_TOKEN": None}, "@BotFather"), ({"BOT_TOKEN": "1:private"}, "rejected"), ({"PORT": "x"}, "PORT")],
)
async def test_a_failed_start_is_one_line_and_exit_code_1(command, settings, change, advice):
    code, output = await command("run", **settings | change)
    assert (code, len(output.splitlines())) == (1, 1), output
    assert advice in output
    assert "private" not in output


async def test_a_key_log_that_cannot_be_opened_stops_nothing(command, settings):
    code, output = await command("doctor", **settings, SSLKEYLOGFILE="/no/such/folder/keys")
    assert code == 0, output


async def test_a_webhook_is_registered_and_going_back_to_polling_takes_no_step(playground, tmp_path):
    port = free_port()
    hooked = config_for(playground, tmp_path, webhook_url=f"http://127.0.0.1:{port}/hook", port=port)
    async with serving(hooked):
        await open_a_lobby(playground)
    assert playground.webhook.secret == hooked.secret_token
    assert not playground.journal.of("getUpdates")
    ann = playground.person("Ann")
    ann.say(ann.private, "/start")
    async with serving(config_for(playground, tmp_path)):
        await ann.wait_for(ann.private)
    assert playground.webhook is None


async def test_over_tls_redis_with_debug_logs_that_give_nothing_away(playground, settings, tmp_path):
    with RedisServer(tmp_path / "redis", tls=True, password="private") as redis:
        logs = {"LOG_LEVEL": "DEBUG", "LOG_FORMAT": "json"}
        with Process.bot("run", cwd=tmp_path, **settings, **logs, REDIS_URL=redis.url) as bot:
            await bot.says("Ready to play")
            playground.updates.push({"message": {"text": "Mashenka"}})
            group = await open_a_lobby(playground, "Mashenka")
            assert await bot.terminate() == 0
        assert redis.client.keys(f"*table:{group.id}:*")
    assert not playground.updates.pending
    assert [json.loads(line)["message"] for line in bot.output.splitlines()][-1] == "Stopped"
    for secret in (playground.token.partition(":")[2], "Mashenka", "private"):
        assert secret not in bot.output


async def test_sigterm_is_clean_even_when_redis_and_telegram_both_hang(
    playground, settings, redis_server, tmp_path
):
    with Process.bot("run", cwd=tmp_path, **settings, REDIS_URL=redis_server.url) as bot:
        await bot.says("Ready to play")
        playground.faults.once("hang", times=100)
        ann = playground.person("Ann")
        ann.say(ann.private, "/start")
        await playground.updates.drained()
        redis_server.freeze()
        group = playground.group("Family", ann)
        ann.say(group, "/play")
        await asyncio.sleep(0.3)
        playground.faults.once("hang", "getUpdates", times=100)
        assert await bot.terminate(seconds=10) == 0
    assert playground.updates.pending


async def test_the_procfile_serves_a_webhook_on_the_port_that_it_is_given(
    playground, settings, redis_url, tmp_path
):
    port, settings["REDIS_URL"] = free_port(), redis_url
    host = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "DYNO": "web.1"}
    honcho = (sys.executable, "-m", "honcho", "start", "--procfile", ROOT / "Procfile", "--port", port)
    with Process(*honcho, cwd=tmp_path, **settings, **host, WEBHOOK_URL=f"http://127.0.0.1:{port}") as web:
        try:
            await web.says("Ready to play")
            await open_a_lobby(playground)
            assert await status_of(f"http://127.0.0.1:{port}/healthz") == 200
        finally:
            await web.terminate()  # Killing honcho would leave the bot behind, in a group of its own.
    assert not listening(port)


async def test_polling_serves_healthz_when_a_port_is_set(playground, tmp_path):
    port = free_port()
    async with serving(config_for(playground, tmp_path, port=port)):
        assert await status_of(f"http://127.0.0.1:{port}/healthz") == 200


async def test_the_demo_touches_nothing_of_the_operators(playground, settings, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > opened.part && mv opened.part opened\n')
    browser.chmod(0o755)
    (tmp_path / "tmp").mkdir()
    away = "127.0.0.1:1"
    own = {"REDIS_URL": f"redis://{away}", "BOT_PROXY": f"http://{away}", "WEBHOOK_URL": "not even valid"}
    own |= {"ALLOWED_CHATS": "1", "DATA_DIR": "games", "BROWSER": browser, "TMPDIR": tmp_path / "tmp"}
    with Process.bot("demo", "--port", 0, cwd=tmp_path, **settings, **own) as demo:
        url = await open_the_page(demo)
        await eventually((tmp_path / "opened").exists)
        assert await demo.terminate() == 0
    assert (tmp_path / "opened").read_text().strip() == url
    assert demo.output == f"The playground is at {url} (Ctrl+C stops it)\n"
    assert not playground.journal.calls
    assert not (tmp_path / "games").exists()
    assert not list((tmp_path / "tmp").iterdir())


async def test_make_run_without_a_token_says_how_to_get_one_and_opens_the_playground(tmp_path):
    with Process.bot("run", "--or-demo", cwd=tmp_path, PORT=free_port()) as demo:
        await open_the_page(demo)
    assert "/newbot" in demo.output
    assert "make setup" in demo.output


async def test_the_demo_names_a_port_that_is_taken(command, taken_port):
    code, output = await command("demo", "--port", taken_port)
    assert (code, output.count("\n")) == (1, 1)
    assert f"Port {taken_port} is taken" in output


async def test_help_loads_neither_the_bot_nor_its_libraries(tmp_path):
    with Process(sys.executable, "-X", "importtime", "-m", "tgbot", "--help", cwd=tmp_path) as process:
        assert await process.exit_code() == 0
    loaded = set(re.findall(r"\| +(\w+)$", process.output, re.MULTILINE))
    assert "typer" in loaded
    assert not loaded & {"telegram", "aiohttp", "pydantic", "redis", "PIL"}
