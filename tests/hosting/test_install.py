"""The package as pip installs it, away from the checkout and with its declared dependencies only."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.hosting.signs_of_life import open_a_lobby, open_the_page
from tests.short_game import short_game
from tests.support.processes import ROOT, Process
from tgbot.hosting.store.durability import Disk, disk_of

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def call(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def needed(requirements, extras=()):
    """The installed distributions that these requirements pull in."""
    for requirement in map(Requirement, requirements):
        if not requirement.marker or any(requirement.marker.evaluate({"extra": e}) for e in ("", *extras)):
            distribution = metadata.distribution(requirement.name)
            yield distribution
            yield from needed(distribution.requires or (), requirement.extras)


def bare_environment(folder):
    """Its dependencies are linked from this environment, so that the test downloads nothing."""
    venv.create(folder, symlinks=True)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    for distribution in needed(PROJECT["project"]["dependencies"]):
        for top in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
            if not (site / top).exists():
                (site / top).symlink_to(distribution.locate_file(top))
    return site


def from_wheel(source):
    call(sys.executable, "-m", "build", "--no-isolation", cwd=source)  # By way of the source archive.
    return next(source.glob("dist/*.whl"))


def from_git(source):
    call("git", "init", cwd=source)
    call("git", "add", ".", cwd=source)
    call(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=",
        "commit",
        "--no-gpg-sign",
        "-m",
        "Test",
        cwd=source,
    )
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("origin", [from_wheel, from_git])
async def test_run_and_demo_work_once_installed(origin, playground, settings, tmp_path):
    source = tmp_path / "source"
    for package in PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
        shutil.copytree(ROOT / package, source / package, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    site = bare_environment(tmp_path / "venv")
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-compile", "--no-cache-dir")
    call(sys.executable, "-m", "pip", "install", *offline, "--target", site, origin(source), cwd=tmp_path)
    shutil.rmtree(source)
    (site / "locales/ru/._chat.ftl").write_bytes(b"\x00\x05\x16\x07\xb0")  # As a Mac leaves it.
    command = (tmp_path / "venv/bin/python", site / "bin/sleeping-queens")

    with Process(*command, "run", cwd=tmp_path, **settings, PYTHONPATH="") as bot:
        await bot.says("Ready to play")
        await open_a_lobby(playground, language="en")
        await open_a_lobby(playground, language="ru")
        ann = playground.person("Ann")
        ann.say(ann.private, "/rules")
        assert (await ann.wait_for(ann.private)).photo
    with Process(*command, "demo", "--port", 0, cwd=tmp_path, PYTHONPATH="") as demo:
        await open_the_page(demo)


async def test_the_game_that_windows_and_macos_play_in_ci_begins_here_too(tmp_path):
    assert await short_game(tmp_path, most_taps=2) is None
    assert (tmp_path / "данные").is_dir()


def test_the_dockerfile_needs_no_buildkit_and_runs_the_python_that_procfile_hosts_do():
    dockerfile = (ROOT / "Dockerfile").read_text()
    assert "--mount" not in dockerfile
    assert f"FROM python:{(ROOT / '.python-version').read_text().strip()}-" in dockerfile


@pytest.mark.parametrize(("volumes", "disk"), [([], Disk.WILL_BE_WIPED), (["/data"], Disk.LASTS)])
def test_the_image_keeps_sqlite_only_on_a_volume(volumes, disk):
    environ = dict(
        re.findall(r"(\w+)=(\S+)", re.search("^ENV .*", (ROOT / "Dockerfile").read_text(), re.M)[0])
    )
    mounts = {Path("/"): "overlay"} | {Path(place): "ext4" for place in volumes}
    assert disk_of(Path(environ["DATA_DIR"]), environ, mounts) is disk
