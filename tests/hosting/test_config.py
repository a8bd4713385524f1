import os
import re
import threading
from pathlib import Path

import pytest

from tests.support.processes import ROOT
from tgbot.common.config import NAMES, Config, load_config, read_settings
from tgbot.common.envfile import LARGEST_ENV_FILE, update
from tgbot.common.host import Phrase, SetupError

CLEAN = "# Мой бот\nBOT_TOKEN=123:abc-DEF_1\nALLOWED_CHATS=-100123,42\nDATA_DIR=C:\\new\\Игры\nPORT=8000\n"
EXPECTED = Config(bot_token="123:abc-DEF_1", allowed_chats={-100123, 42}, data_dir="C:\\new\\Игры", port=8000)


def quoted(opening, closing):
    return re.sub(r"=(.*)", rf"={opening}\1{closing}", CLEAN).encode()


SAVED = {
    "clean": CLEAN.encode(),
    "BOM": CLEAN.partition("\n")[2].encode("utf-8-sig"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "UTF-16 without a BOM": CLEAN.encode("utf-16-le"),
    "CRLF and no last line end": CLEAN.strip().replace("\n", "\r\n").encode(),
    "double quotes": quoted('"', '"'),
    "single quotes": quoted("'", "'"),
    "curly quotes": quoted("“", "”"),
    "stray spaces": CLEAN.replace("=", " = ").replace("\n", " \u00a0\n\n\t ").replace(",", ", ").encode(),
    "comments after values": quoted("", " # a note"),
    "export": CLEAN.replace("\nBOT", "\nexport BOT").encode(),
    "lower case": CLEAN.replace("BOT_TOKEN", "bot_token").encode(),
    "blank and foreign settings": (CLEAN + "REDIS_URL=\nEDITOR=vi\n").encode(),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_an_env_file_means_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    assert load_config({}, tmp_path / ".env") == EXPECTED


def test_notepads_txt_ending_and_ansi_comments_are_forgiven(tmp_path):
    (tmp_path / ".env.txt").write_bytes("# Мой бот\r\nPORT=8000".encode("cp1251"))
    assert load_config({}, tmp_path / ".env").port == 8000


def test_the_environment_wins_unless_it_is_blank(tmp_path):
    (tmp_path / ".env").write_text(CLEAN)
    config = load_config({"PORT": "9000", "BOT_TOKEN": ""}, tmp_path / ".env")
    assert (config.port, config.bot_token) == (9000, EXPECTED.bot_token)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("PORT=1\n123:private\n", "Line 2 of .* NAME=value"),
        ('BOT_TOKEN="123:private\n', "Line 1 of .* NAME=value"),
        ("#" * (LARGEST_ENV_FILE + 1), "over 64 KB"),
    ],
    ids=["bare token", "open quote", "huge"],
)
def test_an_env_file_that_makes_no_sense_is_refused_without_being_quoted(tmp_path, text, complaint):
    (tmp_path / ".env").write_text(text)
    with pytest.raises(SetupError, match=complaint) as error:
        load_config({}, tmp_path / ".env")
    assert "private" not in str(error.value)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BOT_TOKEN", "private"),
        ("BOT_TOKEN", "123:pri vate"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:private@localhost:port"),
        ("BOT_API_URL", "http://127.0.0.1/bot"),
        ("BOT_PROXY", "ftp://user:private@127.0.0.1"),
        ("BOT_PROXY", "socks5://127.0.0.1"),
        ("ALLOWED_CHATS", "@private"),
        ("ALLOWED_CHATS", ","),
        ("WEBHOOK_URL", "example.org/private"),
        ("WEBHOOK_SECRET", "private!"),
        ("PORT", "70000"),
        ("TIME_SCALE", "0"),
        ("TIME_SCALE", "nan"),
        ("LOG_LEVEL", "loud"),
        ("LOG_FORMAT", "xml"),
    ],
)
def test_a_bad_setting_is_named_but_not_quoted(tmp_path, name, value):
    with pytest.raises(SetupError, match=rf"^{name} must be .*\.$") as error:
        load_config({name: value}, tmp_path / ".env")
    assert value not in str(error.value).split()
    assert "private" not in str(error.value)


@pytest.mark.parametrize("name", NAMES)
def test_every_setting_can_say_what_it_must_be(name):
    assert str(Phrase(f"host-must-be-{name.lower()}")).startswith(f"{name} must be ")


def settings_in(folder, text, **environ):
    (folder / ".env").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_settings(environ, folder / ".env")


@pytest.mark.parametrize("home", ["~", "$HOME", "${HOME}", "%USERPROFILE%", "$env:UserProfile", "${NO:-~}"])
@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_the_home_folder_goes_by_any_of_its_names(tmp_path, home, quote):
    given = settings_in(tmp_path, f"DATA_DIR={quote}{home}/queens{quote}")
    assert Path(given.values["DATA_DIR"]) == Path.home() / "queens"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("redis://:${SECRET}@host", "redis://:word@host"),
        ("redis://:$SECRET@host", "redis://:word@host"),
        ("$OTHER_URL", "redis://other"),
        ("redis://:pa$SWORD$x%40%41@host", "redis://:pa$SWORD$x%40%41@host"),
        ("'redis://:$SECRET@host'", "redis://:$SECRET@host"),
    ],
)
def test_a_variable_is_filled_in_and_a_password_is_left_alone(tmp_path, typed, meant):
    given = settings_in(tmp_path, f"SECRET=word\nREDIS_URL={typed}", OTHER_URL="redis://other")
    assert given.values == {"REDIS_URL": meant}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("DATA_DIR=~queens/data", "DATA_DIR begins with ~queens, .* ~/queens"),
        ("DATA_DIR=$GAMES/data", r"DATA_DIR uses \$GAMES, which is not set"),
        ("DATA_DIR=%GAMES%", "DATA_DIR uses %GAMES%"),
        ("PORT=$PORT", r"PORT uses \$PORT"),
        ("BOT_TOKEN=${TOKEN}", r"BOT_TOKEN uses \${TOKEN}"),
        ("\nDATA_DIR=данные".encode("cp1251"), "DATA_DIR on line 2 .* UTF-8"),
        ("PORT=1".encode("utf-16")[:-1], r"\.env is not text .* UTF-8"),
    ],
)
def test_a_value_that_cannot_work_as_meant_is_named(tmp_path, text, complaint):
    with pytest.raises(SetupError, match=complaint):
        settings_in(tmp_path, text)


@pytest.mark.parametrize("name", ["DATA_DIR", "BOT_PROXY"])
@pytest.mark.parametrize(("links", "uses"), [(12, 9), (2000, 1)], ids=["nested", "chained"])
def test_variables_without_end_are_refused_at_once(tmp_path, name, links, uses):
    chain = "".join(f"V{number + 1}={f'${{V{number}}}' * uses}\n" for number in range(links))
    with pytest.raises(SetupError, match=f"{name} uses more than 100 variables"):
        settings_in(tmp_path, f"V0=x\n{chain}{name}=${{V{links}}}")


def test_a_variable_may_use_others_but_not_itself(tmp_path):
    text = "PORT=${PORT:-80}\nREDIS_URL=redis://$PLACE\nPLACE=${HOST}:${PORT}\nHOST='$HOME'"
    assert settings_in(tmp_path, text).values == {"PORT": "80", "REDIS_URL": "redis://$HOME:80"}
    with pytest.raises(SetupError, match="not set"):
        settings_in(tmp_path, "DATA_DIR=$A\nA=$B\nB=$A")


@pytest.mark.parametrize(
    "line",
    [
        "ALLOWED_CHAT=@family",
        "ALOWED_CHATS=42",
        "ALLOWED-CHATS=42",
        "ALLOWED_СHATS=42",
        "ALLOWED_CHAT_IDS=-100123, 42",
        "TELEGRAM_BOT_ALLOWED_CHATS=[42]",
        "CHATS_ALLOWED=42",
        "ALLOWED_USERS=42",
        "ALLOWED_IDS=42",
    ],
)
def test_a_name_that_is_nearly_allowed_chats_stops_the_start(tmp_path, line):
    name, _, value = line.partition("=")
    for text, environ in ((line, {}), ("", {name: value})):
        with pytest.raises(SetupError, match=f"^{name} .* Rename it to ALLOWED_CHATS"):
            settings_in(tmp_path, text, **environ)


@pytest.mark.parametrize(
    "text", ["ALLOWED_HOSTS=10.0.0.1,localhost", "ALLOWED_CHAT=", "ALLOWED_CHAT=1\nALLOWED_CHATS=2\n"]
)
def test_a_like_name_that_opens_nothing_does_not(tmp_path, text):
    assert settings_in(tmp_path, text).values.get("ALLOWED_CHATS") == ("2" if "=2" in text else None)


def served(folder, text):
    os.mkfifo(folder / ".env")
    threading.Thread(target=(folder / ".env").write_text, args=[text], daemon=True).start()
    return folder / ".env"


def test_a_named_pipe_is_read_once_and_never_replaced(tmp_path):
    pipe = served(tmp_path, CLEAN)
    assert load_config({}, pipe) == load_config({}, pipe) == EXPECTED
    with pytest.raises(SetupError, match="Set PORT in that program"):
        update({"PORT": "1"}, pipe)
    assert pipe.is_fifo()


def test_an_empty_pipe_or_a_broken_link_does_not_pass_for_no_settings(tmp_path):
    with pytest.raises(SetupError, match="gave nothing"):
        load_config({}, served(tmp_path, ""))
    (tmp_path / "link").symlink_to("gone")
    with pytest.raises(SetupError, match="link cannot be read"):
        load_config({}, tmp_path / "link")


def test_games_already_kept_under_a_variables_name_are_not_left_behind(tmp_path):
    (tmp_path / "$HOME").mkdir()
    given = settings_in(tmp_path, f"DATA_DIR={tmp_path}/$HOME")
    assert given.values["DATA_DIR"] == f"{tmp_path}/$HOME"
    assert f"{tmp_path}/$HOME" in str(*given.warnings)


def test_allowed_chats_add_up_and_another_repeat_is_pointed_out(tmp_path):
    text = "ALLOWED_CHATS=1,2\nPORT=1\nALLOWED_CHATS=\nallowed_chats=-3\nPORT=2\nPORT=2"
    assert "PORT is set more than once" in str(*settings_in(tmp_path, text).warnings)
    assert load_config({}, tmp_path / ".env") == Config(allowed_chats={1, 2, -3}, port=2)


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_changing_one_setting_keeps_the_others_however_they_were_saved(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    update({"ALLOWED_CHATS": "7"}, tmp_path / ".env")
    assert load_config({}, tmp_path / ".env") == EXPECTED.model_copy(update={"allowed_chats": {7}})


def test_a_change_keeps_every_other_byte_and_makes_the_file_private(tmp_path):
    file = tmp_path / ".env.txt"
    file.write_bytes("# Мой бот\r\nPORT=1 # мой\r\n\r\nEDITOR='vi'\r\nPORT=2".encode("cp1251"))
    update({"PORT": "3", "BOT_TOKEN": "1:a", "BOT_PROXY": ""}, tmp_path / ".env")
    assert (
        file.read_bytes().decode("cp1251")
        == "# Мой бот\r\nPORT=3 # мой\r\n\r\nEDITOR='vi'\r\nBOT_TOKEN=1:a\r\n"
    )
    assert file.stat().st_mode & 0o777 == 0o600
    assert list(tmp_path.iterdir()) == [file]


def test_printing_the_settings_shows_no_secret():
    config = Config(
        bot_token="1:private",
        redis_url="redis://:private@localhost",
        bot_proxy="http://user:private@localhost:3128",
        webhook_secret="private",
    )
    assert "private" not in f"{config} {config!r}"


def test_workers_with_one_token_derive_one_webhook_secret():
    first, second, other = (Config(bot_token=token).secret_token for token in ("1:xyz", "1:xyz", "1:zyx"))
    assert first == second != other
    assert re.fullmatch(r"[0-9a-f]{64}", first)


def test_the_example_file_is_valid_with_every_line_switched_on(tmp_path):
    (tmp_path / ".env").write_text(re.sub(r"# (?=[A-Z_]+=)", "", (ROOT / ".env.example").read_text()))
    assert load_config({}, tmp_path / ".env").port == 8080


def test_the_hosting_page_lists_every_setting():
    listed = re.findall(r"^\| `([A-Z_]+)` ", (ROOT / "docs/hosting.md").read_text(), re.MULTILINE)
    assert sorted(listed) == sorted(NAMES)
