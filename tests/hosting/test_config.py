import re

import pytest

from tests.support.processes import ROOT
from tgbot.config import LARGEST_ENV_FILE, Config, load_config
from tgbot.host import SetupError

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
    assert sorted(listed) == sorted(name.upper() for name in Config.model_fields)
