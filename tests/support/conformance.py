"""Checks a playground's journal against aiogram's models of the Bot API.

The bot and the playground are both ours, so they could drift together. aiogram's models are not.
"""

from functools import cache

import msgspec
from aiogram import methods, types
from pydantic import BaseModel, TypeAdapter, ValidationError

NEWER_THAN_AIOGRAM = {"setMySettings"}


def assert_conforms(playground):
    found = sorted(set(problems(playground.journal)))
    assert not found, "traffic that the Bot API does not describe:\n" + "\n".join(found[:20])


def problems(journal):
    for update in journal.updates:
        yield from _check("update", types.Update, update)
    for call in journal.calls:
        if call.status == 401 or call.method in NEWER_THAN_AIOGRAM:
            continue  # A 401 is given before the body is read.
        method = getattr(methods, call.method[0].upper() + call.method[1:], None)
        if method is None:
            yield f"{call.method}: no such method"
            continue
        yield from _check(call.method, method, call.params)
        # Updates were checked above, which leaves out those that a test broke on purpose.
        if call.ok and call.method != "getUpdates":
            yield from _check(f"result of {call.method}", method.__returning__, call.result)


@cache
def _adapter(model):
    return TypeAdapter(model)


def _check(label, model, value):
    try:
        parsed = _adapter(model).validate_json(msgspec.json.encode(value))
    except ValidationError as error:
        for problem in error.errors():
            yield f"{label}: {'.'.join(map(str, problem['loc']))}: {problem['msg']}"
    else:
        yield from (f"{label}: unknown field {path}" for path in _unknown_fields(parsed))


def _unknown_fields(value, path=""):
    """aiogram accepts fields that it does not know, and keeps them aside."""
    if isinstance(value, BaseModel):
        yield from (path + name for name in value.model_extra)
        for name in value.model_fields_set - value.model_extra.keys():
            yield from _unknown_fields(getattr(value, name), f"{path}{name}.")
    elif isinstance(value, list):
        for item in value:
            yield from _unknown_fields(item, path)
