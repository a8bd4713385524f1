"""Check that every pin installs with no compiler, on each Python and system that the README names."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

PINS = Path(__file__).parents[1] / "constraints.txt"
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")


def manylinux(machine: str) -> list[str]:
    """Up to glibc 2.28, as in Debian 10. pip does not work out the older tags by itself."""
    return [f"manylinux2014_{machine}", *(f"manylinux_2_{minor}_{machine}" for minor in range(17, 29))]


SYSTEMS = {
    "Linux x64": ("linux", manylinux("x86_64")),
    "Linux ARM": ("linux", manylinux("aarch64")),
    "macOS x64": ("darwin", ["macosx_11_0_x86_64"]),
    "macOS ARM": ("darwin", ["macosx_11_0_arm64"]),
    "Windows x64": ("win32", ["win_amd64"]),
    "Windows ARM": ("win32", ["win_arm64"]),
}


def pins_for(python: str, platform: str) -> list[Requirement]:
    """pip would judge the markers by the Python that runs it, whatever it is told to download for."""
    target = {"python_version": python, "python_full_version": f"{python}.0", "sys_platform": platform}
    pins = [Requirement(line) for line in PINS.read_text().splitlines() if line and not line.startswith("#")]
    return [pin for pin in pins if not pin.marker or pin.marker.evaluate(target)]


def download(pins: list[Requirement], python: str, tags: list[str], folder: Path) -> str | None:
    """pip's complaint, if it has one."""
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    command += [f"--dest={folder}", f"--python-version={python}", *(f"--platform={tag}" for tag in tags)]
    command += [f"{pin.name}{pin.specifier}" for pin in pins]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.stderr.strip().rpartition("\n")[2] if done.returncode else None


def pure_wheels(folder: Path) -> set[str]:
    return {parse_wheel_filename(file.name)[0] for file in folder.glob("*-none-any.whl")}


def main() -> int:
    failures = 0
    for python in PYTHONS:
        with TemporaryDirectory() as scratch:
            for system, (platform, tags) in SYSTEMS.items():
                settled = pure_wheels(Path(scratch))  # One such wheel serves every system.
                pins = [
                    pin for pin in pins_for(python, platform) if canonicalize_name(pin.name) not in settled
                ]
                complaint = download(pins, python, tags, Path(scratch))
                print(f"Python {python}, {system}: {complaint or 'ok'}", flush=True)
                failures += complaint is not None
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
