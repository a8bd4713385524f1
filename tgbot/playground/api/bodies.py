"""A call's parameters, from a query string, a form, a multipart body or JSON."""

import contextlib
from urllib.parse import parse_qsl

import msgspec
from aiohttp import BodyPartReader, web

from tgbot.playground.errors import ApiError, Json, bad_request

MAX_BODY = 12 * 2**20

# A form sends every value as text, and all but these as JSON text.
_PLAIN = frozenset(
    {
        "callback_query_id",
        "caption",
        "description",
        "language_code",
        "parse_mode",
        "photo",
        "secret_token",
        "short_description",
        "text",
        "url",
    }
)


async def read_call(request: web.Request) -> tuple[Json, dict[str, bytes]]:
    """The parameters, and the uploaded files by name."""
    if (request.content_length or 0) > MAX_BODY:
        raise ApiError(413, "Request Entity Too Large")
    params: Json = dict(request.query)
    uploads: dict[str, bytes] = {}
    try:
        if request.content_type == "multipart/form-data":
            await _read_parts(request, params, uploads)
        elif request.content_type == "application/json":
            params |= msgspec.json.decode(await request.read() or b"{}", type=Json)
        else:
            params.update(parse_qsl((await request.read()).decode(), keep_blank_values=True, errors="strict"))
    except UnicodeDecodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise bad_request(f"can't parse the request: {error}") from None
    if "photo" in uploads:
        params.setdefault("photo", "attach://photo")
    return {name: _decode(name, value) for name, value in params.items() if value is not None}, uploads


async def _read_parts(request: web.Request, params: Json, uploads: dict[str, bytes]) -> None:
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader) and part.name:
            data = bytes(await part.read())
            if part.filename:
                uploads[part.name] = data
            else:
                params[part.name] = data.decode()


def _decode(name: str, value: object) -> object:
    if isinstance(value, str) and name not in _PLAIN:
        with contextlib.suppress(msgspec.DecodeError, RecursionError):
            return msgspec.json.decode(value)
    return value
