"""Looks words up in locales/. They are plain text: screens add any markup."""

from functools import cache, lru_cache
from importlib import resources

from fluent.runtime import FluentBundle, FluentResource

from tgbot.records import Language


class Words:
    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        """`key` is a message's id, or `id.attribute` for a grammatical case."""
        return _format(self.language, key, tuple(arguments.items()))


def language_of(code: str | None) -> Language:
    """Our language for one of Telegram's language codes."""
    return "ru" if (code or "").lower().partition("-")[0] == "ru" else "en"


@lru_cache(maxsize=10_000)
def _format(language: Language, key: str, arguments: tuple[tuple[str, str | int], ...]) -> str:
    bundle = _bundle(language)
    name, _, attribute = key.partition(".")
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise errors[0]
    return str(text)


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for file in resources.files("locales").joinpath(language).iterdir():
        if file.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle
