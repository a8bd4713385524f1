"""What the double-click files run: install what is missing into .venv, then run `sleeping-queens ARGUMENTS`.

Nothing is installed yet, so this uses the standard library alone, and says its few words in every language.
"""

import hashlib
import os
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).absolute().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = VENV / "start.stamp"


def main() -> int:
    os.chdir(ROOT)
    if not is_installed():
        say("installing")
        if not install():
            say("install-failed")
            return 1
    # The bot runs from this folder and not from a copy, so the folder may be moved or overwritten.
    command = [str(PYTHON), "-m", "tgbot", *(sys.argv[1:] or ["run", "--or-setup"])]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the bot, which needs a moment to stop.
    return subprocess.call(command)


def dependencies() -> list[str]:
    return list(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"])


def fingerprint() -> str:
    """Of the contents, since a newer download's files may well have older dates."""
    return hashlib.sha256(str(dependencies()).encode() + (ROOT / "constraints.txt").read_bytes()).hexdigest()


def is_installed() -> bool:
    return STAMP.is_file() and STAMP.read_text() == fingerprint() and succeeds(PYTHON, "-c", "import msgspec")


def install() -> bool:
    # A .venv breaks when the Python that made it is upgraded or removed.
    if not succeeds(PYTHON, "-c", "import pip") and subprocess.call(
        [sys.executable, "-m", "venv", "--clear", VENV]
    ):
        return False
    options = [
        "--quiet",
        "--disable-pip-version-check",
        "--only-binary=:all:",
        "--constraint=constraints.txt",
    ]
    if subprocess.call([PYTHON, "-m", "pip", "install", *options, *dependencies()], stdin=subprocess.DEVNULL):
        return False
    STAMP.write_text(fingerprint())
    return True


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
    except OSError:
        return False


def say(name: str) -> None:
    for file in sorted(ROOT.glob(f"locales/*/start/{name}.txt")):
        sys.stdout.buffer.write(file.read_bytes())
    sys.stdout.flush()


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
