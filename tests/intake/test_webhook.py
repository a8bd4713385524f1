import asyncio
import gzip

import aiohttp
import pytest

from tests.support.processes import eventually, free_port
from tgbot.common.config import Config
from tgbot.intake.web import LARGEST_BODY, SECRET_HEADER, listening

RIGHT = {SECRET_HEADER: "s3cret"}


@pytest.fixture
def config():
    port = free_port()
    url = f"http://127.0.0.1:{port}/hook"
    return Config(webhook_url=url, webhook_secret="s3cret", port=port, listen_host="127.0.0.1")


@pytest.fixture
async def ask(config):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{config.port}") as session:

        async def status(method="POST", path="/hook", headers=RIGHT, **body):
            async with session.request(method, path, headers=headers, **body) as response:
                return response.status

        yield status


@pytest.fixture
async def post(config, bot, app, ask, health):
    async with listening(config, bot, app, health):
        yield ask


async def test_the_answer_waits_for_the_commit_and_chats_do_not_wait_for_each_other(post, app, send):
    answer = asyncio.create_task(post(json=send("slow").body))
    await eventually(lambda: app.started)
    assert await post(json=send("elsewhere", chat=2).body) == 200
    assert not answer.done()
    app.gates["slow"].set()
    assert await answer == 200
    assert app.committed == ["elsewhere", "slow"]


async def test_without_the_store_a_message_is_left_to_telegram_and_a_tap_is_not(post, app, send):
    message = send("message").body
    app.store_is_away = True
    assert await post(json=message) == 503
    assert await post(json=send("tap").body) == 200
    app.store_is_away = False
    assert await post(json=message) == 200
    assert (app.committed, app.refused) == (["message"], ["tap"])


@pytest.mark.parametrize("headers", [{}, {SECRET_HEADER: "s3cre"}, {SECRET_HEADER: "секрет"}])
async def test_a_wrong_secret_gets_403(post, app, send, headers):
    assert await post(headers=headers, json=send("message").body) == 403
    assert app.started == []


@pytest.mark.usefixtures("post")
async def test_a_body_announced_as_too_large_is_refused_before_it_is_sent(config):
    reader, writer = await asyncio.open_connection("127.0.0.1", config.port)
    head = (
        f"POST /hook HTTP/1.1\r\nHost: bot\r\n{SECRET_HEADER}: s3cret\r\nContent-Length: {LARGEST_BODY + 1}"
    )
    writer.write(f"{head}\r\n\r\n".encode())
    assert b" 413 " in await reader.readline()
    writer.close()


async def test_a_chunked_body_is_cut_off_at_the_limit(post):
    async def chunks():
        for _ in range(11):
            yield b" " * (LARGEST_BODY // 10)

    assert await post(data=chunks()) == 413


@pytest.mark.parametrize("body", [b"", b"{", b"\xff", b"[" * 100_000], ids=["empty", "cut", "binary", "deep"])
async def test_a_body_that_is_not_json_gets_400(post, body):
    assert await post(data=body) == 400


@pytest.mark.parametrize("body", [[], {}, {"update_id": 1, "message": {"text": "hi"}}])
async def test_an_update_that_cannot_be_parsed_is_acknowledged_so_that_it_stops_coming(post, app, body):
    assert await post(json=body) == 200
    assert app.started == []


GZIP = gzip.compress(b'{"update_id": 1}')
BROKEN = {
    "half-sent": ("Content-Length: 100", b'{"update_id"', 408),
    "half a chunk": ("Transfer-Encoding: chunked", b"20\r\n{", 408),
    "bad chunk": ("Transfer-Encoding: chunked", b"1\r\n{\r\nzz\r\n", 400),
    "not gzip": ("Content-Encoding: gzip\r\nContent-Length: 9", b"not gzip!", 400),
    "not deflate": ("Content-Encoding: deflate\r\nContent-Length: 3", b"\xff\xff\xff", 400),
    "gzip cut short": ("Content-Encoding: gzip\r\nContent-Length: 15", GZIP[:15], 400),
    "unknown coding": ("Content-Encoding: br\r\nContent-Length: 3", b"abc", 400),
}


@pytest.mark.parametrize("ending", ["at once", "in two parts", "hanging up"])
@pytest.mark.parametrize(("headers", "body", "status"), BROKEN.values(), ids=BROKEN)
async def test_a_broken_body_gets_4xx_and_no_error_in_the_log(
    post, config, caplog, monkeypatch, headers, body, status, ending
):
    monkeypatch.setattr("tgbot.intake.web.BODY_TIMEOUT", 0.1)
    reader, writer = await asyncio.open_connection("127.0.0.1", config.port)
    writer.write(f"POST /hook HTTP/1.1\r\nHost: bot\r\n{SECRET_HEADER}: s3cret\r\n{headers}\r\n\r\n".encode())
    if ending != "at once":
        await asyncio.sleep(0.01)
    writer.write(body)
    if ending != "hanging up":
        assert int((await reader.readline()).split()[1]) in (status, 408)
    writer.close()
    assert await post(json={}) == 200
    await asyncio.sleep(0.01)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
