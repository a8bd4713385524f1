"""Gathering the settings as text, from the environment and .env, before `config` checks them."""

import os
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher, get_close_matches
from itertools import count
from pathlib import Path

from tgbot.common import envfile
from tgbot.common.host import Phrase, SetupError

QUOTES = "\"'“”‘’«»"
MOST_VARIABLES = 100
"""How many variables one setting may use, counting those inside other variables."""

_BRACED = r"\$\{(?P<braced>\w+)(?::?-(?P<default>[^}]*))?\}"
_IN_ANY_VALUE = re.compile(rf"{_BRACED}|\$(?P<bare>[A-Z][A-Z0-9_]+)\b")
_IN_A_FOLDER = re.compile(rf"{_BRACED}|\$(?:env:)?(?P<bare>[A-Za-z_]\w*)|%(?P<windows>[A-Za-z_]\w*)%")


@dataclass
class Given:
    values: dict[str, str] = field(default_factory=dict)
    """The settings by name, in capitals. A blank one is left out."""
    warnings: list[Phrase] = field(default_factory=list)


def gather(names: Collection[str], environ: Mapping[str, str], env_file: Path) -> Given:
    """The settings called `names`. The environment wins over the file."""
    given, path = Given(), envfile.locate(env_file)
    assignments = [each for each in envfile.read(path) if _bare(each.value)]
    variables = _Variables(assignments, environ)
    for each in assignments:
        if each.name not in names:
            for meant in get_close_matches(each.name, names, n=1, cutoff=0.8):
                given.warnings.append(Phrase("host-env-misspelt", name=each.name, path=path, meant=meant))
        elif not _bare(environ.get(each.name, "")):
            _take(each, given, variables, path)
    given.values |= {name: value for name in names if (value := _bare(environ.get(name, "")))}
    if "ALLOWED_CHATS" in names and "ALLOWED_CHATS" not in given.values:
        for name, value in variables.values.items():
            if _is_meant_for_allowed_chats(name, _bare(value)):
                raise SetupError(Phrase("host-env-nearly-allowed-chats", name=name))
    if folder := given.values.get("DATA_DIR"):
        given.values["DATA_DIR"] = _folder(folder, variables, given)
    return given


class _Variables:
    """What `$NAME` may stand for."""

    def __init__(self, assignments: list[envfile.Assignment], environ: Mapping[str, str]) -> None:
        usual = {}
        with suppress(RuntimeError, OSError):  # A shell knows these, but a service or another system may not.
            usual = {"PWD": str(Path.cwd()), **dict.fromkeys(("HOME", "USERPROFILE"), str(Path.home()))}
        self.values = {**usual, **{each.name: _bare(each.value) for each in assignments}, **environ}
        self._nesting = {each.name for each in assignments if not each.literal} - set(environ)

    def fill_in(self, setting: str, typed: str) -> str:
        is_folder, used = setting == "DATA_DIR", count(1)

        def expand(value: str, within: set[str]) -> str:
            def replace(found: re.Match[str]) -> str:
                if next(used) > MOST_VARIABLES:
                    raise SetupError(Phrase("host-env-too-nested", name=setting, limit=MOST_VARIABLES))
                name = found["braced"] or found["bare"] or found["windows"]
                name = name if name in self.values else name.upper()
                if name not in within and (known := self.values.get(name)):
                    return expand(known, within | {name}) if is_folder or name in self._nesting else known
                if found["default"] is not None:
                    return found["default"]
                if found["bare"] and not is_folder and found[0] != typed:
                    return found[0]  # This is most likely a password with a dollar sign in it.
                raise SetupError(Phrase("host-env-no-such-variable", name=setting, variable=found[0]))

            return (_IN_A_FOLDER if is_folder else _IN_ANY_VALUE).sub(replace, value)

        return expand(typed, {setting})


def _take(assignment: envfile.Assignment, given: Given, variables: _Variables, path: Path) -> None:
    name, value = assignment.name, _bare(assignment.value)
    if name != "DATA_DIR" and not assignment.literal:
        value = variables.fill_in(name, value)
    if re.search("[\udc80-\udcff]", value):
        raise SetupError(Phrase("host-env-garbled", name=name, line=assignment.line, path=path))
    if (earlier := given.values.get(name, value)) != value:
        if name == "ALLOWED_CHATS":
            value = f"{earlier},{value}"
        else:
            given.warnings.append(Phrase("host-env-repeated", name=name, line=assignment.line, path=path))
    if value:
        given.values[name] = value


def _is_meant_for_allowed_chats(name: str, value: str) -> bool:
    """Whether the name is a slip of the finger, or is roughly right and holds chat ids.

    Another program's ALLOWED_HOSTS is neither.
    """
    likeness = SequenceMatcher(None, name.upper(), "ALLOWED_CHATS").ratio()
    is_roughly_right = likeness > 0.7 or re.match("(?i)(?=.*ALLOW).*(CHAT|GROUP|USER)", name)
    holds_ids = re.search(r"\d\d", value) and not re.search(r"[\w.:]", re.sub(r"\d", "", value))
    return bool(value and (likeness > 0.85 or (is_roughly_right and holds_ids)))


def _folder(typed: str, variables: _Variables, given: Given) -> str:
    # The first release took a variable's name for a folder's, and games may be waiting there.
    if _IN_A_FOLDER.search(typed) and os.path.isdir(literal := os.path.expanduser(typed)):  # noqa: PTH111, PTH112
        given.warnings.append(Phrase("host-folder-literal", path=Path(literal).absolute()))
        return literal
    expanded = variables.fill_in("DATA_DIR", typed)
    try:
        return str(Path(expanded).expanduser())
    except (RuntimeError, ValueError):
        raise SetupError(Phrase("host-folder-no-such-user", start=Path(expanded).parts[0])) from None


def _bare(value: str) -> str:
    return value.strip(envfile.BLANKS + QUOTES)
