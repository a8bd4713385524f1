"""The conversation's branches, with its answers piped in."""

import asyncio
import os
import plistlib
import re
import sys
from pathlib import Path

import pytest

from tests.hosting.botfather import announcement
from tests.support.processes import Process, eventually, free_port, listening
from tgbot.common.config import NAMES, load_config
from tgbot.common.envfile import ENV_FILE
from tgbot.common.host import SetupError
from tgbot.common.logfile import LARGEST, send_output_to
from tgbot.hosting.cli import running
from tgbot.hosting.setup import autostart, instance, pasted
from tgbot.hosting.setup.conversation import Conversation
from tgbot.intake.polling import BATCH

TOKEN = "1234567890:AAF-0123456789_abcdefghijklmnopqrst"


class Parent:
    def __init__(self, keys, capsys):
        self._keys, self._capsys, self._heard = keys, capsys, ""

    @property
    def heard(self):
        self._heard += self._capsys.readouterr().out
        return self._heard

    def begin(self, answers):
        self.type(answers)
        self._talk = asyncio.create_task(Conversation().hold(runs_next=False))

    def type(self, answers):
        self._keys.write(answers if isinstance(answers, bytes) else answers.encode())

    async def hears(self, pattern):
        return await eventually(lambda: re.search(pattern, self.heard))

    async def leave(self):
        self._keys.close()
        await self._talk
        return self.heard

    async def answer(self, answers):
        self.begin(answers)
        return await self.leave()


@pytest.fixture
def parent(playground, own_computer, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(instance, "STARTS_WITHIN", 0)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    for name, value in (own_computer | {"BOT_API_URL": playground.url}).items():
        monkeypatch.setenv(name, value)
    reading, writing = os.pipe()
    with open(reading) as stdin, open(writing, "wb", buffering=0) as keys:  # noqa: PTH123
        monkeypatch.setattr(sys, "stdin", stdin)
        yield Parent(keys, capsys)


def calls():
    file = Path.home() / "calls"
    return file.read_text().splitlines() if file.exists() else []


@pytest.mark.parametrize(
    "text",
    [
        TOKEN,
        f" `{TOKEN}`. ",
        f'BOT_TOKEN="{TOKEN}"',
        f"https://api.telegram.org/bot{TOKEN.replace(':', '%3A')}/getMe",
        f"\x1b[200~\u200e{TOKEN[:20]}\u200b{TOKEN[20:]}\x1b[201~",
        TOKEN.replace(":", " ： ").replace("-", "–").replace("_", "\\_"),
        f"{TOKEN[:35]}\n{TOKEN[35:]}",
        f"[25.12.2026 09:34] BotFather: {announcement(TOKEN)}",
        announcement(TOKEN).replace("\n", ""),
        f"мой токен:{TOKEN}спасибо",
        TOKEN * 2,
    ],
)
def test_the_token_is_found_however_it_was_pasted(text):
    assert TOKEN in pasted.tokens_in(text.splitlines())


@pytest.mark.parametrize(
    ("text", "proxies"),
    [
        (" “http://host:3128/” ", ["http://host:3128"]),
        ("host:1080", ["socks5://host:1080", "http://host:1080"]),
        ("SOCKS://ann:p@s/$#@host:1080", ["socks5://ann:p%40s%2F%24%23@host:1080"]),
        ("socks5://ann:p%40s@host:1080", ["socks5://ann:p%40s@host:1080"]),
        ("socks5://host:1080:ann:word", ["socks5://ann:word@host:1080"]),
        ("https://t.me/socks?server=host&port=1080&user=ann&pass=a%26b", ["socks5://ann:a%26b@host:1080"]),
        ("socks5://10.0.0.1:1080@ann:word", ["socks5://ann:word@10.0.0.1:1080"]),
        ("socks5://10.0.0.1:1080@ann:1234", ["socks5://ann:1234@10.0.0.1:1080"]),
        ("socks5://ann:1234@10.0.0.1:1080", ["socks5://ann:1234@10.0.0.1:1080"]),
        ("http://ann:word:a.example:3128", ["http://ann:word@a.example:3128"]),
        ("socks5://10.0.0.1;1080;ann;p@s", ["socks5://ann:p%40s@10.0.0.1:1080"]),
        ("socks5://10.0.0.1 1080 ann word", ["socks5://ann:word@10.0.0.1:1080"]),
        ("socks5://[::1]:1080", ["socks5://[::1]:1080"]),
        ("http://a.example", ["http://a.example"]),
        ("what?", []),
    ],
)
def test_a_proxy_is_taken_as_it_is_handed_round(text, proxies):
    assert pasted.proxies_in(text) == proxies
    assert not pasted.is_vpn_link(text)


@pytest.mark.parametrize(
    "text", ["vless://id@a.example:443?security=tls#Home", "ключ: ss://YWVz", "https://a.example/sub/abc"]
)
def test_a_vpns_own_link_is_no_proxy(text):
    assert pasted.is_vpn_link(text)


async def test_where_telegram_is_blocked_a_vpn_comes_first(parent, playground):
    playground.faults.once("outage", "getMe", times=2)
    heard = await parent.answer(f"{playground.token}\nу меня впн\nvless://id@127.0.0.1:1\n\n")
    assert re.search("(?s)switch on a VPN.*a proxy will do.*A VPN is all.*a VPN's key.*knows your bot", heard)
    assert "not a proxy" not in heard
    assert load_config().bot_proxy is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_at_the_end_of_its_input_it_saves_the_token_and_starts_nothing(parent, playground, encoding):
    heard = await parent.answer(announcement(playground.token).replace("\n", "\r\n").encode(encoding))
    assert ENV_FILE.read_text() == f"BOT_TOKEN={playground.token}\n"
    assert heard.endswith(f"https://t.me/{playground.bot_username}\n")
    assert "open to everyone" in heard
    assert playground.token not in heard
    assert not playground.journal.of("getUpdates")
    assert [each.name for each in Path.home().iterdir()] == ["bin"]


async def test_answers_after_botfathers_message_are_answers(parent, playground):
    heard = await parent.answer(f"{announcement(playground.token)}\nperhaps\nнет\nY\n")
    assert heard.count("Type yes or no") == 1
    assert "systemctl --user enable sleeping-queens.service" in calls()
    assert "has not started yet" in heard
    assert "Add these there too: BOT_API_URL." in heard


async def test_a_wrong_token_is_asked_for_again(parent, playground):
    heard = await parent.answer(f"{TOKEN}\n\n{playground.token[:30]}\n{playground.token[30:]}\n")
    assert heard.count("rejected this token") == 1
    assert load_config().bot_token.get_secret_value() == playground.token


@pytest.mark.parametrize("answers", [f"{TOKEN}\n", "hello\n"])
async def test_without_a_working_token_nothing_changes(parent, playground, answers):
    ENV_FILE.write_text(before := f"BOT_TOKEN={playground.token}")
    with pytest.raises(SetupError, match="nothing was changed"):
        await parent.answer(answers)
    assert ENV_FILE.read_text() == before


async def test_a_proxy_is_offered_when_telegram_cannot_be_reached(parent, playground, tmp_path):
    port = free_port()
    playground.faults.once("outage", "getMe", times=2)
    with Process("microsocks", "-i", "127.0.0.1", "-p", port, "-u", "ann", "-P", "p@ss", cwd=tmp_path):
        await eventually(lambda: listening(port))
        mistakes = "tg://proxy?server=127.0.0.1&port=1&secret=00\nhelp\nsocks5://127.0.0.1:1"
        heard = await parent.answer(f"{playground.token}\n{mistakes}\nann:p@ss@127.0.0.1:{port}\n")
    assert re.search("(?s)MTProto.*not a proxy's address.*through the proxy", heard)
    assert load_config().bot_proxy == f"socks5://ann:p%40ss@127.0.0.1:{port}"


async def test_a_dead_proxy_can_be_given_up(parent, playground):
    ENV_FILE.write_text(f"BOT_TOKEN={playground.token}\nBOT_PROXY=socks5://127.0.0.1:1\n")
    await parent.answer("\nno\n")
    assert load_config().bot_proxy is None


async def test_a_token_that_could_not_be_checked_is_not_saved(parent, playground):
    playground.faults.once("outage", "getMe", times=2)
    with pytest.raises(SetupError, match="could not be checked"):
        await parent.answer(playground.token)
    assert not ENV_FILE.exists()


async def test_a_chat_without_the_code_is_put_to_the_parent_and_no_update_is_lost(parent, playground):
    ENV_FILE.write_text("ALLOWED_CHATS=7\nALLOWED_CHATS=8\n")
    gran = playground.person("Gran\x1b[2J")
    gran.say(gran.private, "/start")
    parent.begin(f"{playground.token}\nyes\n")
    await parent.hears(r"Gran\[2J has written")
    parent.type("yes\n")
    await parent.hears("is in")
    group = playground.group("Cousins", gran)
    supergroup = group.upgrade()
    await eventually(lambda: supergroup.id in load_config().allowed_chats)
    await parent.leave()
    assert load_config().allowed_chats == {7, 8, gran.id, group.id, supergroup.id}
    assert len(playground.updates.pending) == len(playground.journal.updates)


async def test_the_link_is_heard_behind_a_backlog(parent, playground):
    for _ in range(BATCH):
        playground.updates.push({"poll_answer": {}})
    parent.begin(f"{playground.token}\n\n")
    playground.person("Mum").follow((await parent.hears(r"https://\S+start=\w+"))[0])
    await parent.hears("Mum is in")
    await parent.leave()


async def test_a_copy_that_runs_elsewhere_is_pointed_out(parent, playground):
    parent.begin(f"{playground.token}\n\n")

    async def poll_elsewhere():
        await playground.updates.poll(offset=0, limit=1, seconds=0)
        return "running somewhere else" in parent.heard

    await eventually(poll_elsewhere)
    assert "open to everyone" in await parent.leave()


@pytest.mark.parametrize(("answers", "stays"), [("", True), ("\nno\nno\n", False)])
async def test_run_again_it_keeps_or_undoes_the_autostart(parent, playground, answers, stays):
    ENV_FILE.write_text(f"BOT_TOKEN={playground.token}")
    entry = autostart.SystemdUnit(Path.cwd())
    entry.install("ru")
    await parent.answer(answers)
    assert entry.file.exists() is stays
    assert calls() == ([] if stays else ["systemctl --user disable --now sleeping-queens.service"])


async def test_a_blank_line_in_a_script_starts_nothing(parent, playground):
    await parent.answer(f"{playground.token}\nno\n\n")
    assert not calls()


@pytest.mark.parametrize("kind", [autostart.SystemdUnit, autostart.LaunchAgent, autostart.StartupScript])
def test_another_folders_entry_counts_until_that_folder_is_moved(parent, tmp_path, kind):
    (old := tmp_path / "100% игры & co").mkdir()
    assert not kind(tmp_path).starts_another_bot
    kind(old).install("en")
    assert (kind(tmp_path).starts_another_bot, kind(old).starts_another_bot) == (True, False)
    assert not kind(old.rename(tmp_path / "new")).starts_another_bot


@pytest.mark.parametrize("kind", [autostart.SystemdUnit, autostart.LaunchAgent, autostart.StartupScript])
def test_an_entry_that_starts_a_download_directly_is_given_the_launcher(parent, tmp_path, kind):
    kind(tmp_path).install("ru")
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/start.sh").touch()
    (tmp_path / "tools/start.py").write_text("import sys; print(sys.argv[1:])")
    entry = kind(tmp_path)
    for _ in range(2):
        entry.bring_up_to_date()
    assert re.search(r"(?s)(start\.sh|start-windows\.cmd).*\bru\b", entry.file.read_text())
    assert entry.is_ours
    assert entry.log_file.read_text() == "['--install']\n"


async def test_a_service_manager_that_refuses_is_quoted(parent, playground):
    (Path.home() / "broken-systemctl").touch()
    heard = await parent.answer(f"{playground.token}\nno\nyes\n")
    assert "may not start by itself: systemctl failed (Failed to connect to bus)" in heard
    assert "Start the bot with" in heard


async def test_a_bot_that_would_stop_at_logout_gets_the_command_that_keeps_it(parent, playground):
    (Path.home() / "broken-loginctl").touch()
    assert "sudo loginctl enable-linger" in await parent.answer(f"{playground.token}\nno\nyes\n")


async def test_on_macos_it_is_a_launch_agent(parent, playground, monkeypatch):
    monkeypatch.setattr(autostart, "for_this_system", autostart.LaunchAgent)
    await parent.answer(f"{playground.token}\nno\nyes\n")
    file = Path.home() / "Library/LaunchAgents/sleeping-queens.plist"
    agent = plistlib.loads(file.read_bytes())
    assert agent["ProgramArguments"][:4] == [sys.executable, "-m", "tgbot", "run"]
    assert (agent["WorkingDirectory"], agent["RunAtLoad"]) == (str(Path.cwd()), True)
    assert calls()[-1] == f"launchctl load -w {file}"


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        (autostart.SystemdUnit, "WorkingDirectory=/100%% игры\n"),
        (autostart.StartupScript, 'cd /d "/100%% игры"\r\n'),
    ],
)
def test_a_folders_name_stays_a_name(kind, line):
    assert line in kind(Path("/100% игры")).content("en").decode()


async def test_a_second_double_click_starts_no_second_bot(parent, playground, command):
    ENV_FILE.write_text(f"BOT_TOKEN={playground.token}")
    with instance.claimed(wait=0):
        assert instance.running_pid() == os.getpid()
        code, output = await command("run", "--or-setup")
    assert (code, "already running" in output) == (0, True)
    assert instance.running_pid() is None


def test_plain_run_refuses_to_be_the_second_in_a_folder(parent, playground, monkeypatch):
    ENV_FILE.write_text(f"BOT_TOKEN={playground.token}")
    monkeypatch.setattr(instance, "STOPS_WITHIN", 0)
    monkeypatch.setattr(running, "set_up_logs", lambda *_: None)
    with instance.claimed(wait=0), pytest.raises(SetupError, match=f"process {os.getpid()}"):
        running.run_bot(load_config(), for_a_parent=False)


async def test_why_a_bot_with_no_window_did_not_start_is_in_its_log(command, tmp_path):
    assert await command("run", "--log-file", "bot.log", "--language", "ru", PORT="x") == (1, "")
    assert "В PORT нужно число" in (tmp_path / "bot.log").read_text(encoding="utf-8")


def test_a_log_file_does_not_grow_for_ever(tmp_path, monkeypatch):
    for stream in ("stdout", "stderr"):
        monkeypatch.setattr(sys, stream, getattr(sys, stream))
    send_output_to(tmp_path / "log")
    for letter in "abc":
        sys.stderr.write(letter * (LARGEST + 1))
    assert {file.name: set(file.read_text()) for file in tmp_path.iterdir()} == {"log": {"c"}, "log.1": {"b"}}
