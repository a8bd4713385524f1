import asyncio
import io
import socket
import ssl
import traceback
from contextlib import AsyncExitStack, suppress

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from PIL import Image
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto
from telegram.error import BadRequest, NetworkError, TimedOut

from tests.support.certificates import self_signed
from tests.support.processes import Process, eventually, free_port, listening
from tgbot.common.config import Config
from tgbot.delivery import transport
from tgbot.delivery.gateway import calls
from tgbot.delivery.gateway.calls import Media
from tgbot.delivery.transport import Transport, make_bot
from tgbot.hosting.startup import reached_bot
from tgbot.messages.state import Posted
from tgbot.screens.screen import Screen


def config_for(playground, **changes):
    return Config(**{"bot_token": playground.token, "bot_api_url": playground.url} | changes)


def picture(colour):
    file = io.BytesIO()
    Image.new("RGB", (64, 64), colour).save(file, "JPEG")
    return file.getvalue()


async def failure(config):
    bot = make_bot(config)
    with pytest.raises(NetworkError) as error:
        await bot.initialize()
    await bot.shutdown()
    assert config.bot_token.get_secret_value() not in "".join(traceback.format_exception(error.value))
    return error.value.message


@pytest.fixture(params=["http", "socks5", "socks5h"])
async def proxy(request, tmp_path):
    port = free_port()
    if request.param == "http":
        (tmp_path / "proxy.conf").write_text(f"Listen 127.0.0.1\nPort {port}\nBasicAuth ann right\n")
        command = ["tinyproxy", "-d", "-c", "proxy.conf"]
    else:
        command = ["microsocks", "-i", "127.0.0.1", "-p", port, "-u", "ann", "-P", "right"]
    with Process(*command, cwd=tmp_path) as process:
        await eventually(lambda: listening(port))
        yield process, f"{request.param}://ann:right@127.0.0.1:{port}"


async def test_an_upload_is_a_form_that_another_parser_reads():
    photo, received = picture("red") + b"\r\n--\r\n", {}

    async def read_form(request):
        form = await request.post()
        received.update(form, photo=form["photo"].file.read())
        return web.json_response({"ok": True, "result": True})

    async with RawTestServer(read_form) as server:
        bot = make_bot(Config(bot_token="1:a", bot_api_url=str(server.make_url(""))))
        async with bot.request:
            await bot.send_photo(7, photo, caption='Маша "&"\r\n--')

    assert received == {"chat_id": "7", "caption": 'Маша "&"\r\n--', "photo": photo}


@pytest.mark.parametrize(("moving", "name"), [(False, "picture.jpg"), (True, "picture.gif")])
async def test_an_upload_bears_the_name_by_which_telegram_tells_its_type(moving, name):
    names = []

    async def read_form(request):
        names.extend(each.filename for each in (await request.post()).values() if hasattr(each, "filename"))
        return web.json_response({"ok": True, "result": True})

    async with RawTestServer(read_form) as server:
        bot = make_bot(Config(bot_token="1:a", bot_api_url=str(server.make_url(""))))
        async with bot.request:
            await calls.edit(bot, Posted(-7, 1, receiver=7), Screen("Hi"), Media(picture("red"), moving))

    assert names == [name]


@pytest.mark.parametrize(("sent", "read"), [(b"\xff", "\ufffd"), (rb"\ud83d", "\ud83d")])
def test_a_broken_character_does_not_cost_a_whole_batch_of_updates(sent, read):
    assert Transport.parse_json_payload(b'{"result": ["%s", "fine"]}' % sent) == {"result": [read, "fine"]}


async def test_text_keyboards_and_pictures_go_through_the_proxy_and_never_around_it(playground, proxy):
    process, url = proxy
    masha = playground.person("Маша")
    masha.say(masha.private, "/start")
    keyboard = InlineKeyboardMarkup([[InlineKeyboardButton("Играть 👑", callback_data="new")]])
    async with reached_bot(config_for(playground, bot_proxy=url)) as bot:
        await bot.send_message(masha.id, "Привет & 100%", reply_markup=keyboard)
        assert masha.find(masha.private, "new", text="Привет & 100%")
        sent = await bot.send_photo(masha.id, picture("red"), caption="раз", reply_markup=keyboard)
        media = InputMediaPhoto(picture("blue"), caption="два")
        edited = await bot.edit_message_media(media, masha.id, sent.id, reply_markup=keyboard)
        assert edited.photo[-1].file_id != sent.photo[-1].file_id
        assert masha.find(masha.private, "new", text="два")
    assert "proxy refused" in await failure(config_for(playground, bot_proxy=url.replace("right", "wrong")))
    process.kill()
    assert await failure(config_for(playground, bot_proxy=url)) == "The proxy cannot be reached"


async def test_https_is_tunnelled_through_the_proxy_and_its_certificate_checked(
    playground, proxy, tmp_path, monkeypatch
):
    async def get_me(_):
        return web.json_response({"ok": True, "result": playground.bot.as_json()})

    certificate, key = self_signed(tmp_path)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    server = RawTestServer(get_me)
    await server.start_server(ssl=tls)
    async with server:
        config = config_for(playground, bot_api_url=f"https://127.0.0.1:{server.port}", bot_proxy=proxy[1])
        assert "TLS" in await failure(config)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        async with reached_bot(config) as bot:
            assert (await bot.get_me()).username == playground.bot_username


async def test_telegrams_own_refusals_and_silences_keep_their_types(playground):
    async with reached_bot(config_for(playground)) as bot:
        with pytest.raises(BadRequest, match="not found"):
            await bot.send_message(404, "hello")
        playground.faults.once("hang")
        with pytest.raises(TimedOut):
            await bot.get_me(read_timeout=0.05)


async def test_failures_name_their_cause_and_not_the_token(playground):
    assert "refused" in await failure(config_for(playground, bot_api_url=f"http://127.0.0.1:{free_port()}"))
    assert "not from a Bot API" in await failure(config_for(playground, bot_api_url=f"{playground.url}/x"))
    assert "TLS" in await failure(config_for(playground, bot_api_url=playground.url.replace("http", "https")))
    playground.faults.once("lost_reply")
    assert "connection" in (await failure(config_for(playground))).lower()


async def test_sends_and_edits_get_longer_than_other_calls(monkeypatch):
    async def slow(_):
        await asyncio.sleep(0.1)
        return web.json_response({"ok": True, "result": True})

    monkeypatch.setattr(transport, "TIMEOUT", 0.02)
    async with RawTestServer(slow) as server:
        bot = make_bot(Config(bot_token="1:a", bot_api_url=str(server.make_url(""))))
        async with bot.request:
            assert await bot.send_photo(7, picture("red"))
            assert await bot.edit_message_text("a", 7, 1)
            with pytest.raises(TimedOut):
                await bot.answer_callback_query("1")


@pytest.fixture
async def dual_stack(monkeypatch):
    """A bot whose server has a name with both loopback addresses, and which of those are silent or gone."""
    port, silent, gone, look_up = free_port(), set(), set(), socket.getaddrinfo

    def addresses(host, port, family=0, *more, **named):
        found = [
            each for host in ("::1", "127.0.0.1") for each in look_up(host, port, type=socket.SOCK_STREAM)
        ]
        if found := [each for each in found if family in (0, each[0]) and each[4][0] not in gone]:
            return found
        raise socket.gaierror(socket.EAI_NONAME, "no such address")

    async def answer(request):
        if request.remote in silent:
            await asyncio.Event().wait()
        return web.json_response({"ok": True, "result": request.remote})

    monkeypatch.setattr(socket, "getaddrinfo", addresses)
    bot = make_bot(Config(bot_token="1:a", bot_api_url=f"http://localhost:{port}"))
    async with AsyncExitStack() as stack:
        for host in ("::1", "127.0.0.1"):
            await stack.enter_async_context(RawTestServer(answer, host=host, port=port))
        await stack.enter_async_context(bot.request)
        yield (lambda seconds=10: bot.do_api_request("whoAmI", read_timeout=seconds)), silent, gone


async def test_after_a_silence_on_ipv6_the_next_try_uses_ipv4_and_the_other_way_round(dual_stack):
    ask, silent, _ = dual_stack
    assert await ask() == "::1"
    silent.add("::1")
    with pytest.raises(TimedOut):
        await ask(0.2)
    assert set(await asyncio.gather(*(ask() for _ in range(4)))) == {"127.0.0.1"}
    silent.symmetric_difference_update({"::1", "127.0.0.1"})
    with pytest.raises(TimedOut):
        await ask(0.2)
    assert await eventually(lambda: answered(ask)) == "::1"


async def answered(ask):
    with suppress(TimedOut):
        return await ask(0.2)


async def test_a_network_without_ipv4_loses_no_call_to_the_attempt(dual_stack):
    ask, silent, gone = dual_stack
    gone.add("127.0.0.1")
    silent.add("::1")
    with pytest.raises(TimedOut):
        await ask(0.2)
    silent.clear()
    assert await ask() == "::1"
