"""Looks words up in locales/, where each folder is a language. They are plain text, with no markup."""

from fnmatch import fnmatch
from functools import cache, lru_cache
from importlib import resources
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Message, Resource

FALLBACK = "en"
"""The language that replaces one that we do not have, and any message that a language leaves out."""


class Words:
    def __init__(self, language: str) -> None:
        self.language = language if language in languages() else FALLBACK

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        """`key` is a message's id, or `id.attribute`."""
        return _format(self.language, key, tuple(arguments.items()))


@cache
def languages() -> tuple[str, ...]:
    """The folders' names, the fallback first."""
    found = [folder.name for folder in _root().iterdir() if folder.is_dir() and _files(folder.name)]
    return tuple(sorted(found, key=lambda name: (name != FALLBACK, name)))


def language_of(code: str | None) -> str:
    """Our language for a phone's or a system's: `ru`, `pt-BR` or `ru_RU.UTF-8`."""
    tag, by_tag = _tag(code or ""), {_tag(each): each for each in languages()}
    return by_tag.get(tag) or by_tag.get(tag.partition("-")[0], FALLBACK)


def _tag(code: str) -> str:
    return code.lower().partition(".")[0].replace("_", "-")


@lru_cache(maxsize=6_000)
def _format(language: str, key: str, arguments: tuple[tuple[str, str | int], ...]) -> str:
    bundle = _bundle(language if key in _keys(language) else FALLBACK)
    name, _, attribute = key.partition(".")
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise errors[0]
    return str(text)


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language, FALLBACK], use_isolating=False)
    # The first definition wins, so the fallback only fills in what a message refers to and cannot find.
    for each in dict.fromkeys((language, FALLBACK)):
        for resource in _resources(each):
            bundle.add_resource(resource)
    return bundle


@cache
def _keys(language: str) -> frozenset[str]:
    messages = [entry for each in _resources(language) for entry in each.body if isinstance(entry, Message)]
    attributes = {f"{each.id.name}.{attribute.id.name}" for each in messages for attribute in each.attributes}
    return frozenset({each.id.name for each in messages if each.value} | attributes)


@cache
def _resources(language: str) -> list[Resource]:
    parser = FluentParser(with_spans=False)
    return [parser.parse(file.read_text(encoding="utf-8-sig")) for file in _files(language)]


def _files(language: str) -> list[Traversable]:
    """The language's message files, without the hidden ._NAME.ftl that a Mac leaves beside each."""
    return [file for file in _root().joinpath(language).iterdir() if fnmatch(file.name, "[!.]*.ftl")]


def _root() -> Traversable:
    return resources.files("locales")
