"""The one installer: bring .venv up to date, then run `sleeping-queens ARGUMENTS`.

`--install` only installs, and `--install dev` adds what the tests need. Nothing is installed yet, so this
uses the standard library alone, and says its few words in every language.
"""

import hashlib
import os
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def main(arguments: list[str]) -> int:
    os.chdir(ROOT)
    os.environ.pop("SSLKEYLOGFILE", None)  # An antivirus may set it to a file that pip cannot open.
    purpose = "dev" if arguments == ["--install", "dev"] else "run"
    if not is_installed(purpose):
        say("installing")
        if not install(purpose):
            say("install-failed")
            return 1
    if arguments[:1] == ["--install"]:
        return 0
    command = [str(PYTHON), "-m", "tgbot", *(arguments or ["run", "--or-setup"])]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the bot, which needs a moment to stop.
    return subprocess.call(command)


def fingerprint(root: Path = ROOT) -> str:
    """What an install depends on. Dates would not do, since a newer download's files may have older ones."""
    files = [(root / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return hashlib.sha256(b"".join([os.fsencode(root), *files])).hexdigest()


def is_installed(purpose: str) -> bool:
    stamp = VENV / f"{purpose}.stamp"
    return stamp.is_file() and stamp.read_text() == fingerprint() and can_import("msgspec")


def install(purpose: str) -> bool:
    # A .venv breaks when the Python that made it is upgraded or removed.
    if not can_import("pip") and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        return False
    if sys.platform == "win32":  # Python there cannot read an editable install's path with other letters.
        wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    else:
        wanted = ["--editable", ".[dev]" if purpose == "dev" else "."]
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    # The user's own pip settings may name a mirror, which is kept, or another place to install into.
    place = ["--no-user", "--target="]
    if subprocess.call([*pip, *place, "--constraint=constraints.txt", *wanted], stdin=subprocess.DEVNULL):
        return False
    for each in {"run", purpose}:
        (VENV / f"{each}.stamp").write_text(fingerprint())
    return True


def can_import(module: str) -> bool:
    try:
        return subprocess.run([PYTHON, "-c", f"import {module}"], capture_output=True).returncode == 0
    except OSError:
        return False


def say(name: str) -> None:
    for file in sorted(ROOT.glob(f"locales/*/start/{name}.txt")):
        sys.stdout.buffer.write(file.read_bytes())
    sys.stdout.flush()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
