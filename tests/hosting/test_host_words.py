"""The host's language, and locales/*/host*.ftl against each other and against the code."""

import ast
import re

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse, serialize

from tests.support.processes import ROOT
from tgbot.common.host import Phrase, SetupError, choose_language
from tgbot.common.host.preference import system_language
from tgbot.common.words import languages

CODE = [node for file in ROOT.glob("tgbot/**/*.py") for node in ast.walk(ast.parse(file.read_bytes()))]


def variables_by_key(language):
    files = ROOT.glob(f"locales/{language}/host*.ftl")
    entries = [entry for file in files for entry in parse(file.read_text(encoding="utf-8")).body]
    assert not [entry.content for entry in entries if isinstance(entry, fluent.Junk)]
    messages = [entry for entry in entries if isinstance(entry, fluent.Message)]
    found = {
        each.id.name: set(
            re.findall(r"\$(\w+)", serialize(fluent.Resource([fluent.Message(each.id, each.value)])))
        )
        for each in messages
    }
    assert len(found) == len(messages), "a key is defined twice"
    return found


def key_patterns():
    """Each string in the code that is shaped like a host's key. A hole in an f-string matches any word."""
    pieces = {id(part) for node in CODE if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in CODE:
        if id(node) not in pieces and isinstance(node, ast.Constant | ast.JoinedStr):
            parts = getattr(node, "values", [node])
            text = "".join(str(part.value) if isinstance(part, ast.Constant) else "{}" for part in parts)
            if re.fullmatch(r"host-[a-z][a-z0-9{}-]*", text):
                yield text.replace("{}", "[a-z0-9_-]+")


@pytest.mark.parametrize("language", languages()[1:])
def test_every_language_has_the_same_keys_and_variables(language):
    assert variables_by_key(language) == variables_by_key("en")


def test_no_key_is_unused_or_missing():
    keys, patterns = variables_by_key("en"), set(key_patterns())
    assert not [key for key in keys if not any(re.fullmatch(each, key) for each in patterns)]
    assert not [each for each in patterns if not any(re.fullmatch(each, key) for key in keys)]


def test_every_phrase_is_given_its_variables():
    needed = variables_by_key("en")
    for call in CODE:
        is_call = isinstance(call, ast.Call) and call.args and isinstance(call.args[0], ast.Constant)
        if is_call and call.args[0].value in needed and all(each.arg for each in call.keywords):
            assert needed[call.args[0].value] <= {each.arg for each in call.keywords}, ast.unparse(call)


@pytest.mark.parametrize(
    ("environ", "language"),
    [
        ({}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_UA", "LC_ALL": "", "LANGUAGE": ""}, "ru"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "ru_RU.KOI8-R"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "kk_KZ.UTF-8", "LANGUAGE": "kk:ru:en"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LANGUAGE": "en_US"}, "en"),
    ],
)
def test_the_systems_language_is_the_first_that_we_have(environ, language):
    assert system_language(environ) == language


def test_on_macos_it_is_the_desktops_when_no_variable_names_one(tmp_path, monkeypatch):
    (tmp_path / "defaults").write_text("""#!/bin/sh\necho '(\n    "uk-UA",\n    "ru-UA",\n    en\n)'\n""")
    (tmp_path / "defaults").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("sys.platform", "darwin")
    assert system_language({"LC_CTYPE": "UTF-8"}) == "ru"


def test_a_phrase_and_those_inside_it_take_their_language_when_shown():
    inner = SetupError(Phrase("host-language-name"))
    phrase = Phrase("host-env-unreadable", path=ROOT, cause=inner)
    choose_language("ru")
    try:
        assert f"прочитать {ROOT} (Русский)" in str(SetupError(phrase))
        assert f"{ROOT} cannot be read (English)" in phrase.english
    finally:
        choose_language(None)


@pytest.mark.parametrize(
    ("arguments", "settings", "said"),
    [
        (["doctor"], {"LANGUAGE": "ru"}, "Строка 1"),
        (["doctor", "--language", "ru"], {"PYTHONIOENCODING": "cp1252"}, "Строка 1"),
        (["--language", "en", "run"], {"LANGUAGE": "ru"}, "Line 1"),
        (["run"], {"LANGUAGE": "ru", "PYTHONIOENCODING": "cp1252"}, "Line 1"),
    ],
    ids=["the system's", "asked for", "asked for before the command", "one that the output cannot show"],
)
async def test_the_language_of_a_command(command, tmp_path, arguments, settings, said):
    (tmp_path / ".env").write_text("nonsense\n")
    code, output = await command(*arguments, **settings)
    assert code == 1
    assert said in output


async def test_output_survives_a_character_that_it_cannot_encode(command, settings):
    code, output = await command("doctor", **settings, DATA_DIR="данные", PYTHONIOENCODING="cp1252")
    assert code == 0
    assert "данные".encode("ascii", "backslashreplace").decode() in output
