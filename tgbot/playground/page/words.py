"""The page's own words, from locales/*/playground.ftl."""

from importlib import resources

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

LANGUAGES = ("en", "ru")


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        resource = FluentResource(
            (resources.files("locales") / language / "playground.ftl").read_text("utf-8")
        )
        self.keys = [entry.id.name for entry in resource.body if isinstance(entry, ast.Message)]
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(resource)

    def __call__(self, key: str, **arguments: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        return str(self._bundle.format_pattern(pattern, arguments)[0])
