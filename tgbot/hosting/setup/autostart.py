"""Starting the bot with the computer, as the user and with no administrator's rights."""

import getpass
import html
import os
import plistlib
import re
import subprocess
import sys
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path

from tgbot.common.host import Phrase, SetupError
from tgbot.common.words import languages

NAME = "sleeping-queens"
RESTART_AFTER = 30
LAUNCHER = "tools/start.sh"


class Autostart(ABC):
    """One file in the user's home, which runs the bot from `folder`.

    A download is started by its launcher, which mends the install first. A package that pip installed has no
    launcher, and is started `directly`.
    """

    _FOLDER: str
    """A pattern that finds the folder in the file."""

    def __init__(self, folder: Path, *, directly: bool = False) -> None:
        self.folder = folder
        self._launcher = None if directly or not (folder / LAUNCHER).is_file() else folder / LAUNCHER
        self.log_file = folder / f"{NAME}.log"

    @property
    @abstractmethod
    def file(self) -> Path: ...

    @abstractmethod
    def content(self, language: str) -> bytes: ...

    @abstractmethod
    def start(self) -> Phrase | None:
        """Start the bot now and from now on, or raise SetupError. Returns what is left for the host to do."""

    def _unregister(self) -> None:  # noqa: B027
        """Tell the system's service manager, where there is one, to forget the file."""

    def _reload(self) -> None:  # noqa: B027
        """Have a changed file read again, where that can be done without stopping the bot."""

    @property
    def is_ours(self) -> bool:
        """Whether the file is there, starts this folder's bot, and has not been edited by hand."""
        return self._language() is not None

    @property
    def starts_another_bot(self) -> bool:
        """Whether the file names a folder that is not this one, and that has not been moved away."""
        with suppress(OSError):
            named = re.search(self._FOLDER, os.fsdecode(self.file.read_bytes()))
            return not named or not Path(html.unescape(named[1]).replace("%%", "%")).samefile(self.folder)
        return False

    def bring_up_to_date(self) -> None:
        """Give the launcher to a file that starts this download directly, and install as it would have."""
        if self._launcher and (language := type(self)(self.folder, directly=True)._language()):
            installer = [sys.executable, str(self._launcher.with_suffix(".py")), "--install"]
            with self.log_file.open("ab") as log:
                subprocess.run(installer, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
            self.install(language)
            with suppress(SetupError):
                self._reload()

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

    def _language(self) -> str | None:
        with suppress(OSError):
            written = self.file.read_bytes()
            return next((each for each in languages() if self.content(each) == written), None)
        return None

    def _command(self, language: str) -> list[str]:
        program = ["/bin/sh", LAUNCHER] if self._launcher else [sys.executable, "-m", "tgbot"]
        return [*program, *self._arguments(language)]

    def _arguments(self, language: str) -> list[str]:
        return ["run", "--language", language, "--log-file", self.log_file.name]


class SystemdUnit(Autostart):
    _FOLDER = "WorkingDirectory=(.*)"

    @property
    def file(self) -> Path:
        config = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
        return Path(config, "systemd", "user", f"{NAME}.service")

    def content(self, language: str) -> bytes:
        program, *arguments = self._command(language)
        program = program.replace("\\", "\\\\").replace('"', '\\"')
        unit = (
            "[Unit]\nDescription=Sleeping Queens for Telegram\n\n"
            f"[Service]\nWorkingDirectory={self.folder}\n"
            f'ExecStart="{program}" {" ".join(arguments)}\n'
            f"Restart=on-failure\nRestartSec={RESTART_AFTER}\n\n"
            "[Install]\nWantedBy=default.target\n"
        )
        return os.fsencode(unit.replace("%", "%%"))

    def start(self) -> Phrase | None:
        self._reload()
        _call("systemctl", "--user", "enable", self.file.name)
        _call("systemctl", "--user", "restart", self.file.name)
        try:
            _call("loginctl", "--no-ask-password", "enable-linger")
        except SetupError:
            return Phrase("host-autostart-needs-linger", user=getpass.getuser())
        return None

    def _unregister(self) -> None:
        _call("systemctl", "--user", "disable", "--now", self.file.name)

    def _reload(self) -> None:
        _call("systemctl", "--user", "daemon-reload")


class LaunchAgent(Autostart):
    _FOLDER = r"WorkingDirectory</key>\s*<string>(.*)</string>"

    @property
    def file(self) -> Path:
        return Path.home() / "Library" / "LaunchAgents" / f"{NAME}.plist"

    def content(self, language: str) -> bytes:
        return plistlib.dumps(
            {
                "Label": NAME,
                "ProgramArguments": self._command(language),
                "WorkingDirectory": str(self.folder),
                "RunAtLoad": True,
                "KeepAlive": {"SuccessfulExit": False},
                "ThrottleInterval": RESTART_AFTER,
            }
        )

    def start(self) -> Phrase | None:
        with suppress(SetupError):
            self._unregister()
        _call("launchctl", "load", "-w", str(self.file))
        guarded = (Path.home() / name for name in ("Downloads", "Desktop", "Documents"))
        return Phrase("host-setup-guarded-folder") if any(map(self.folder.is_relative_to, guarded)) else None

    def _unregister(self) -> None:
        _call("launchctl", "unload", str(self.file))


class StartupScript(Autostart):
    _FOLDER = 'cd /d "(.*)"'

    @property
    def file(self) -> Path:
        roaming = os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming"
        return Path(roaming, "Microsoft", "Windows", "Start Menu", "Programs", "Startup", f"{NAME}.cmd")

    def content(self, language: str) -> bytes:
        # pythonw is the Python that opens no window.
        python, mend = _in_ascii(Path(sys.executable).with_name("pythonw.exe")), []
        if self._launcher:
            python = r".venv\Scripts\pythonw.exe"
            mend = [
                rf"call .\start-windows.cmd --install >>{self.log_file.name} 2>&1",
                "if errorlevel 1 exit /b 1",
            ]
        lines = [
            "@echo off",
            "chcp 65001 >nul",  # For a disk that keeps no short names.
            f'cd /d "{_in_ascii(self.folder)}"',
            *mend,
            f'start "" "{python}" -m tgbot {" ".join(self._arguments(language))}',
        ]
        return "".join(f"{line}\r\n" for line in lines).replace("%", "%%").encode()

    def start(self) -> None:
        _call("cmd", "/d", "/c", f".\\{self.file.name}", cwd=self.file.parent, capture=False)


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
