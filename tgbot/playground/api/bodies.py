"""A call's parameters, from a query string, a form, a multipart body or JSON.

Forms and multipart bodies are split here: urllib's and aiohttp's readers cost more than the rest of a call,
which would make the playground the bottleneck of a benchmark.
"""

import binascii
import contextlib
import re

import msgspec
from aiohttp import web

from tgbot.playground.errors import ApiError, Json, bad_request

MAX_BODY = 12 * 2**20

# A form sends every value as text, and all but these as JSON text.
_PLAIN = frozenset(
    {
        "animation",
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
_BOUNDARY = re.compile(r'boundary="?([^";]+)')
_PART_NAME = re.compile(rb'[; ]name="?([^";\r]+)')
_STRAY_PERCENT = re.compile(rb"%(?![0-9A-Fa-f]{2})")


async def read_call(request: web.Request) -> tuple[Json, dict[str, bytes]]:
    """The parameters, and the uploaded files by name."""
    if (request.content_length or 0) > MAX_BODY:
        raise ApiError(413, "Request Entity Too Large")
    params: Json = dict(request.query)
    uploads: dict[str, bytes] = {}
    content_type, body = request.headers.get("Content-Type", ""), await request.read()
    try:
        if content_type.startswith("multipart/form-data"):
            _read_parts(content_type, body, params, uploads)
        elif content_type.startswith("application/json"):
            params |= msgspec.json.decode(body or b"{}", type=Json)
        else:
            params |= _read_form(body)
    except UnicodeDecodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise bad_request(f"can't parse the request: {error}") from None
    for name in uploads.keys() & {"photo", "animation"}:
        params.setdefault(name, f"attach://{name}")
    return {name: _decode(name, value) for name, value in params.items() if value is not None}, uploads


def _read_form(body: bytes) -> dict[str, str]:
    if _STRAY_PERCENT.search(body):
        raise ValueError("a % is not followed by two hex digits")
    pairs = (pair.partition(b"=") for pair in body.split(b"&") if pair)
    return {_unquote(name): _unquote(value) for name, _, value in pairs}


def _unquote(text: bytes) -> str:
    # Percent-encoding is quoted-printable with % for =, and that has a decoder in C.
    return binascii.a2b_qp(text.replace(b"=", b"=3D").replace(b"%", b"=").replace(b"+", b" ")).decode()


def _read_parts(content_type: str, body: bytes, params: Json, uploads: dict[str, bytes]) -> None:
    boundary = _BOUNDARY.search(content_type)
    if boundary is None:
        raise ValueError("the multipart boundary is missing")
    *parts, end = (b"\r\n" + body).split(b"\r\n--" + boundary[1].encode())
    if not end.startswith(b"--"):
        raise ValueError("the multipart body is cut short")
    for part in parts[1:]:
        headers, _, data = part.partition(b"\r\n\r\n")
        name = _PART_NAME.search(headers)
        if name is None:
            raise ValueError("a part has no name")
        if b" filename" in headers:
            uploads[name[1].decode()] = data
        else:
            params[name[1].decode()] = data.decode()


def _decode(name: str, value: object) -> object:
    # A `photo` is a file id, except that a profile's is an object.
    if isinstance(value, str) and (name not in _PLAIN or (name == "photo" and value.startswith("{"))):
        with contextlib.suppress(msgspec.DecodeError, RecursionError):
            return msgspec.json.decode(value)
    return value
