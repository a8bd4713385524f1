"""Gathering the settings as text, from the environment and .env, before `config` checks them."""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from tgbot.common import envfile
from tgbot.common.host import Phrase, SetupError

QUOTES = "\"'“”‘’«»"

_BRACED = r"\$\{(?P<braced>\w+)(?::?-(?P<default>[^}]*))?\}"
_IN_ANY_VALUE = re.compile(rf"{_BRACED}|\$(?P<bare>[A-Z][A-Z0-9_]+)\b")
_IN_A_FOLDER = re.compile(rf"{_BRACED}|\$(?:env:)?(?P<bare>[A-Za-z_]\w*)|%(?P<windows>[A-Za-z_]\w*)%")


@dataclass
class Given:
    values: dict[str, str] = field(default_factory=dict)
    """By name, in capitals. A blank counts as not given."""
    warnings: list[Phrase] = field(default_factory=list)


def gather(names: Collection[str], environ: Mapping[str, str], env_file: Path) -> Given:
    """The environment wins over the file."""
    given, path = Given(), envfile.locate(env_file)
    assignments = [each for each in envfile.read(path) if _bare(each.value)]
    variables = {**_usual_variables(), **{each.name: _bare(each.value) for each in assignments}, **environ}
    for each in assignments:
        if each.name not in names:  # A misspelt ALLOWED_CHATS lets everyone in.
            for meant in get_close_matches(each.name, names, n=1, cutoff=0.8):
                given.warnings.append(Phrase("host-env-misspelt", name=each.name, path=path, meant=meant))
        elif not _bare(environ.get(each.name, "")):
            _take(each, given, variables, path)
    given.values |= {name: value for name in names if (value := _bare(environ.get(name, "")))}
    if folder := given.values.get("DATA_DIR"):
        given.values["DATA_DIR"] = _folder(folder, variables, given)
    return given


def _take(assignment: envfile.Assignment, given: Given, variables: Mapping[str, str], path: Path) -> None:
    name, value = assignment.name, _bare(assignment.value)
    if assignment.garbled:
        raise SetupError(Phrase("host-env-garbled", name=name, line=assignment.line, path=path))
    if name != "DATA_DIR" and not assignment.literal:
        value = _expand(name, value, variables)
    if (earlier := given.values.get(name, value)) != value:
        if name == "ALLOWED_CHATS":
            value = f"{earlier},{value}"
        else:
            given.warnings.append(Phrase("host-env-repeated", name=name, line=assignment.line, path=path))
    if value:
        given.values[name] = value


def _folder(typed: str, variables: Mapping[str, str], given: Given) -> str:
    # Version 1.0 took a variable's name for a folder's, and games may be waiting there.
    if _IN_A_FOLDER.search(typed) and os.path.isdir(literal := os.path.expanduser(typed)):  # noqa: PTH111, PTH112
        given.warnings.append(Phrase("host-folder-literal", path=Path(literal).absolute()))
        return literal
    expanded = _expand("DATA_DIR", typed, variables)
    try:
        return str(Path(expanded).expanduser())
    except (RuntimeError, ValueError):
        raise SetupError(Phrase("host-folder-no-such-user", start=Path(expanded).parts[0])) from None


def _expand(name: str, value: str, variables: Mapping[str, str]) -> str:
    is_folder = name == "DATA_DIR"

    def replacement(found: re.Match[str]) -> str:
        variable = found["braced"] or found["bare"] or found["windows"]
        known = variables.get(variable) or variables.get(variable.upper())
        if known and known != value:
            others = {key: each for key, each in variables.items() if each != known}
            return _expand(name, known, others) if is_folder else known
        if found["default"] is not None:
            return found["default"]
        if found["bare"] and not is_folder and found[0] != value:
            return found[0]  # Most likely a password with a dollar sign in it.
        raise SetupError(Phrase("host-env-no-such-variable", name=name, variable=found[0]))

    return (_IN_A_FOLDER if is_folder else _IN_ANY_VALUE).sub(replacement, value)


def _usual_variables() -> dict[str, str]:
    """What a shell would know, though a service or another system may not."""
    try:
        return {"PWD": str(Path.cwd()), **dict.fromkeys(("HOME", "USERPROFILE"), str(Path.home()))}
    except (RuntimeError, OSError):
        return {}


def _bare(value: str) -> str:
    return value.strip(envfile.BLANKS + QUOTES)
