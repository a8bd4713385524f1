"""Starting the bot with the computer, as the user and with no administrator's rights."""

import os
import plistlib
import subprocess
import sys
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path

from tgbot.common.host import Phrase, SetupError
from tgbot.common.words import languages

NAME = "sleeping-queens"
RESTART_AFTER = 30


class Autostart(ABC):
    """One file in the user's home, which runs the bot from `folder`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.log_file = folder / f"{NAME}.log"

    @property
    @abstractmethod
    def file(self) -> Path: ...

    @abstractmethod
    def content(self, language: str) -> bytes: ...

    @abstractmethod
    def start(self) -> None:
        """Start the bot now, and from now on. Raises SetupError if the system will not."""

    def _unregister(self) -> None:  # noqa: B027  (Windows has nothing to tell.)
        pass

    @property
    def is_ours(self) -> bool:
        """False too for a file that starts another folder's bot, or that was edited by hand."""
        try:
            return self.file.read_bytes() in map(self.content, languages())
        except OSError:
            return False

    def install(self, language: str) -> None:
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self.file.write_bytes(self.content(language))
        except OSError as error:
            raise SetupError(Phrase("host-autostart-unwritable", path=self.file, cause=error)) from None

    def remove(self) -> None:
        with suppress(SetupError):  # It may never have been registered.
            self._unregister()
        try:
            self.file.unlink(missing_ok=True)
        except OSError as error:
            raise SetupError(Phrase("host-autostart-unwritable", path=self.file, cause=error)) from None

    def _arguments(self, language: str) -> list[str]:
        return ["-m", "tgbot", "run", "--language", language, "--log-file", self.log_file.name]


class SystemdUnit(Autostart):
    @property
    def file(self) -> Path:
        config = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
        return Path(config, "systemd", "user", f"{NAME}.service")

    def content(self, language: str) -> bytes:
        python = sys.executable.replace("\\", "\\\\").replace('"', '\\"')
        unit = (
            "[Unit]\nDescription=Sleeping Queens for Telegram\n\n"
            f"[Service]\nWorkingDirectory={self.folder}\n"
            f'ExecStart="{python}" {" ".join(self._arguments(language))}\n'
            f"Restart=on-failure\nRestartSec={RESTART_AFTER}\n\n"
            "[Install]\nWantedBy=default.target\n"
        )
        return os.fsencode(unit.replace("%", "%%"))

    def start(self) -> None:
        _call("systemctl", "--user", "daemon-reload")
        _call("systemctl", "--user", "enable", self.file.name)
        _call("systemctl", "--user", "restart", self.file.name)
        with suppress(SetupError):  # Without this it runs only while the user is logged in.
            _call("loginctl", "--no-ask-password", "enable-linger")

    def _unregister(self) -> None:
        _call("systemctl", "--user", "disable", "--now", self.file.name)


class LaunchAgent(Autostart):
    @property
    def file(self) -> Path:
        return Path.home() / "Library" / "LaunchAgents" / f"{NAME}.plist"

    def content(self, language: str) -> bytes:
        return plistlib.dumps(
            {
                "Label": NAME,
                "ProgramArguments": [sys.executable, *self._arguments(language)],
                "WorkingDirectory": str(self.folder),
                "RunAtLoad": True,
                "KeepAlive": {"SuccessfulExit": False},
                "ThrottleInterval": RESTART_AFTER,
            }
        )

    def start(self) -> None:
        with suppress(SetupError):
            self._unregister()
        _call("launchctl", "load", "-w", str(self.file))

    def _unregister(self) -> None:
        _call("launchctl", "unload", str(self.file))

    @property
    def is_in_guarded_folder(self) -> bool:
        """macOS keeps background programs out of these."""
        return any(
            self.folder.is_relative_to(Path.home() / name) for name in ("Downloads", "Desktop", "Documents")
        )


class StartupScript(Autostart):
    @property
    def file(self) -> Path:
        roaming = os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming"
        return Path(roaming, "Microsoft", "Windows", "Start Menu", "Programs", "Startup", f"{NAME}.cmd")

    def content(self, language: str) -> bytes:
        lines = [
            "@echo off",
            "chcp 65001 >nul",  # For a disk that keeps no short names.
            f'cd /d "{_in_ascii(self.folder)}"',
            f'start "" "{_in_ascii(self._python)}" {" ".join(self._arguments(language))}',
        ]
        return "".join(f"{line}\r\n" for line in lines).replace("%", "%%").encode()

    def start(self) -> None:
        _call("cmd", "/d", "/c", f".\\{self.file.name}", cwd=self.file.parent, capture=False)

    @property
    def _python(self) -> Path:
        """The one that opens no window."""
        return Path(sys.executable).with_name("pythonw.exe")


def for_this_system(folder: Path) -> Autostart:
    kinds: dict[str, type[Autostart]] = {"win32": StartupScript, "darwin": LaunchAgent}
    return kinds.get(sys.platform, SystemdUnit)(folder)


def _in_ascii(path: Path) -> str:
    """Windows' short name for a path with other letters, which a batch file reads right in any code page."""
    if sys.platform == "win32" and not str(path).isascii():
        import ctypes

        short = ctypes.create_unicode_buffer(32_768)
        if ctypes.windll.kernel32.GetShortPathNameW(str(path), short, len(short)):
            return short.value
    return str(path)


def _call(*command: str, cwd: Path | None = None, capture: bool = True) -> None:
    """Output must not be captured from a command that leaves a child behind, which would hold the pipe."""
    errors = subprocess.PIPE if capture else subprocess.DEVNULL
    try:
        done = subprocess.run(
            command, cwd=cwd, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=errors, timeout=30
        )
    except OSError as error:
        raise SetupError(Phrase("host-autostart-refused", program=command[0], cause=error)) from None
    except subprocess.TimeoutExpired:
        raise SetupError(
            Phrase("host-autostart-refused", program=command[0], cause=Phrase("host-cause-timeout"))
        ) from None
    if done.returncode:
        said = (done.stderr or b"").decode(errors="replace").strip().partition("\n")[0]
        raise SetupError(
            Phrase("host-autostart-refused", program=command[0], cause=said or str(done.returncode))
        )
