"""From BotFather's message to a game, as a parent goes: through a real terminal, with a phone in hand."""

import os
import re
import shutil
import signal
import sys
from contextlib import suppress

import pytest
import segno

from tests.hosting.botfather import announcement
from tests.support.home import at_home
from tests.support.players import Player, play_out
from tests.support.processes import COMMAND, ROOT, Process
from tests.support.terminal import Terminal
from tgbot.common.config import load_config
from tools import start

LINK = r"https://t\.me/\S+\s"
BACKEND = """
import zipfile

def build_editable(folder, *_, **__):
    with zipfile.ZipFile(f"{folder}/toy-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tgbot.py", "import sys; print(sys.argv[1:])")
        wheel.writestr("toy-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: toy\\nVersion: 1")
        wheel.writestr("toy-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("toy-1.dist-info/RECORD", "")
    return "toy-1-py3-none-any.whl"
"""


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "Наши игры").mkdir()
    yield folder
    with suppress(OSError, ValueError):  # A bot that the service manager started is in no group of ours.
        pid = int((folder / ".bot.pid").read_text())
        if os.readlink(f"/proc/{pid}/cwd") == str(folder):  # noqa: PTH115
            os.kill(pid, signal.SIGKILL)


@pytest.fixture
async def home(tmp_path, folder):
    async with at_home(tmp_path / "unused", start=False) as home:
        (folder / ".env").write_text(f"# Ours\nBOT_API_URL={home.playground.url}\nTIME_SCALE=0.01\n")
        yield home


@pytest.fixture
def download(folder):
    """The folder as it is downloaded, with this environment standing for what pip would fetch."""
    (folder / "tools").mkdir()
    for name in (
        "start-mac.command",
        "setup-mac.command",
        "tools/start.py",
        "tools/start.sh",
        "pyproject.toml",
        "constraints.txt",
    ):
        shutil.copy(ROOT / name, folder / name)
    (folder / "locales").symlink_to(ROOT / "locales")
    (folder / ".venv/bin").mkdir(parents=True)
    (folder / ".venv/bin/python").write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    (folder / ".venv/bin/python").chmod(0o755)
    (folder / ".venv/run.stamp").write_text(start.fingerprint(folder))
    return folder


def last_code_on(screen):
    """Its dark modules, read back from the half blocks, without the margin."""
    rows = re.findall(r"(?:^[█▀▄ ]{25,}\n)+", screen, re.MULTILINE)[-1].splitlines()
    dark = [[cell not in inked for cell in row] for row in rows for inked in ("█▀", "█▄")]
    return [row[2:-2] for row in dark[2:-3]]


async def play_a_little(player):
    taps = len(player.toasts)
    await play_out(player, stop=lambda: len(player.toasts) >= taps + 3)


async def test_in_english_a_family_with_a_group_gets_a_bot_that_starts_by_itself(
    home, folder, own_computer, tmp_path
):
    telegram = home.playground
    mum, dad, stranger = (telegram.person(name) for name in ("Mum", "Dad", "Eve"))
    group = telegram.group("The Smiths", mum, dad, with_bot=False)
    (tmp_path / "home/really").touch()

    with Terminal(*COMMAND, "setup", cwd=folder, BOT_API_URL="", LISTEN_HOST="", **own_computer) as terminal:
        await terminal.shows(r"(?s)/newbot.*press Enter:")
        terminal.type(announcement(telegram.token))
        await terminal.shows("Press Enter to go on")
        terminal.type("\n")
        await terminal.shows("Keep it to your family")
        terminal.type("\n")
        mum.follow((await terminal.shows(LINK))[0].strip())
        await terminal.shows("Mum is in")
        stranger.say(stranger.private, "/start")
        await terminal.shows("Eve has written to the bot")
        terminal.type("\n")
        await terminal.shows("Waiting")
        mum.follow((await mum.wait_for(mum.private)).buttons[0].url, group)
        await terminal.shows('"The Smiths" is in')
        terminal.type("\n")
        await terminal.shows("whenever this computer starts")
        terminal.type("\n")
        await terminal.shows("The bot is running")
        assert await terminal.exit_code() == 0

    link = f"https://t.me/{telegram.bot_username}"
    assert re.search("`.* setup --undo-autostart`", terminal.screen)
    assert terminal.screen.endswith(f"{link}\n")
    assert last_code_on(terminal.screen) == [list(map(bool, row)) for row in segno.make_qr(link, "L").matrix]
    assert load_config({}, folder / ".env").allowed_chats == {mum.id, group.id}
    assert (folder / ".env").read_text().startswith("# Ours\n")
    assert (folder / ".env").stat().st_mode & 0o777 == 0o600
    await stranger.wait_for(stranger.private, text="If they let you in", within=30)
    home.playground.hide_members = False
    await home.deal_solo(dad)
    await play_a_little(Player(dad, dad.private))
    assert link in (folder / "sleeping-queens.log").read_text()

    with Process.bot("setup", "--undo-autostart", cwd=folder, **own_computer) as undo:
        assert await undo.exit_code() == 0
    assert not list((tmp_path / "home").rglob("*.service"))
    assert "Stopped" in (folder / "sleeping-queens.log").read_text()


async def test_in_russian_a_double_click_leads_to_a_game_and_a_group_comes_later(
    home, download, own_computer, tmp_path
):
    telegram = home.playground
    mum, dad = telegram.person("Мама", "ru"), telegram.person("Папа", "ru")
    system = own_computer | {"BOT_API_URL": "", "LANGUAGE": "", "LC_ALL": "", "LANG": "ru_RU.UTF-8"}
    system |= {"PYTHON": sys.executable, "PYTHONPATH": ROOT}

    with Terminal(download / "start-mac.command", cwd=tmp_path, **system) as first:
        await first.shows("Вставьте токен")
        first.type(f"«{telegram.token}»\n")
        await first.shows("только для семьи")
        first.type("Да\n")
        mum.follow((await first.shows(LINK))[0].strip())
        await first.shows("Мама теперь в списке")
        first.type("\n")
        await first.shows("(?s)Групп в списке пока нет.*при каждом включении")
        first.type("нет\n")
        await first.shows("Бот работает: ")
        await home.deal_solo(mum)
        await play_a_little(Player(mum, mum.private))

        group = telegram.group("Наша семья", mum, dad)
        await mum.wait_for(group, text="Если вас впустят")
        with Terminal(download / "setup-mac.command", cwd=tmp_path, **system) as second:
            await second.shows("Токен у вас уже есть")
            second.type("\n")
            await second.shows("1 чат. Добавить")
            second.type("да\n")
            mum.follow((await second.shows(LINK))[0].strip().replace("?start=", "?startgroup="), group)
            assert await first.exit_code() == 0
            await second.shows("«Наша семья» теперь в списке")
            second.type("\nнет\n")
            await second.shows("Бот работает: ")
            await home.deal(group, mum, dad)
            second.interrupt()
            assert await second.exit_code() == 0

    assert not (tmp_path / "home/calls").exists()
    assert not re.search("INFO|WARNING", first.screen + second.screen)


async def test_the_double_click_file_says_where_to_get_python(download, tmp_path):
    shutil.rmtree(download / ".venv")
    with Process(download / "start-mac.command", cwd=tmp_path, PYTHON="false") as process:
        assert await process.exit_code() == 1
    assert process.output.count("https://www.python.org/downloads/") == 2


async def test_a_bot_with_no_window_logs_a_failed_installation_and_tries_again_next_time(download, tmp_path):
    with (download / "constraints.txt").open("a") as pins:
        pins.write("this is not a pin\n")
    launcher = (download / "tools/start.sh", "run", "--log-file", "bot.log")
    with Process(*launcher, cwd=tmp_path, PIP_NO_INDEX=1) as process:
        assert await process.exit_code() == 1
    assert re.search("(?s)not a pin.*The installation failed", (download / "bot.log").read_text())
    assert (download / ".venv/run.stamp").read_text() != start.fingerprint(download)


def test_moving_the_folder_calls_for_a_new_install(download, tmp_path):
    assert start.fingerprint(download) != start.fingerprint(download.rename(tmp_path / "moved"))


async def test_a_broken_install_is_made_again_whatever_pips_own_settings_say(download, tmp_path):
    """The project here has nothing to download: its build backend hands pip a ready wheel."""
    (download / "constraints.txt").write_text("")
    (download / "pyproject.toml").write_text(
        "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']\n"
    )
    (download / "backend.py").write_text(BACKEND)
    (download / ".venv/run.stamp").write_text(start.fingerprint(download))
    (download / ".venv/bin/python").unlink()  # As after Python is upgraded.
    (tmp_path / "pip.conf").write_text("[install]\nuser = true\n")
    pip = {"PIP_CONFIG_FILE": tmp_path / "pip.conf", "PIP_NO_INDEX": 1, "SSLKEYLOGFILE": "/no/such/file"}
    with Process(
        download / "start-mac.command", "doctor", cwd=tmp_path, PYTHON=sys.executable, **pip
    ) as process:
        assert await process.exit_code(90) == 0, process.output
    assert process.output.endswith("['doctor']\n")
    assert (download / ".venv/run.stamp").read_text() == start.fingerprint(download)
