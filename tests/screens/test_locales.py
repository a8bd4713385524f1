"""The players' locale files against each other and against the code.

The playground's and the host's words have their own tests.
"""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse

from core import Card, Level, Reason, Rule
from core.cards import DEFENCE
from core.patterns import Arithmetic
from tgbot.common.words import Words, languages
from tgbot.screens.pictures.scenes.album import Medal
from tgbot.screens.remarks import Mood
from tgbot.screens.rules import PAGES
from tgbot.screens.welcome import PRIVATE_COMMANDS
from tgbot.table import lesson, story
from tgbot.table.characters import COMPUTERS
from tgbot.table.model import SWITCHES, Adding, Pace, Stage
from tgbot.table.presets import Preset
from tgbot.table.refusals import Why

ROOT = Path(__file__).parents[2]

FAMILIES = {
    "card-{}": [card for card in Card if not card.number],
    "computer-{}": COMPUTERS,
    "level-{}": Level,
    "remark-{}-{}": [(computer, mood) for computer in COMPUTERS for mood in get_args(Mood)],
    "rule-{}": Rule,
    "rules-{}": PAGES,
    "lesson-{}": [line.says for line in lesson.SCRIPT + lesson.SHORT_SCRIPT],
    "ask-menu-{}": ["knight", "potion", "trash", "last_candle"],
    "stage-{}": Stage,
    "medal-{}": get_args(Medal),
    "told-{}": set(get_args(story.Kind)) - {"attack", "defended"},
    "told-found-{}": get_args(Arithmetic),
    **dict.fromkeys(["told-sent-{}", "told-stopped-{}", "awaited-{}", "ask-answer-{}"], DEFENCE),
    **dict.fromkeys(["ask-give-up-{}", "button-stop-{}", "button-allow-{}", "button-sure-{}"], DEFENCE),
    "adding-{}": Adding,
    "refused-{}": Why,
    "hint-{}": Reason,
    "command-{}": PRIVATE_COMMANDS,
    "preset-{}": Preset,
    "switch-{}": SWITCHES,
    "pace-{}": Pace,
}
"""The values that can fill each key which the code puts together."""


def messages(language):
    files = (ROOT / "locales" / language).glob("*.ftl")
    files = [file for file in files if not file.stem.startswith(("playground", "host"))]
    entries = [entry for file in files for entry in parse(file.read_text(encoding="utf-8")).body]
    assert not [entry for entry in entries if isinstance(entry, fluent.Junk)]
    return [entry for entry in entries if isinstance(entry, fluent.Message)]


def keys_in(language):
    return [
        key
        for message in messages(language)
        for key in (message.id.name, *(f"{message.id.name}.{each.id.name}" for each in message.attributes))
    ]


def strings_in(node):
    """Its string constants, with `{}` for each hole in an f-string."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)):
            yield from strings_in(child)


def keys_in_code():
    """Every string that is shaped like a key and starts like one, or is passed straight to `words`."""
    starts = {key.partition("-")[0] for key in keys_in("en") if "-" in key}
    found = set()
    for package in ("screens", "handlers", "delivery", "app.py"):
        path = ROOT / "tgbot" / package
        for file in [path] if path.is_file() else path.rglob("*.py"):
            if "pictures" in file.parts:  # Their strings name drawings.
                continue
            tree = ast.parse(file.read_text(encoding="utf-8"))
            found |= {
                s for s in strings_in(tree) if re.fullmatch(r"\w+-[\w{}.-]+", s) and s.split("-")[0] in starts
            }
            for call in ast.walk(tree):
                is_words = isinstance(call, ast.Call) and ast.unparse(call.func).lower().startswith("words")
                if is_words and isinstance(call.args[0], ast.Constant):
                    found.add(call.args[0].value)
    for template in [key for key in found if "{}" in key]:
        found.remove(template)
        for value in FAMILIES[template.partition(".")[0]]:
            found.add(template.format(*(value if isinstance(value, tuple) else [value])))
    return found


@pytest.mark.parametrize("language", languages())
def test_no_key_is_missing_unused_or_defined_twice(language):
    text = "".join(file.read_text() for file in ROOT.glob(f"locales/{language}/*.ftl"))
    grammar = set(re.findall(r"{ ([a-z][\w-]*) }", text)) & set(keys_in(language))
    assert set(keys_in(language)) ^ (keys_in_code() | grammar) == set()
    assert len(keys_in(language)) == len(set(keys_in(language)))


def nodes_in(node, by_name):
    """Everything in a message, and in the messages that it refers to."""
    yield node
    if isinstance(node, fluent.MessageReference):
        yield from nodes_in(by_name[node.id.name], by_name)
    for value in vars(node).values():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, fluent.BaseNode):
                yield from nodes_in(child, by_name)


def parts_of(language):
    by_name = {message.id.name: message for message in messages(language)}
    return {name: list(nodes_in(message, by_name)) for name, message in by_name.items()}


@pytest.mark.parametrize("language", languages())
def test_every_variant_of_every_message_can_be_said_with_the_arguments_of_the_english(language):
    english, own = parts_of("en"), parts_of(language)
    for key in keys_in(language):
        name = key.partition(".")[0]
        parts = english.get(name, own[name])
        arguments = {part.id.name for part in parts if isinstance(part, fluent.VariableReference)}
        variants = {getattr(part.key, "name", 1) for part in own[name] if isinstance(part, fluent.Variant)}
        for value in {1, 2, 5} | variants:
            said = Words(language)(key, **dict.fromkeys(arguments, value))
            assert said.strip(), key
            assert not re.search(r"[{}]|\?\?\?", said), key


def test_every_russian_plural_has_its_three_forms():
    plurals = re.findall(
        r"\[one\].*?\n    }", "".join(f.read_text() for f in ROOT.glob("locales/ru/*.ftl")), re.S
    )
    assert plurals
    assert all("[few]" in forms and "[many]" in forms for forms in plurals)


@pytest.mark.parametrize(
    ("count", "said"), [(1, "1 победа"), (2, "2 победы"), (5, "5 побед"), (11, "11 побед"), (21, "21 победа")]
)
def test_russian_counts(count, said):
    assert Words("ru")("fame-wins", count=count).endswith(said)


def test_russian_cards_decline():
    words = Words("ru")
    assert words("queen-acc", queen="moon", queen_sign="🌙") == "Лунную Королеву\xa0🌙"
    assert words("king-acc", king="chess") == "Шахматного Короля"


def test_a_hand_is_never_called_a_hand_in_russian():
    text = "".join(file.read_text() for file in ROOT.glob("locales/ru/*.ftl"))
    assert not re.search(r"\bрук[аиеуо]", text, re.I)
