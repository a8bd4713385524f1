import asyncio
import string

import aiohttp
import pytest

from tests.support.conformance import assert_conforms, problems


def multipart(fields):
    form = aiohttp.FormData(default_to_multipart=True)
    for name, value in fields.items():
        form.add_field(name, value)
    return form


@pytest.mark.parametrize("encoding", ["json", "data", "params", "multipart"])
async def test_every_encoding_means_the_same(playground, call, family, encoding):
    markup = '{"inline_keyboard": [[{"text": "Да", "callback_data": "1"}]]}'
    fields = {"chat_id": str(family.id), "text": "[1]", "reply_markup": markup}
    body = {"data": multipart(fields)} if encoding == "multipart" else {encoding: fields}
    assert (await call("sendMessage", body=body))["result"]["text"] == "[1]"
    assert family.messages[-1].button("Да").data == "1"
    assert playground.journal.of("sendMessage")[0].chat_id == family.id


@pytest.mark.parametrize("encode", [dict, multipart])
async def test_every_character_survives_a_form(call, family, encode):
    text = f"=41 %41 +_ =\r\n--\r\n\r\n я😀 {string.printable}="
    reply = await call("sendMessage", body={"data": encode({"chat_id": str(family.id), "text": text})})
    assert reply["result"]["text"] == text


async def test_a_wrong_token_or_method(call):
    assert await call("getMe", token="1:wrong") == {
        "ok": False,
        "error_code": 401,
        "description": "Unauthorized",
    }
    assert (await call("sendDice"))["error_code"] == 404
    assert (await call("GETME"))["ok"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"json": {"text": "a"}}, "chat_id"),
        ({"json": {"chat_id": 1, "reply_markup": {"inline_keyboard": [{}]}}}, "inline_keyboard"),
        ({"json": [1]}, "can't parse the request"),
        ({"data": b"text=%FF"}, "UTF-8"),
        ({"data": b"text=100%"}, "two hex digits"),
        ({"data": b"--x\r\n", "headers": {"Content-Type": "multipart/form-data; boundary=x"}}, "cut short"),
        ({"data": b"a", "headers": {"Content-Type": "multipart/form-data"}}, "can't parse the request"),
    ],
)
async def test_a_malformed_call_is_told_why(call, body, cause):
    reply = await call("sendMessage", body=body)
    assert reply["error_code"] == 400
    assert cause in reply["description"]


async def test_latency_delays_a_call(playground, call):
    playground.latency = 30
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(call("getMe"), 0.2)


async def test_conformance_catches_drift_in_both_directions(playground, call, family):
    await call("sendMessage", chat_id=family.id, text="a", colour=1, reply_parameters={"tone": 1})
    await call("sendQueen")
    playground.journal.calls[0].result["chat"]["mood"] = "sleepy"
    del playground.journal.updates[0]["my_chat_member"]["date"]
    assert sorted(problems(playground.journal)) == [
        "result of sendMessage: unknown field chat.mood",
        "sendMessage: unknown field colour",
        "sendMessage: unknown field reply_parameters.tone",
        "sendQueen: no such method",
        "update: my_chat_member.date: Field required",
    ]
    with pytest.raises(AssertionError, match="colour"):
        assert_conforms(playground)
